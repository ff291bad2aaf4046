"""What characters, followers and monsters share."""
