"""Who wrote what. An entry's actor is only a start: it may quote others, or play their turns."""

from collections.abc import Iterator

from heartseeker.names import fold
from heartseeker.rules.events.adventures import ClockStarted
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.characters import NotesChanged
from heartseeker.rules.events.deeds import Attempted
from heartseeker.rules.events.fields import words_in
from heartseeker.rules.events.fight import AsQueued, Queued
from heartseeker.rules.events.rulings import TableKept
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.events import Entry

_Edits = dict[int | str, list[tuple[int, int]]]
"""By character or table: the number and actor of each entry that set something, oldest first."""
_WANDERING = 0
"""The dungeon clock's table has no name."""


class Authorship:
    """Give it the whole journal, oldest first."""

    def __init__(self) -> None:
        self.of_quotable: dict[str, int] = {}
        """Who last wrote each scene, question, task, attempt, condition or description."""
        self._notes: _Edits = {}
        self._queued: _Edits = {}
        self._tables: _Edits = {}

    def read(self, entry: Entry) -> Iterator[tuple[Event, int]]:
        """Each of the entry's events, and the author of whatever words it holds."""
        as_queued = {event.who.id for event in entry.events if isinstance(event, AsQueued)}
        for event in entry.events:
            author, words = entry.actor, words_in(event)
            if words and event.has(Trait.QUOTES):
                author = self.of_quotable.get(words, author)
            elif words and event.subject and event.subject.id in as_queued:
                author = _last_editor(self._queued, event.subject.id, entry.number)
            if words and (event.has(Trait.QUOTED_LATER) or isinstance(event, Attempted)):
                self.of_quotable[words] = author
            if isinstance(event, Queued) or (isinstance(event, NotesChanged) and not entry.undone):
                edits = self._queued if isinstance(event, Queued) else self._notes
                edits.setdefault(event.who.id, []).append((entry.number, entry.actor))
            if isinstance(event, TableKept) and not entry.undone:
                self._tables.setdefault(fold(event.table), []).append((entry.number, entry.actor))
            if isinstance(event, ClockStarted) and not entry.undone:
                self._tables.setdefault(_WANDERING, []).append((entry.number, entry.actor))
            yield event, author

    def of_notes(self, hero: Character, before_entry: float) -> int:
        return _last_editor(self._notes, hero.id, before_entry) if hero.notes else 0

    def of_queued_words(self, hero: Character, before_entry: float) -> int:
        has_words = hero.stance and hero.stance.queued and hero.stance.queued.words
        return _last_editor(self._queued, hero.id, before_entry) if has_words else 0

    def of_wandering_table(self, before_entry: float) -> int:
        return _last_editor(self._tables, _WANDERING, before_entry)

    def of_table(self, name: str, before_entry: float) -> int:
        return _last_editor(self._tables, fold(name), before_entry)


def _last_editor(edits: _Edits, key: int | str, before_entry: float) -> int:
    earlier = (actor for number, actor in reversed(edits.get(key, [])) if number < before_entry)
    return next(earlier, 0)
