"""Whatever waits for people, and how long it waits."""
