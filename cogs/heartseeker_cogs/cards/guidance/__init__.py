"""What to do next, and how the rules go."""
