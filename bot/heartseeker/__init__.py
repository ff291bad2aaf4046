"""Heartseeker: a Discord bot that runs the Heartseeker role-playing game by post."""
