"""The game. A rule changes the `Game` that it is given, and touches nothing else."""
