"""The demo: the real cogs in a simulated Discord server, and a page that draws its messages.

The simulator's backend is not a public API, which is why its version is pinned.
"""
