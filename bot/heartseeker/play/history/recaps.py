"""What has happened since a person last acted."""

from typing import NamedTuple

from heartseeker.play.session import Session
from heartseeker.rules.events.base import Trait
from heartseeker.rules.events.posts import Note
from heartseeker.rules.state.events import Entry
from heartseeker.store import journal_search

STRETCH = 80
"""How many entries one page of a recap can reach over."""

_OWN_ENTRIES_SEARCHED = 20


class Stretch(NamedTuple):
    """Entries above number `after` and up to `last`, or the newest of them, newest first."""

    after: int
    last: int
    entries: list[Entry]


async def own_entries(session: Session, most: int) -> list[Entry]:
    """Newest first."""
    return await journal_search.read_newest_by(
        session.services.database, session.cached.id, session.actor, most
    )


async def last_acted(session: Session) -> int:
    """The number of that entry, or 0."""
    await session.look()
    for entry in await own_entries(session, _OWN_ENTRIES_SEARCHED):
        is_play = not any(event.has(Trait.NOT_PLAY) for event in entry.events)
        if entry.events and is_play and not entry.undone:
            return entry.number
    return 0


async def read_stretch(session: Session, after: int, last: int) -> Stretch:
    await session.look()
    entries = await journal_search.read_newest(
        session.services.database, session.cached.id, after, last, STRETCH
    )
    return Stretch(after, last, entries)


async def read_notes(session: Session) -> list[Entry]:
    (await session.look()).require_referee()
    database, cached = session.services.database, session.cached
    return await journal_search.read_telling(database, cached.id, Note, 0, cached.last_entry)
