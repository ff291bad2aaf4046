"""The whole story, as it finally stands."""

from collections.abc import AsyncIterator, Container, Iterator

from heartseeker.rules.events.posts import Corrected
from heartseeker.rules.speech import as_corrected
from heartseeker.rules.state.events import Entry
from heartseeker.store import journal
from heartseeker.store.database import Database


async def read_story(
    database: Database, campaign: int, last: int, channels: Container[int]
) -> AsyncIterator[Iterator[Entry]]:
    """Batches of what was told in these channels, corrected, and without what was undone."""
    corrections: dict[int, Entry] = {}
    async for batch in journal.read_in_batches(database, campaign, last):
        for entry in (journal.to_entry(row) for row in batch if b'"corrected"' in row[4]):
            corrections |= {e.entry: entry for e in entry.events if isinstance(e, Corrected)}
    async for batch in journal.read_in_batches(database, campaign, last):
        yield _as_they_stand(batch, channels, corrections)


def _as_they_stand(
    batch: list[journal.EntryRow], channels: Container[int], corrections: dict[int, Entry]
) -> Iterator[Entry]:
    """One at a time, since whole batches of objects would keep the garbage collector busy."""
    for entry in map(journal.to_entry, batch):
        if entry.channel in channels and not entry.undone:
            later = corrections.get(entry.number)
            yield as_corrected([entry], [later])[0] if later else entry
