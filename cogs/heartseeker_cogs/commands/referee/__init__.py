"""The commands under `/referee`."""
