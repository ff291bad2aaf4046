"""The rolls that one person may see, newest first."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.session import Session
from heartseeker.rules.rolls.rollers import has_dice, with_rollers
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker.store.journal import to_entry
from heartseeker.store.journal_search import read_with_rolls

MOST_READ = 5000
MOST_BYTES_READ = 2_000_000

ChannelFilter = Callable[[set[int]], Awaitable[set[int]]]
"""Narrows some channels to those that the reader can see."""


class Found(NamedTuple):
    """Entries that hold only the wanted events, and the number to go on from, or 0 at the end."""

    entries: list[Entry]
    resume: int


class RollLog:
    def __init__(self, session: Session, visible: ChannelFilter) -> None:
        self._database = session.services.database
        self._campaign = session.cached.id
        self._filter_channels = visible
        self._visible: dict[int, bool] = {}

    async def read(self, viewer: Viewer, start: int, most: int, creature: int = 0) -> Found:
        """Up to `most` entries from `start` back. It gives up after reading much, however few."""
        found: list[Entry] = []
        count = size = 0
        async for batch in read_with_rolls(self._database, self._campaign, start):
            if unknown := {row[3] for row in batch} - self._visible.keys():
                visible = await self._filter_channels(unknown)
                self._visible |= {channel: channel in visible for channel in unknown}
            for row in batch:
                number, _, _, channel, events, *_ = row
                if count >= MOST_READ or size >= MOST_BYTES_READ:
                    return Found(found, number)
                count, size = count + 1, size + len(events)
                if self._visible[channel] and (
                    rolled := _rolls_in(to_entry(row), viewer, creature)
                ):
                    if len(found) == most:
                        return Found(found, number)
                    found.append(rolled)
        return Found(found, 0)


def _rolls_in(entry: Entry, viewer: Viewer, creature: int) -> Entry | None:
    rolled = with_rollers(viewer.sees(entry.events))
    events = [event for roller, event in rolled if creature in (0, roller)]
    return replace(entry, events=events) if any(map(has_dice, events)) else None
