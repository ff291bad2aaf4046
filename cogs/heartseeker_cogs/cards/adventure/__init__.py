"""Adventures: each step, the map, and where to go next."""
