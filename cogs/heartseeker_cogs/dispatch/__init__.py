"""From an interaction to its handler, and from the result to a reply."""
