"""Dice notation, rolling and odds. Knows nothing of the game."""
