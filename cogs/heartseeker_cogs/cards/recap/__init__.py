"""What somebody missed: what changed for them, and then the story."""
