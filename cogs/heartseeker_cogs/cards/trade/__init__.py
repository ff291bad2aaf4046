"""Settlements, the shop and the starting kit."""
