"""Starting, setting up, keeping and deleting a campaign."""
