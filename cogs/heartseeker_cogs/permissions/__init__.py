"""Which campaign is meant, and who can read a channel."""
