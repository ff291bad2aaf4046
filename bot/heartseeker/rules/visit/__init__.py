"""Settlement visits: stored steps, run until one has to wait."""
