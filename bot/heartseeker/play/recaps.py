"""What has happened since a person last acted."""

from typing import NamedTuple

from heartseeker.play.seats import Seat
from heartseeker.rules.speech import as_corrected
from heartseeker.rules.state.events import Entry
from heartseeker.store import lookback

STRETCH = 80
"""How many entries one page of a recap can reach over."""

_OWN_ENTRIES_SEARCHED = 20
_NOT_PLAYING = frozenset(
    [
        *("went_away", "came_back", "note", "corrected", "referees_changed", "play_moved"),
        *("house_rule_on", "house_rule_off", "deadline_set", "deadlines_paused"),
        *("deadlines_resumed", "channel_added", "channel_removed", "channel_alone"),
        *("server_covered", "switched", "notes_changed", "orders_given"),
    ]
)
"""Saying that you are back must not hide what you missed."""


class Stretch(NamedTuple):
    """Entries above number `after` and up to `last`, or the newest of them, newest first."""

    after: int
    last: int
    entries: list[Entry]


async def own_entries(seat: Seat, most: int) -> list[Entry]:
    """Newest first."""
    return await lookback.read_newest_by(seat.play.database, seat.table.id, seat.actor, most)


async def last_acted(seat: Seat) -> int:
    """The number of that entry, or 0."""
    await seat.look()
    for entry in await own_entries(seat, _OWN_ENTRIES_SEARCHED):
        facts = {event.fact for event in entry.events}
        if facts and not entry.undone and facts.isdisjoint(_NOT_PLAYING):
            return entry.number
    return 0


async def read_stretch(seat: Seat, after: int, last: int) -> Stretch:
    await seat.look()
    entries = await lookback.read_newest(seat.play.database, seat.table.id, after, last, STRETCH)
    return Stretch(after, last, await with_corrections(seat, entries))


async def with_corrections(seat: Seat, entries: list[Entry]) -> list[Entry]:
    database, table = seat.play.database, seat.table
    oldest = min((entry.number for entry in entries), default=table.last_entry)
    later = await lookback.read_telling(database, table.id, "corrected", oldest, table.last_entry)
    return as_corrected(entries, later)


async def read_notes(seat: Seat) -> list[Entry]:
    (await seat.look()).require_referee()
    database, table = seat.play.database, seat.table
    return await lookback.read_telling(database, table.id, "note", 0, table.last_entry)
