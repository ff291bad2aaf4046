"""Making characters, their sheets, and the party."""
