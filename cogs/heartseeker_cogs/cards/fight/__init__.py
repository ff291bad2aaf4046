"""A fight at a glance, and taking a turn in it."""
