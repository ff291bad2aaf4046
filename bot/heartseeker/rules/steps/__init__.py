"""Steps that the game plays by itself, for settlement events and adventures alike."""
