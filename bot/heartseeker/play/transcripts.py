"""The whole story, as it finally stands."""

from collections.abc import AsyncIterator, Container

from heartseeker.rules.events import Entry
from heartseeker.rules.speech import as_corrected
from heartseeker.store import journal
from heartseeker.store.database import Database


async def read_story(
    database: Database, campaign: int, last: int, channels: Container[int]
) -> AsyncIterator[list[Entry]]:
    """Batches of what was told in these channels, corrected, and without what was undone."""
    corrections: dict[int, Entry] = {}
    async for batch in journal.read_in_batches(database, campaign, last):
        for entry in (journal.to_entry(row) for row in batch if b'"corrected"' in row[4]):
            corrections |= {e.number: entry for e in entry.events if e.fact == "corrected"}
    async for batch in journal.read_in_batches(database, campaign, last):
        entries = [
            e for e in map(journal.to_entry, batch) if e.channel in channels and not e.undone
        ]
        later = [corrections[entry.number] for entry in entries if entry.number in corrections]
        yield as_corrected(entries, later)
