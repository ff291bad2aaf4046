"""Ordinary messages: hearing them, following proxy bots, and catching up after downtime."""
