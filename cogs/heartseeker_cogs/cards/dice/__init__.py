"""Odds, and the log of rolls."""
