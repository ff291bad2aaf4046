"""Reading monsters as old-school books print them, and as people shorten them."""
