"""What is stored: the campaign, its creatures, its open questions and its events."""
