"""Deleting a campaign, and forgetting a person."""

from collections.abc import Callable

from heartseeker.play.play import Play
from heartseeker.play.seats import Outcome, Seat
from heartseeker.play.tables import Table
from heartseeker.rules import flow
from heartseeker.rules.game import NOBODY
from heartseeker.rules.table import forgetting
from heartseeker.store import campaigns, erasing, journal, standing
from heartseeker.store.export.format import files_used


async def delete_campaign(seat: Seat) -> str:
    """Erases the campaign and those that it replaced, and gives its name."""
    play, table = seat.play, seat.table
    async with await seat.chore():
        async with seat as game:
            game.require_referee()
            line = await standing.read_line(play.database, table.id)
            try:
                await play.database.write(erasing.condemn(line))
            finally:
                table.loaded = False
                play.tables.channels_changed(table.server)
        await erasing.erase(play.database, line)
    await erasing.wipe_traces(play.database)
    return game.world.name


async def tidy_up(play: Play) -> None:
    """Finishes what was left for later, or cut short by a crash."""
    for campaign, server in await standing.read_scrap(play.database):
        async with play.tables.chore(server):
            # An import is scrap while it is being built, so look again now that none is.
            if (await standing.read_standings(play.database, server)).get(campaign) == "scrap":
                await erasing.erase(play.database, [campaign])
    await erasing.wipe_traces(play.database, however_large=True)


async def forget_person(play: Play, server: int, user: int, post: Callable[[Outcome], None]) -> int:
    """Removes a person from a server's campaigns, and says how many in play knew them."""
    known_to = 0
    async with play.tables.chore(server):
        for campaign, state in (await standing.read_standings(play.database, server)).items():
            if state == "scrap":
                await erasing.erase(play.database, [campaign])
                continue
            async with play.tables.borrowed(campaign, state) as table:
                outcome = await _forget_at(play, table, state, user)
            if outcome and state == "played":
                known_to += 1
                post(outcome)
    await erasing.wipe_traces(play.database)
    return known_to


async def _forget_at(
    play: Play, table: Table, state: standing.Standing, user: int
) -> Outcome | None:
    """Each step can be repeated, so after a crash the person need only ask again."""
    database = play.database
    person, channel = forgetting.Person(user), 0
    async for batch in journal.read_in_batches(database, table.id, table.last_entry):
        for entry in map(journal.to_entry, batch):
            person.learn_from_entry(entry)
            channel = entry.channel
    person.learn_from_campaign(table.campaign)
    if not person.is_known:
        return None

    # Newest first, since it is the older entries that say which characters were theirs.
    async for batch in journal.read_in_batches(
        database, table.id, table.last_entry, newest_first=True
    ):
        changed = filter(person.remove_from, map(journal.to_entry, batch))
        if write := [change for entry in changed for change in journal.rewrite(table.id, entry)]:
            await database.write(write + erasing.LEAVES_TRACES)

    campaign = table.campaign
    channel = campaign.prompts[-1].channel if campaign.prompts else channel
    seat = Seat(play, table, NOBODY, channel)
    game = seat.game()
    flow.act(game, forgetting.forget, person)

    unused = await campaigns.read_digests(database, table.id) - files_used(campaign)
    write = erasing.LEAVES_TRACES + [(campaigns.DROP_FILE, (table.id, each)) for each in unused]
    newest = await journal.read_undoable(database, table.id, table.undo_depth)
    if newest and newest.earlier:  # a fresh import names nobody, so it can still be undone
        write += journal.clear_undo(table.id)
    if state != "played":
        campaign.ledger.clocks.clear()
        write += standing.owe_nothing(table.id)
    return await seat.commit(game, write, undoable=False)
