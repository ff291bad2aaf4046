"""A campaign's settings and packs, and the questions before it is replaced."""
