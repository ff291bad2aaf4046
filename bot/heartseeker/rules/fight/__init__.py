"""Fights, from initiative to xp."""
