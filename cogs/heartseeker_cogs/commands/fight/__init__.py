"""The players' turns in a fight, and the referee's side of it."""
