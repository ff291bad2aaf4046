"""What has happened since a person last caught up."""

from contextlib import aclosing
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.session import Session
from heartseeker.rules import bookmarks
from heartseeker.rules.state.bookmarks import Snapshots
from heartseeker.rules.state.events import Entry
from heartseeker.store import journal, journal_search, rows

MOST_READ = 250
MOST_BYTES_READ = 400_000
"""One stretch ends with the batch that passes either limit, however long the reader was away."""

_OWN_ENTRIES_SEARCHED = 20


class Start(NamedTuple):
    """The last entry that the reader has caught up on, and their characters as they were then."""

    after: int
    characters: Snapshots


class Stretch(NamedTuple):
    """Entries above number `after`, oldest first. `reached` falls short of `last` if it is full."""

    after: int
    last: int
    reached: int
    entries: list[Entry]


async def own_entries(session: Session, most: int, before: float = float("inf")) -> list[Entry]:
    """Newest first."""
    return await journal_search.read_newest_by(
        session.services.database, session.cached.id, session.actor, most, before
    )


async def find_start(session: Session) -> Start:
    game = await session.look()
    mark, own = bookmarks.caught_up(game), [hero.id for hero in game.characters_of(game.actor)]
    acted = await own_entries(session, _OWN_ENTRIES_SEARCHED, mark.played_before)
    played = next((e.number for e in acted if not e.undone and bookmarks.is_play(e.events)), 0)
    after = min(max(played, mark.read_to), session.cached.last_entry)
    characters = dict(mark.characters)
    # A character who is new to them, or older than bookmarks, may still be in the undo history.
    for hero in set(own) - characters.keys():
        key = rows.character_key(hero)
        database, campaign = session.services.database, session.cached.id
        if row := await journal_search.read_earlier_row(database, campaign, key, after):
            characters[hero] = bookmarks.snapshot_of(await session.look(), rows.load_character(row))
    return Start(after, characters)


async def read_stretch(session: Session, after: int, last: int) -> Stretch:
    entries: list[Entry] = []
    size = 0
    batches = journal.read_in_batches(
        session.services.database, session.cached.id, last, first=after + 1
    )
    async with aclosing(batches):
        async for batch in batches:
            entries += map(journal.to_entry, batch)
            size += sum(len(row[4]) for row in batch)
            if len(entries) >= MOST_READ or size >= MOST_BYTES_READ:
                return Stretch(after, last, entries[-1].number, entries)
    return Stretch(after, last, last, entries)


async def mark_as_read(session: Session, last: int) -> None:
    """Bookkeeping, so it tells nothing, and works where the reader may not post."""
    reader = replace(session, cannot_post="")
    async with reader as game:
        newest = session.cached.last_entry
        bookmarks.note_reading(game, min(last, newest), is_newest=last >= newest)
        await reader.commit(game, undoable=False)
