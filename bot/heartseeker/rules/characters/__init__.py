"""A character from making to retiring."""
