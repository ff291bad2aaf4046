"""Bringing an export in: it is built beside the campaign, and then play switches to it."""

from collections.abc import Container
from dataclasses import replace
from typing import NamedTuple

from heartseeker.play.cache import CachedCampaign, new_campaign_id
from heartseeker.play.session import Outcome, Session
from heartseeker.refusal import Refusal
from heartseeker.rules.admin import handover
from heartseeker.rules.game import Game
from heartseeker.store import campaign_status, campaigns, erasing, journal, rows
from heartseeker.store.database import Write
from heartseeker.store.export.format import files_used
from heartseeker.store.export.reading import Export
from heartseeker.store.posts import fold_corrections

MOST_REPLACED_KEPT = 5


class Destination(NamedTuple):
    """`own` channels are this campaign's. `known` ones are anywhere in its server."""

    channel: int
    own: Container[int]
    known: Container[int]


async def offer(session: Session, export: Export, to: Destination) -> int:
    """Stores a checked export as a campaign that nobody plays yet, and gives its id."""
    database, cached, offered = session.services.database, session.cached, new_campaign_id()
    async with await session.job_lock():
        if earlier := await campaign_status.read_kept(database, cached.id, "offered"):
            await erasing.erase(database, [earlier])
        _find_channels_for_play(export, to, is_private=session.access.is_private(to.channel))
        state = campaigns.save_rows(offered, dict(rows.dump(export.campaign)))
        await database.write([(campaign_status.CREATE_AS_SCRAP, (offered, cached.server)), *state])
        for digest in files_used(export.campaign):
            await database.write([(campaigns.PUT_FILE, (offered, digest, export.files[digest]))])
        for batch in journal.in_batches(export.entries):
            moved = [_readdressed(row, export.restricted_channels, to) for row in batch]
            await database.write(journal.append_rows(offered, moved))
            if folding := fold_corrections(offered, moved):
                await database.write(folding)
        await database.write(campaign_status.set_aside(offered, "offered", cached.id))
    return offered


def _find_channels_for_play(export: Export, to: Destination, *, is_private: bool) -> None:
    """Open play from elsewhere goes on here. The rest waits, untold, for a referee to move it."""
    campaign = export.campaign
    for old in sorted(each for each in campaign.channels_in_play if each not in to.own):
        busy = {each.channel for each in campaign.activities}
        must_wait = old < 0 or old in export.restricted_channels or {old, to.channel} <= busy
        campaign.change_channel(old, -abs(old) if must_wait or is_private else to.channel)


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
    entry.events = [
        replace(event, audience="referee") if event.audience == "table" else event
        for event in entry.events
    ]
    return journal.to_row(replace(entry, channel=to.channel, message=0))


async def decline(session: Session, offered: int) -> None:
    async with await session.job_lock():
        await _require_offer(session, offered)
        await erasing.erase(session.services.database, [offered])


async def accept(session: Session, offered: int) -> Outcome:
    database, cached = session.services.database, session.cached
    async with await session.job_lock():
        async with session as before:
            before.require_organiser()
            await _require_offer(session, offered)
            async with session.services.cache.borrowed(offered, "offered") as new:
                game = _at(new, before)
                handover.after_import(game, before.campaign)
                write = journal.push_undo(new.id, 1, journal.Undoable(new.last_entry + 1, {}))
                write += campaign_status.set_aside(cached.id, "replaced", new.id)
                outcome = await _switch(session, new, game, write)
        if oldest := (await campaign_status.read_with_kept(database, offered))[
            1 + MOST_REPLACED_KEPT :
        ]:
            await erasing.erase(database, oldest)
    return outcome


async def switch_back(session: Session, number: int) -> Outcome:
    """Undoes the import that is entry `number`, and erases the campaign that it made."""
    database, cached = session.services.database, session.cached
    async with await session.job_lock():
        async with session as before:
            before.require_organiser()
            newest = await journal.read_undoable(database, cached.id, cached.undo_depth)
            if newest != journal.Undoable(number, {}):
                raise Refusal("That is no longer the last action. /referee undo shows which is.")
            replaced = await campaign_status.read_kept(database, cached.id, "replaced")
            if replaced is None:
                raise Refusal(f"Undo reaches back through {MOST_REPLACED_KEPT} imports, no more.")
            offered = await campaign_status.read_kept(database, cached.id, "offered")
            discarded = [cached.id, offered] if offered else [cached.id]
            async with session.services.cache.borrowed(replaced, "replaced") as old:
                game = _at(old, before)
                handover.after_undoing_import(game, before.campaign)
                outcome = await _switch(session, old, game, erasing.mark_as_scrap(discarded))
        await erasing.erase(database, discarded)
    return outcome


def _at(cached: CachedCampaign, game: Game) -> Game:
    return replace(
        game,
        campaign=cached.campaign,
        catalogue=cached.catalogue,
        campaign_id=cached.id,
        events=[],
        told_elsewhere={},
    )


async def _switch(session: Session, new: CachedCampaign, game: Game, write: Write) -> Outcome:
    services, old = session.services, session.cached
    write = write + campaign_status.put_in_play(new.id, old.server, game.campaign.ledger.channels)
    try:
        return await replace(session, cached=new).commit(game, write, undoable=False)
    finally:
        old.loaded = False
        services.cache.channels_changed(old.server)


async def _require_offer(session: Session, offered: int) -> None:
    if offered != await campaign_status.read_kept(
        session.services.database, session.cached.id, "offered"
    ):
        raise Refusal("That import is no longer waiting. Use /campaign import again.")
