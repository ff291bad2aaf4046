"""What the rules take for granted about stored state, checked for state that comes from outside."""
