"""The whole story, as it finally stands."""

from collections.abc import AsyncIterator, Container, Iterator

from heartseeker.rules.state.events import Entry
from heartseeker.store import journal
from heartseeker.store.database import Database


async def read_story(
    database: Database, campaign: int, last: int, channels: Container[int]
) -> AsyncIterator[Iterator[Entry]]:
    """Batches of what was told in these channels, without what was undone."""
    async for batch in journal.read_in_batches(database, campaign, last):
        # One at a time, since whole batches of objects would keep the garbage collector busy.
        yield (e for e in map(journal.to_entry, batch) if e.channel in channels and not e.undone)
