"""State and events in, embeds and buttons out. Nothing here awaits."""
