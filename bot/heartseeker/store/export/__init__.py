"""A whole campaign as one JSON file. docs/data.md describes the format."""
