"""The journal's entries that hold dice."""

from heartseeker.rules.events import Entry
from heartseeker.store.database import Database
from heartseeker.store.journal import ENTRY_COLUMNS, to_entry


async def read_with_rolls(database: Database, campaign: int, start: int, most: int) -> list[Entry]:
    """From entry `start` back. Empty slots are not stored, and people's quotes are escaped."""
    found = await database.read(
        f"""SELECT {ENTRY_COLUMNS} FROM journal
            WHERE campaign = ? AND number <= ? AND instr(CAST(events AS TEXT), '"rolls":')
            ORDER BY number DESC LIMIT ?""",
        campaign,
        start,
        most,
    )
    return [to_entry(row) for row in found]
