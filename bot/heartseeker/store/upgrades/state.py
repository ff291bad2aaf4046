"""A version-1 campaign's state, in today's shape."""

from typing import Any


def upgrade_state(campaign: dict[str, Any], channel: int) -> dict[str, Any]:
    """Takes a whole campaign as an export holds it, and may change it in place.

    `channel` is where the party last reached a settlement or, if it never has, last played.
    A field that was empty may be absent.
    """
    return campaign
