"""A campaign with no referee: the party chooses for itself what a referee would choose."""
