"""The cogs. Each turns an interaction into one call to a rule or a card."""
