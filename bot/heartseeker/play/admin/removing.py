"""Deleting a campaign, and forgetting a person."""

from collections.abc import Callable

from heartseeker.play.cache import CachedCampaign
from heartseeker.play.services import Services
from heartseeker.play.session import Outcome, Session
from heartseeker.rules import flow
from heartseeker.rules.admin import forgetting
from heartseeker.rules.game import NOBODY
from heartseeker.store import campaign_status, campaigns, erasing, journal
from heartseeker.store.export.format import files_used


async def delete_campaign(session: Session) -> str:
    """Erases the campaign and those that it replaced, and gives its name."""
    services, cached = session.services, session.cached
    async with await session.job_lock():
        async with session as game:
            game.require_referee()
            line = await campaign_status.read_line(services.database, cached.id)
            try:
                await services.database.write(erasing.condemn(line))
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
    """Each step can be repeated, so after a crash the person need only ask again."""
    database = services.database
    person, channel = forgetting.Person(user), 0
    async for batch in journal.read_in_batches(database, cached.id, cached.last_entry):
        for entry in map(journal.to_entry, batch):
            person.learn_from_entry(entry)
            channel = entry.channel
    person.learn_from_campaign(cached.campaign)
    if not person.is_known:
        return None

    # Newest first, since it is the older entries that say which characters were theirs.
    async for batch in journal.read_in_batches(
        database, cached.id, cached.last_entry, newest_first=True
    ):
        changed = filter(person.remove_from, map(journal.to_entry, batch))
        if write := [change for entry in changed for change in journal.rewrite(cached.id, entry)]:
            await database.write(write + erasing.LEAVES_TRACES)

    campaign = cached.campaign
    channel = campaign.prompts[-1].channel if campaign.prompts else channel
    session = Session(services, cached, NOBODY, channel)
    game = session.game()
    flow.act(game, forgetting.forget, person)

    unused = await campaigns.read_digests(database, cached.id) - files_used(campaign)
    write = erasing.LEAVES_TRACES + [(campaigns.DROP_FILE, (cached.id, each)) for each in unused]
    newest = await journal.read_undoable(database, cached.id, cached.undo_depth)
    if newest and newest.earlier:  # a fresh import names nobody, so it can still be undone
        write += journal.clear_undo(cached.id)
    if state != "played":
        campaign.ledger.clocks.clear()
        write += campaign_status.owe_nothing(cached.id)
    return await session.commit(game, write, undoable=False)
