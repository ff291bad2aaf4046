"""A version-1 event, in today's shape."""

from typing import Any


def upgrade_event(event: dict[str, Any]) -> dict[str, Any]:
    """May change it in place. A journal leaves out default values, and a prompt spells them out."""
    return event
