"""The journal, the messages that it still owes, and the undo history."""

from typing import Any, NamedTuple

from heartseeker.rules.events import Entry
from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.rows import CHANGES, EVENTS, Changes

UNDO_DEPTH = 200
ENTRY_COLUMNS = "number, at, actor, channel, events, split, message, undone"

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
_PUSH_UNDO = Statement(1, "INSERT INTO undo VALUES (?, ?, ?, ?)")
_DROP_UNDO = Statement(2, "DELETE FROM undo WHERE campaign = ? AND depth = ?")


class Undoable(NamedTuple):
    number: int
    earlier: Changes


def append(campaign: int, entry: Entry, owed_parts: list[int]) -> Write:
    events = EVENTS.dump_json(entry.events, exclude_defaults=True)
    owed = sum(1 << part for part in owed_parts)
    head = (campaign, entry.number, entry.at, entry.actor, entry.channel)
    return [(_APPEND, (*head, events, entry.split, entry.message, entry.undone, owed))]


def mark_delivered(campaign: int, number: int, part: int, message: int) -> Write:
    return [(_DELIVERED, (1 << part, message, campaign, number))]


def push_undo(campaign: int, depth: int, undoable: Undoable) -> Write:
    earlier = CHANGES.dump_json(undoable.earlier)
    write: Write = [(_PUSH_UNDO, (campaign, depth, undoable.number, earlier))]
    if depth > UNDO_DEPTH:
        write.append((_DROP_UNDO, (campaign, depth - UNDO_DEPTH)))
    return write


def pop_undo(campaign: int, depth: int, number: int) -> Write:
    return [(_DROP_UNDO, (campaign, depth)), (_MARK_UNDONE, (campaign, number))]


def to_entry(row: tuple[Any, ...]) -> Entry:
    number, at, actor, channel, events, split, message, undone = row
    return Entry(
        number, at, actor, channel, EVENTS.validate_json(events), split, message, bool(undone)
    )


async def read_entry(database: Database, campaign: int, number: int) -> Entry | None:
    sql = f"SELECT {ENTRY_COLUMNS} FROM journal WHERE campaign = ? AND number = ?"
    found = await database.read(sql, campaign, number)
    return to_entry(found[0]) if found else None


async def read_undoable(database: Database, campaign: int, depth: int) -> Undoable | None:
    sql = "SELECT number, earlier FROM undo WHERE campaign = ? AND depth = ?"
    found = await database.read(sql, campaign, depth)
    return Undoable(found[0][0], CHANGES.validate_json(found[0][1])) if found else None


async def read_owed(database: Database) -> list[tuple[int, Entry, int]]:
    """The campaign, entry and part of every message not yet delivered, oldest first."""
    sql = (
        f"SELECT campaign, owed, {ENTRY_COLUMNS} FROM journal WHERE owed ORDER BY campaign, number"
    )
    return [
        (campaign, to_entry(tuple(row)), part)
        for campaign, owed, *row in await database.read(sql)
        for part in (0, 1)
        if owed & 1 << part
    ]
