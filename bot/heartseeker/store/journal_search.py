"""Reading back through the journal, at a cost that follows how far back the reader goes."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from heartseeker.rules.events.base import Event
from heartseeker.rules.state.events import Entry
from heartseeker.store.database import Database
from heartseeker.store.journal import (
    ENTRY_COLUMNS,
    EntryRow,
    count_in_batch,
    read_in_batches,
    to_entry,
)


async def read_newest(
    database: Database, campaign: int, after: int, last: int, most: int
) -> list[Entry]:
    """The newest entries above number `after` and up to `last`. If they are large, it is fewer."""
    batches = read_in_batches(
        database, campaign, last, first=after + 1, newest_first=True, most=most
    )
    async with aclosing(batches):
        return list(map(to_entry, await anext(batches, [])))


async def read_newest_by(
    database: Database, campaign: int, actor: int, most: int, before: float
) -> list[Entry]:
    """Those made `before` a time. If they are large, it is fewer than `most`."""
    theirs = "FROM journal WHERE campaign = ? AND actor = ? AND at < ? ORDER BY number DESC LIMIT ?"
    whose = campaign, actor, before
    sizes = await database.read(f"SELECT length(events) {theirs}", *whose, most)
    most = count_in_batch(size for (size,) in sizes)
    return list(
        map(to_entry, await database.read(f"SELECT {ENTRY_COLUMNS} {theirs}", *whose, most))
    )


async def read_earlier_row(database: Database, campaign: int, key: str, after: int) -> bytes | None:
    """A row of the state before it first changed after an entry, as far back as undo reaches."""
    sql = """SELECT json_extract(CAST(earlier AS TEXT), ?) AS row FROM undo
             WHERE campaign = ? AND number > ? AND instr(earlier, ?) AND row IS NOT NULL
             ORDER BY depth LIMIT 1"""
    found = await database.read(sql, f'$."{key}"', campaign, after, f'"{key}"'.encode())
    return found[0][0].encode() if found else None


async def read_telling(
    database: Database, campaign: int, kind: type[Event], after: int, last: int
) -> list[Entry]:
    """The entries that tell such an event, oldest first. Other readers get turns meanwhile."""
    mark = f'"fact":"{kind.fact}"'.encode()  # people's own quotes are escaped, so never match
    batches = read_in_batches(database, campaign, last, first=after + 1, holding=mark)
    return [to_entry(row) async for batch in batches for row in batch]


def read_with_rolls(database: Database, campaign: int, start: int) -> AsyncIterator[list[EntryRow]]:
    """From entry `start` back. Only a roll has faces, and people's quotes are escaped."""
    return read_in_batches(database, campaign, start, newest_first=True, holding=b'"faces":')
