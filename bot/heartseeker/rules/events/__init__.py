"""What can happen: one class for each kind of event, in a module for each area of the game."""
