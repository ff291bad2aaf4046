"""The rolls that one person may see, newest first."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.session import Session
from heartseeker.rules.rolls.rollers import has_dice, with_rollers
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker.store.journal_search import read_with_rolls

MOST_READ = 5000
_READ_AT_ONCE = 100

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
        """Up to `most` entries from `start` back. It gives up after `MOST_READ`, however few."""
        found: list[Entry] = []
        for _ in range(MOST_READ // _READ_AT_ONCE):
            entries = await read_with_rolls(self._database, self._campaign, start, _READ_AT_ONCE)
            if unknown := {entry.channel for entry in entries} - self._visible.keys():
                visible = await self._filter_channels(unknown)
                self._visible |= {channel: channel in visible for channel in unknown}
            for entry in entries:
                if self._visible[entry.channel] and (rolled := _rolls_in(entry, viewer, creature)):
                    if len(found) == most:
                        return Found(found, entry.number)
                    found.append(rolled)
            if len(entries) < _READ_AT_ONCE:
                return Found(found, 0)
            start = entries[-1].number - 1
        return Found(found, start)


def _rolls_in(entry: Entry, viewer: Viewer, creature: int) -> Entry | None:
    rolled = with_rollers(viewer.sees(entry.events))
    events = [event for roller, event in rolled if creature in (0, roller)]
    return replace(entry, events=events) if any(map(has_dice, events)) else None
