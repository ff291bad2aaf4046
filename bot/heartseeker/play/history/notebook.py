"""The referees' notes. They are kept in the journal, where a change erases the old words."""

from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.session import Outcome, Session
from heartseeker.refusal import Refusal
from heartseeker.rules.events.posts import Note
from heartseeker.rules.referee.notes import take_note
from heartseeker.rules.state.events import Entry
from heartseeker.store import erasing, journal, journal_search


class KeptNote(NamedTuple):
    entry: int
    at: float
    words: str


async def read_notes(session: Session) -> list[KeptNote]:
    """Newest first."""
    (await session.look()).require_referee()
    database, cached = session.services.database, session.cached
    entries = await journal_search.read_telling(database, cached.id, Note, 0, cached.last_entry)
    return [note for entry in reversed(entries) if (note := _note_in(entry))]


async def read_note(session: Session, number: int) -> KeptNote:
    (await session.look()).require_referee()
    return (await _find(session, number))[1]


async def replace_note(session: Session, number: int, words: str) -> Outcome:
    """New words make a new note, which belongs to whoever wrote them. No words remove it."""
    async with session as game:
        game.require_referee()
        entry, _ = await _find(session, number)
        entry.events = [replace(e, words="") if isinstance(e, Note) else e for e in entry.events]
        if words.strip():
            take_note(game, words)
        erased = journal.rewrite(session.cached.id, entry) + erasing.LEAVES_TRACES
        outcome = await session.commit(game, erased, undoable=False)
        session.cached.newest = [each for each in session.cached.newest if each.number != number]
    await erasing.after_rewriting(session.services.database)
    return outcome


async def _find(session: Session, number: int) -> tuple[Entry, KeptNote]:
    entry = await journal.read_entry(session.services.database, session.cached.id, number)
    if entry and (note := _note_in(entry)):
        return entry, note
    raise Refusal("That note has been changed or removed. /referee note lists the others.")


def _note_in(entry: Entry) -> KeptNote | None:
    words = "\n".join(each.words for each in entry.events if isinstance(each, Note) and each.words)
    return KeptNote(entry.number, entry.at, words) if words and not entry.undone else None
