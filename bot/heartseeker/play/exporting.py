"""Taking a campaign out of the bot."""

from collections.abc import Awaitable, Callable

from heartseeker.play.seats import Seat
from heartseeker.rules.state.campaign import Campaign
from heartseeker.store import journal, rows
from heartseeker.store.export.writing import Snapshot, write_export

FindRestricted = Callable[[Campaign, set[int]], Awaitable[set[int]]]
"""Picks out the channels that some of the campaign's players cannot read."""


async def export(seat: Seat, find_restricted: FindRestricted) -> list[bytes]:
    """The whole campaign as JSON, in pieces."""
    play, table = seat.play, seat.table
    async with await seat.chore():
        async with seat:
            undoable = await journal.read_undoable_numbers(play.database, table.id)
            snapshot = Snapshot(table.id, rows.load(table.saved), table.last_entry, undoable)
        channels = await journal.read_channels_used(play.database, table.id, snapshot.last_entry)
        restricted = await find_restricted(snapshot.campaign, channels)
        return [piece async for piece in write_export(play.database, snapshot, restricted)]
