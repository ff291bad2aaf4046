"""Taking a campaign out of the bot."""

from collections.abc import Awaitable, Callable

from heartseeker.play.session import Session
from heartseeker.rules.state.campaign import Campaign
from heartseeker.store import journal, rows
from heartseeker.store.export.spool import Spool
from heartseeker.store.export.writing import Snapshot, write_export

FindRestricted = Callable[[Campaign, set[int]], Awaitable[set[int]]]
"""Picks out the channels that some of the campaign's players cannot read."""


async def export(session: Session, find_restricted: FindRestricted) -> Spool[bytes]:
    """The whole campaign as JSON, in pieces."""
    services, cached = session.services, session.cached
    async with await session.job_lock():
        async with session:
            undoable = await journal.read_undoable_numbers(services.database, cached.id)
            snapshot = Snapshot(cached.id, rows.load(cached.saved), cached.last_entry, undoable)
        channels = await journal.read_channels_used(
            services.database, cached.id, snapshot.last_entry
        )
        restricted = await find_restricted(snapshot.campaign, channels)
        return await write_export(services.database, snapshot, restricted)
