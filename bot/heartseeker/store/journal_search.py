"""Reading back through the journal, at a cost that follows how far back the reader goes."""

from heartseeker.rules.events.base import Event
from heartseeker.rules.state.events import Entry
from heartseeker.store.database import Database
from heartseeker.store.journal import ENTRY_COLUMNS, to_entry

_SEARCHED_AT_ONCE = 4000
_SELECT = f"SELECT {ENTRY_COLUMNS} FROM journal WHERE campaign = ?"


async def read_newest(
    database: Database, campaign: int, after: int, last: int, most: int
) -> list[Entry]:
    """The newest entries above number `after` and up to `last`, newest first."""
    sql = f"{_SELECT} AND number > ? AND number <= ? ORDER BY number DESC LIMIT ?"
    return list(map(to_entry, await database.read(sql, campaign, after, last, most)))


async def read_newest_by(database: Database, campaign: int, actor: int, most: int) -> list[Entry]:
    sql = f"{_SELECT} AND actor = ? ORDER BY number DESC LIMIT ?"
    return list(map(to_entry, await database.read(sql, campaign, actor, most)))


async def read_telling(
    database: Database, campaign: int, kind: type[Event], after: int, last: int
) -> list[Entry]:
    """The entries that tell such an event, oldest first. Other readers get turns meanwhile."""
    sql = f"{_SELECT} AND number > ? AND number <= ? AND instr(events, ?) ORDER BY number"
    mark = (
        f'"fact":"{kind.fact}"'.encode()
    )  # quotes in people's words are escaped, so they never match
    found: list[Entry] = []
    for start in range(after, last, _SEARCHED_AT_ONCE):
        end = min(start + _SEARCHED_AT_ONCE, last)
        found += map(to_entry, await database.read(sql, campaign, start, end, mark))
    return found


async def read_with_rolls(database: Database, campaign: int, start: int, most: int) -> list[Entry]:
    """From entry `start` back. Only a roll has faces, and people's quotes are escaped."""
    sql = f"{_SELECT} AND number <= ? AND instr(events, ?) ORDER BY number DESC LIMIT ?"
    return list(map(to_entry, await database.read(sql, campaign, start, b'"faces":', most)))
