"""The rule book that players look things up in."""
