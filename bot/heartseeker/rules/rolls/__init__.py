"""Checks, saves and free rolls."""
