"""Runs one action: joins the rules to the store, and knows nothing of Discord."""
