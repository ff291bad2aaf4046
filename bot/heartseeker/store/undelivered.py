"""The messages that the journal still owes, and the channels that will not take them."""

from heartseeker.rules.events.base import Event
from heartseeker.store.database import Database, Statement, Write
from heartseeker.store.journal import ENTRY_COLUMNS, to_entry
from heartseeker.store.metadata import DatedNotes

REPORTED = DatedNotes("blocked")
"""The blocked channels that a referee knows of, so that a restart does not nag them."""

_READDRESS = Statement(2, "UPDATE journal SET channel = ? WHERE campaign = ? AND number = ?")


async def read_owed(database: Database) -> list[tuple[int, int, int, int]]:
    """The channel, campaign, entry number and part of each, oldest first."""
    sql = "SELECT channel, campaign, number, owed FROM journal WHERE owed ORDER BY campaign, number"
    return [
        (channel, campaign, number, part)
        for channel, campaign, number, parts in await database.read(sql)
        for part in (0, 1)
        if parts & 1 << part
    ]


async def read_owed_events(database: Database, campaign: int) -> list[Event]:
    sql = f"SELECT owed, {ENTRY_COLUMNS} FROM journal WHERE owed AND campaign = ?"
    return [
        event
        for parts, *row in await database.read(sql, campaign)
        for part, events in enumerate(to_entry(tuple(row)).parts)
        if parts & 1 << part
        for event in events
    ]


def readdress(campaign: int, number: int, channel: int) -> Write:
    return [(_READDRESS, (channel, campaign, number))]
