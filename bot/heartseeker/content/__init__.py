"""The shape of game content, and the catalogue that holds it."""
