"""The journal, the messages that it still owes, and the undo history."""

from bisect import bisect_left
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from heartseeker.refusal import Refusal
from heartseeker.rules.events.kinds import StoredEvent, to_json
from heartseeker.rules.state.events import Entry
from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.rows import Changes

UNDO_DEPTH = 200
ENTRY_COLUMNS = "number, at, actor, channel, events, split, message, undone"
BATCH = 250
BATCH_BYTES = 250_000
"""A long job handles this many entries, or bytes of them, before other campaigns get a turn."""
MOST_ENTRY_BYTES = 2_000_000
"""Far more than a round of the largest fight, and no more than an import takes."""

EntryRow = tuple[int, float, int, int, bytes, int, int, int]

_APPEND = Statement(
    1,
    f"INSERT INTO journal (campaign, {ENTRY_COLUMNS}, owed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
)
_DELIVERED = Statement(
    2,
    "UPDATE journal SET owed = owed & ~?, message = iif(message, message, ?), last_message = ?"
    " WHERE campaign = ? AND number = ?",
)
_MARK_UNDONE = Statement(2, "UPDATE journal SET undone = 1 WHERE campaign = ? AND number = ?")
_PUSH_UNDO = Statement(
    1, "INSERT INTO undo (campaign, depth, number, earlier, entries) VALUES (?, ?, ?, ?, ?)"
)
_DROP_UNDO = Statement(2, "DELETE FROM undo WHERE campaign = ? AND depth = ?")
_CLEAR_UNDO = Statement(2, "DELETE FROM undo WHERE campaign = ? AND depth <= ?")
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
    row = to_row(entry)
    if len(row[4]) > MOST_ENTRY_BYTES:
        raise Refusal("That is too much to record as one action. Do it in smaller parts.")
    return [(_APPEND, (campaign, *row, owed))]


def append_rows(campaign: int, rows: list[EntryRow]) -> Write:
    return [(_APPEND, (campaign, *row, 0)) for row in rows]


def rewrite(campaign: int, entry: Entry) -> Write:
    number, _, actor, _, events, *_ = to_row(entry)
    return [(_REWRITE, (actor, events, campaign, number))]


def mark_delivered(campaign: int, number: int, part: int, message: int) -> Write:
    return [(_DELIVERED, (1 << part, message, message, campaign, number))]


def push_undo(campaign: int, depth: int, undoable: Undoable) -> Write:
    earlier = _changes().serializer.to_json(undoable.earlier)
    write: Write = [(_PUSH_UNDO, (campaign, depth, undoable.number, earlier, undoable.entries))]
    if depth > UNDO_DEPTH:
        write.append((_DROP_UNDO, (campaign, depth - UNDO_DEPTH)))
    return write


def pop_undo(campaign: int, depth: int, undoable: Undoable) -> Write:
    write: Write = [(_DROP_UNDO, (campaign, depth))]
    return write + [(_MARK_UNDONE, (campaign, number)) for number in undoable.numbers]


def clear_undo(campaign: int, depth: int) -> Write:
    """That change, and all that came before it."""
    return [(_CLEAR_UNDO, (campaign, depth))]


def to_row(entry: Entry) -> EntryRow:
    events = b"[%b]" % b",".join(map(to_json, entry.events))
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


async def read_entries(database: Database, campaign: int, first: int, last: int) -> list[Entry]:
    span = "WHERE campaign = ? AND number BETWEEN ? AND ? ORDER BY number"
    found = await database.read(
        f"SELECT {ENTRY_COLUMNS} FROM journal {span}", campaign, first, last
    )
    return list(map(to_entry, found))


def in_batches(rows: Iterable[EntryRow]) -> Iterator[list[EntryRow]]:
    batch: list[EntryRow] = []
    size = 0
    for row in rows:
        batch.append(row)
        size += len(row[4])
        if len(batch) == BATCH or size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


async def read_in_batches(
    database: Database,
    campaign: int,
    last: int,
    *,
    first: int = 1,
    newest_first: bool = False,
    holding: bytes = b"",
    most: int = BATCH,
) -> AsyncGenerator[list[EntryRow], None]:
    """The entries from `first` to `last` whose events are `holding` some text.

    A batch comes from at most `most` entries, and ends once they pass `BATCH_BYTES`.
    """
    span = "FROM journal WHERE campaign = ? AND number BETWEEN ? AND ?"
    order = f"ORDER BY number {'DESC' if newest_first else 'ASC'}"
    sizes_sql = f"SELECT number, length(events) {span} {order} LIMIT ?"
    rows_sql = f"SELECT {ENTRY_COLUMNS} {span} AND instr(events, ?) {order}"
    while first <= last and (sizes := await database.read(sizes_sql, campaign, first, last, most)):
        reached = sizes[count_in_batch(size for _, size in sizes) - 1][0]
        ends = sorted([sizes[0][0], reached])
        yield await database.read(rows_sql, campaign, *ends, holding)
        first, last = (first, reached - 1) if newest_first else (reached + 1, last)


def count_in_batch(sizes: Iterable[int]) -> int:
    """How many entries of these sizes make a batch. The first always does, however large."""
    totals = list(accumulate(sizes))
    return min(len(totals), bisect_left(totals, BATCH_BYTES) + 1)


async def count_entries(database: Database, campaign: int) -> int:
    """Fewer than the last one's number, once a restore has skipped some."""
    [(count,)] = await database.read("SELECT count(*) FROM journal WHERE campaign = ?", campaign)
    return int(count)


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
