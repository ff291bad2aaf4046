"""Rolls, checks and saves, their odds, and their log."""
