"""Bringing an export in: it is built beside the campaign, and then the table switches to it."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import Table, new_campaign_id
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.table import handover
from heartseeker.store import campaigns, erasing, journal, rows, standing
from heartseeker.store.database import Write
from heartseeker.store.export.format import files_used
from heartseeker.store.export.reading import Export

MOST_REPLACED_KEPT = 5


class Destination(NamedTuple):
    """`own` channels are this campaign's. `known` ones are anywhere in its server."""

    channel: int
    own: Container[int]
    known: Container[int]


async def offer(seat: Seat, export: Export, to: Destination) -> int:
    """Stores a checked export as a campaign that nobody plays yet, and gives its id."""
    database, table, offered = seat.play.database, seat.table, new_campaign_id()
    async with await seat.chore():
        if earlier := await standing.read_kept(database, table.id, "offered"):
            await erasing.erase(database, [earlier])
        for prompt in export.campaign.prompts:
            prompt.channel = prompt.channel if prompt.channel in to.own else to.channel
        state = campaigns.save_rows(offered, dict(rows.dump(export.campaign)))
        await database.write([(standing.CREATE_AS_SCRAP, (offered, table.server)), *state])
        for digest in files_used(export.campaign):
            await database.write([(campaigns.PUT_FILE, (offered, digest, export.files[digest]))])
        for start in range(0, len(export.entries), journal.BATCH):
            batch = export.entries[start : start + journal.BATCH]
            moved = [_readdressed(row, export.restricted_channels, to) for row in batch]
            await database.write(journal.append_rows(offered, moved))
        await database.write(standing.set_aside(offered, "offered", table.id))
    return offered


def _readdressed(
    row: journal.EntryRow, restricted: Container[int], to: Destination
) -> journal.EntryRow:
    """An entry keeps its message only in this campaign's channels, and its readers everywhere."""
    number, at, actor, channel, events, split, _, undone = row
    if channel in to.own:
        return row
    if channel in to.known:
        return number, at, actor, channel, events, split, 0, undone
    if channel not in restricted:
        return number, at, actor, to.channel, events, split, 0, undone
    entry = journal.to_entry(row)
    for event in entry.events:
        event.audience = "referee" if event.audience == "table" else event.audience
    return journal.to_row(replace(entry, channel=to.channel, message=0))


async def decline(seat: Seat, offered: int) -> None:
    async with await seat.chore():
        await _require_offer(seat, offered)
        await erasing.erase(seat.play.database, [offered])


async def accept(seat: Seat, offered: int) -> Outcome:
    database, table = seat.play.database, seat.table
    async with await seat.chore():
        async with seat as before:
            before.require_referee()
            await _require_offer(seat, offered)
            async with seat.play.tables.borrowed(offered, "offered") as new:
                game = _at(new, before)
                handover.after_import(game, before.campaign)
                write = journal.push_undo(new.id, 1, journal.Undoable(new.last_entry + 1, {}))
                write += standing.set_aside(table.id, "replaced", new.id)
                outcome = await _switch(seat, new, game, write)
        if oldest := (await standing.read_line(database, offered))[1 + MOST_REPLACED_KEPT :]:
            await erasing.erase(database, oldest)
    return outcome


async def switch_back(seat: Seat, number: int) -> Outcome:
    """Undoes the import that is entry `number`, and erases the campaign that it made."""
    database, table = seat.play.database, seat.table
    async with await seat.chore():
        async with seat as before:
            before.require_referee()
            newest = await journal.read_undoable(database, table.id, table.undo_depth)
            if newest != journal.Undoable(number, {}):
                raise Refusal("That is no longer the last action. /referee undo shows which is.")
            replaced = await standing.read_kept(database, table.id, "replaced")
            if replaced is None:
                raise Refusal(f"Undo reaches back through {MOST_REPLACED_KEPT} imports, no more.")
            offered = await standing.read_kept(database, table.id, "offered")
            discarded = [table.id, offered] if offered else [table.id]
            async with seat.play.tables.borrowed(replaced, "replaced") as old:
                game = _at(old, before)
                handover.after_undoing_import(game, before.campaign)
                outcome = await _switch(seat, old, game, erasing.condemn(discarded))
        await erasing.erase(database, discarded)
    return outcome


def _at(table: Table, game: Game) -> Game:
    return replace(game, campaign=table.campaign, catalogue=table.catalogue, campaign_id=table.id)


async def _switch(seat: Seat, new: Table, game: Game, write: Write) -> Outcome:
    play, old = seat.play, seat.table
    write = write + standing.put_in_play(new.id, old.server, game.campaign.ledger.channels)
    try:
        return await Seat(play, new).commit(game, write, undoable=False)
    finally:
        old.loaded = False
        play.tables.channels_changed(old.server)


async def _require_offer(seat: Seat, offered: int) -> None:
    if offered != await standing.read_kept(seat.play.database, seat.table.id, "offered"):
        raise Refusal("That import is no longer waiting. Use /campaign import again.")
