"""Deleting a campaign, and forgetting a person."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from heartseeker.play.cache import CachedCampaign
from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Session
from heartseeker.rules import flow
from heartseeker.rules.admin import forgetting
from heartseeker.rules.events.campaign import UndoShortened
from heartseeker.rules.game import NOBODY, Game
from heartseeker.rules.validation.campaigns import faults_of_campaign
from heartseeker.store import campaign_status, campaigns, erasing, journal, rows
from heartseeker.store.database import Write
from heartseeker.store.export.format import files_used


async def delete_campaign(session: Session) -> str:
    """Erases the campaign and those that it replaced, and gives its name."""
    services, cached = session.services, session.cached
    async with await session.job_lock():
        async with session as game:
            game.require_organiser()
            line = await campaign_status.read_with_kept(services.database, cached.id)
            try:
                await services.database.write(erasing.mark_as_scrap(line))
            finally:
                cached.loaded = False
                services.cache.channels_changed(cached.server)
        await erasing.erase(services.database, line)
    await erasing.wipe_traces(services.database)
    return game.world.name


async def tidy_up(services: Services) -> None:
    """Finishes what was left for later, or cut short by a crash."""
    for campaign, server in await campaign_status.read_scrap(services.database):
        async with services.cache.job_lock(server):
            # An import is scrap while it is being built, so look again now that none is.
            if (await campaign_status.read_statuses(services.database, server)).get(
                campaign
            ) == "scrap":
                await erasing.erase(services.database, [campaign])
    await erasing.wipe_traces(services.database, however_large=True)


async def forget_person(
    services: Services, server: int, user: int, post: Callable[[Outcome], None]
) -> int:
    """Removes a person from a server's campaigns, and says how many in play knew them."""
    known_to = 0
    async with services.cache.job_lock(server):
        for campaign, state in (
            await campaign_status.read_statuses(services.database, server)
        ).items():
            if state == "scrap":
                await erasing.erase(services.database, [campaign])
                continue
            async with services.cache.borrowed(campaign, state) as cached:
                outcome = await _forget_at(services, cached, state, user)
            if outcome and state == "played":
                known_to += 1
                post(outcome)
    await erasing.wipe_traces(services.database)
    return known_to


async def _forget_at(
    services: Services, cached: CachedCampaign, state: campaign_status.Status, user: int
) -> Outcome | None:
    """The journal says what was theirs, so it changes last. After a crash, they can ask again."""
    database, last = services.database, cached.last_entry
    person, channel = forgetting.Person(user), 0
    async for batch in journal.read_in_batches(database, cached.id, last):
        await asyncio.to_thread(_learn, person, batch)
        channel = batch[-1][3]
    person.learn_from_campaign(cached.campaign)
    if not person.is_known:
        return None

    campaign = cached.campaign
    channel = campaign.prompts[-1].channel if campaign.prompts else channel
    session = Session(services, cached, NOBODY, channel)
    game = session.game()
    flow.act(game, forgetting.forget, person)

    kept = await _undo_without(person, session, game)
    unused = await campaigns.read_digests(database, cached.id) - kept.files
    write = erasing.LEAVES_TRACES + [(campaigns.DROP_FILE, (cached.id, each)) for each in unused]
    if kept.cleared_from:
        write += journal.clear_undo(cached.id, kept.cleared_from)
        game.go_to(channel)
        game.tell(UndoShortened(cached.undo_depth - kept.cleared_from, pings=game.organisers))
    if state != "played":
        campaign.ledger.clocks.clear()
        write += campaign_status.owe_nothing(cached.id)
    outcome = await session.commit(game, write, undoable=False)

    # Newest first, since it is the older entries that say which characters were theirs.
    async for batch in journal.read_in_batches(database, cached.id, last, newest_first=True):
        if write := await asyncio.to_thread(_rewritten, person, cached.id, batch):
            await database.write(write + erasing.LEAVES_TRACES)
    return outcome


def _learn(person: forgetting.Person, batch: list[journal.EntryRow]) -> None:
    for row in batch:
        person.learn_from_entry(journal.to_entry(row))


def _rewritten(person: forgetting.Person, campaign: int, batch: list[journal.EntryRow]) -> Write:
    changed = filter(person.remove_from, map(journal.to_entry, batch))
    return [change for entry in changed for change in journal.rewrite(campaign, entry)]


class _KeptUndo(NamedTuple):
    cleared_from: int
    """The depth of the newest change that has to go, or 0."""
    files: set[str]
    """The packs and portraits that the campaign uses, now or after an undo."""


async def _undo_without(person: forgetting.Person, session: Session, game: Game) -> _KeptUndo:
    """Goes back through the undo history, until a change would bring the person back."""
    cached, files = session.cached, files_used(game.campaign)
    state = rows.dump(game.campaign)
    changed = rows.differences(cached.saved, state).keys()
    for depth in range(cached.undo_depth, 0, -1):
        change = await journal.read_undoable(session.services.database, cached.id, depth)
        if change is None:
            break
        rows.apply(state, change.earlier)
        earlier = rows.load(state)
        if (
            not changed.isdisjoint(change.earlier)
            or person.is_in(earlier, change.number)
            # It may point at a character who is gone.
            or (person.characters and any(faults_of_campaign(earlier, game.catalogue)))
        ):
            return _KeptUndo(depth, files)
        files |= files_used(earlier)
    return _KeptUndo(0, files)
