"""Settlements, the shop and gear."""
