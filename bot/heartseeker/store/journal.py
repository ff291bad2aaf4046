"""The journal, the messages that it still owes, and the undo history."""

from collections.abc import AsyncIterator, Callable
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from heartseeker.rules.events.kinds import StoredEvent
from heartseeker.rules.state.events import Entry
from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.rows import Changes

UNDO_DEPTH = 200
ENTRY_COLUMNS = "number, at, actor, channel, events, split, message, undone"
BATCH = 250
"""How many entries a long job handles before other tables get their turn."""

EntryRow = tuple[int, float, int, int, bytes, int, int, int]

_APPEND = Statement(
    1,
    f"INSERT INTO journal (campaign, {ENTRY_COLUMNS}, owed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
)
_DELIVERED = Statement(
    2,
    "UPDATE journal SET owed = owed & ~?, message = iif(message, message, ?)"
    " WHERE campaign = ? AND number = ?",
)
_MARK_UNDONE = Statement(2, "UPDATE journal SET undone = 1 WHERE campaign = ? AND number = ?")
_PUSH_UNDO = Statement(
    1, "INSERT INTO undo (campaign, depth, number, earlier, entries) VALUES (?, ?, ?, ?, ?)"
)
_DROP_UNDO = Statement(2, "DELETE FROM undo WHERE campaign = ? AND depth = ?")
_CLEAR_UNDO = Statement(2, "DELETE FROM undo WHERE campaign = ?")
_REWRITE = Statement(
    2, "UPDATE journal SET actor = ?, events = ? WHERE campaign = ? AND number = ?"
)


# Built on first use, so that start-up does not wait for them.
_events = cache(lambda: TypeAdapter(list[StoredEvent]))
_changes: Callable[[], TypeAdapter[Changes]] = cache(lambda: TypeAdapter(Changes))


class Undoable(NamedTuple):
    """An import has no earlier rows: undoing it goes back to the campaign that it replaced."""

    number: int
    earlier: Changes
    entries: int = 1
    """An action writes an entry for each channel that it is told in."""

    @property
    def numbers(self) -> range:
        return range(self.number, self.number + self.entries)


def append(campaign: int, entry: Entry, owed_parts: list[int]) -> Write:
    owed = sum(1 << part for part in owed_parts)
    return [(_APPEND, (campaign, *to_row(entry), owed))]


def append_rows(campaign: int, rows: list[EntryRow]) -> Write:
    return [(_APPEND, (campaign, *row, 0)) for row in rows]


def rewrite(campaign: int, entry: Entry) -> Write:
    number, _, actor, _, events, *_ = to_row(entry)
    return [(_REWRITE, (actor, events, campaign, number))]


def mark_delivered(campaign: int, number: int, part: int, message: int) -> Write:
    return [(_DELIVERED, (1 << part, message, campaign, number))]


def push_undo(campaign: int, depth: int, undoable: Undoable) -> Write:
    earlier = _changes().serializer.to_json(undoable.earlier)
    write: Write = [(_PUSH_UNDO, (campaign, depth, undoable.number, earlier, undoable.entries))]
    if depth > UNDO_DEPTH:
        write.append((_DROP_UNDO, (campaign, depth - UNDO_DEPTH)))
    return write


def pop_undo(campaign: int, depth: int, undoable: Undoable) -> Write:
    write: Write = [(_DROP_UNDO, (campaign, depth))]
    return write + [(_MARK_UNDONE, (campaign, number)) for number in undoable.numbers]


def clear_undo(campaign: int) -> Write:
    return [(_CLEAR_UNDO, (campaign,))]


def to_row(entry: Entry) -> EntryRow:
    events = _events().serializer.to_json(entry.events)
    head = entry.number, entry.at, entry.actor, entry.channel
    return (*head, events, entry.split, entry.message, entry.undone)


def to_entry(row: tuple[Any, ...]) -> Entry:
    number, at, actor, channel, events, split, message, undone = row
    return Entry(
        number, at, actor, channel, _events().validate_json(events), split, message, bool(undone)
    )


async def read_entry(database: Database, campaign: int, number: int) -> Entry | None:
    sql = f"SELECT {ENTRY_COLUMNS} FROM journal WHERE campaign = ? AND number = ?"
    found = await database.read(sql, campaign, number)
    return to_entry(found[0]) if found else None


async def read_in_batches(
    database: Database, campaign: int, last: int, *, newest_first: bool = False
) -> AsyncIterator[list[EntryRow]]:
    """Every entry up to number `last`."""
    sql = (
        f"SELECT {ENTRY_COLUMNS} FROM journal WHERE campaign = ? AND number BETWEEN ? AND ?"
        f" ORDER BY number {'DESC' if newest_first else 'ASC'} LIMIT {BATCH}"
    )
    first = 1
    while batch := await database.read(sql, campaign, first, last):
        yield batch
        reached = batch[-1][0]
        first, last = (first, reached - 1) if newest_first else (reached + 1, last)


async def read_channels_used(database: Database, campaign: int, last: int) -> set[int]:
    sql = """SELECT channel, max(number) FROM (
                 SELECT channel, number FROM journal
                 WHERE campaign = ? AND number > ? AND number <= ? ORDER BY number LIMIT 4000
             ) GROUP BY channel"""
    channels: set[int] = set()
    reached = 0
    while found := dict(await database.read(sql, campaign, reached, last)):
        channels.update(found)
        reached = max(found.values())
    return channels


async def read_undoable_numbers(database: Database, campaign: int) -> set[int]:
    found = await database.read("SELECT number, entries FROM undo WHERE campaign = ?", campaign)
    return {number + later for number, entries in found for later in range(entries)}


async def read_undoable(database: Database, campaign: int, depth: int) -> Undoable | None:
    sql = "SELECT number, earlier, entries FROM undo WHERE campaign = ? AND depth = ?"
    for number, earlier, entries in await database.read(sql, campaign, depth):
        return Undoable(number, _changes().validate_json(earlier), entries)
    return None
