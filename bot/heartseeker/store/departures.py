"""Servers that removed the bot. Their campaigns stay until a host erases them."""

from collections.abc import Container
from typing import NamedTuple

from heartseeker.store.database import Database, Write
from heartseeker.store.metadata import DatedNotes

DEPARTED = DatedNotes("departed")


class Departure(NamedTuple):
    server: int
    noticed: float
    campaigns: int


async def mark(database: Database, server: int, now: float) -> None:
    if await database.read("SELECT 1 FROM campaigns WHERE server = ? LIMIT 1", server):
        await database.write(DEPARTED.put(server, now))


async def reconcile(database: Database, present: Container[int], now: float) -> None:
    """Marks each stored server that the bot is not in, and unmarks each that has it back."""
    stored = await database.read("SELECT DISTINCT server FROM campaigns")
    absent = {server for (server,) in stored if server not in present}
    marked = (await DEPARTED.read(database)).keys()
    write: Write = [change for server in absent - marked for change in DEPARTED.put(server, now)]
    write += [change for server in marked - absent for change in DEPARTED.drop(server)]
    if write:
        await database.write(write)


async def read_departures(database: Database) -> list[Departure]:
    """Oldest first."""
    sql = "SELECT server, sum(standing = 'played') FROM campaigns GROUP BY server"
    counts, marked = dict(await database.read(sql)), await DEPARTED.read(database)
    found = [Departure(each, at, counts[each]) for each, at in marked.items() if each in counts]
    return sorted(found, key=lambda departure: departure.noticed)
