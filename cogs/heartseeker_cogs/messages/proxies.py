"""Tupperbox and PluralKit delete a message and post it again by a webhook, in either order."""

from dataclasses import dataclass

import discord

from heartseeker.rules.events.posts import Wrote

PROXY_SECONDS = 10


@dataclass(slots=True)
class Original:
    """A player's message that a proxy bot may yet replace."""

    message: discord.Message
    copy: discord.Message | None = None
    is_deleted: bool = False
    post: tuple[int, Wrote] | None = None
    """Its entry's number and its post, from when it was deleted."""


class Proxies:
    """For one channel."""

    def __init__(self) -> None:
        self._recent: list[Original] = []

    def heard(self, message: discord.Message) -> None:
        self._recent = [*self._shortly_before(message), Original(message)]

    def deleted(self, message: int) -> Original | None:
        for original in self._recent:
            if original.message.id == message:
                original.is_deleted = True
                return original
        return None

    def copied(self, copy: discord.Message) -> Original | None:
        """A proxy drops only its tags. Without the words, only the timing is left to go by."""
        fitting = [
            each
            for each in self._shortly_before(copy)
            if each.copy is None and copy.content.strip() in each.message.content
        ]
        original = max(reversed(fitting), key=lambda each: each.is_deleted, default=None)
        if original:
            original.copy = copy
        return original

    def _shortly_before(self, message: discord.Message) -> list[Original]:
        return [
            each
            for each in self._recent
            if (message.created_at - each.message.created_at).total_seconds() <= PROXY_SECONDS
        ]
