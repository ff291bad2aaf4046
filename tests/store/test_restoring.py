"""Playing on from a backup, under messages that Discord still shows from after it."""

import shutil

import pytest

from heartseeker.store import backups
from heartseeker.store.paths import Home
from tests.support.exports import create

HOUR = 3600


def restore(home, backup, now):
    backups.restore(home, backup, now)


def restore_after_losing_the_disk(home, backup, now):
    home.database.unlink()
    home.pulse.unlink()
    backups.restore(home, backup, now)


def copy_into_place(home, backup, now):
    shutil.copy(backup, home.database)
    backups.make_ready_to_run(home, now)


each_way = pytest.mark.parametrize(
    "put_back", [restore, restore_after_losing_the_disk, copy_into_place]
)


async def back_up(server):
    """A copy of a backup, which has the date of the copying."""
    home = Home(server.settings.database)
    await server.restart()
    backups.copy(home.database, home.beside(".first"))
    return shutil.copy(home.beside(".first"), home.beside(".second"))


async def go_back(server, put_back, backup):
    now = server.bot.services.clock()
    with server.env.time_context():
        await server.bot.close_store()
    put_back(Home(server.settings.database), backup, now)
    await server.restart()


@each_way
async def test_a_button_from_after_the_backup_does_nothing_and_one_from_before_works(
    server, put_back
):
    await create(server, server.ann, "Aria")
    earlier = await server.run(server.referee, "referee vote", question="Rest?")
    backup = await back_up(server)
    lost = await server.run(server.referee, "referee vote", question="Burn the mill?")
    undoing = await server.run(server.referee, "referee undo")
    await go_back(server, put_back, backup)

    await server.run(server.referee, "referee vote", question="Pay the toll?")
    assert (await server.tap(server.ann, "Yes", lost)).refused
    assert (await server.tap(server.referee, "Undo", undoing)).refused
    assert not (await server.tap(server.ann, "Yes", earlier)).refused
    assert "Pay the toll?" in (await server.run(server.bob, "recap")).text
    assert "6 journal entries" in (await server.run(server.referee, "campaign delete")).text


async def test_restoring_the_same_backup_again_uses_no_id_twice(server):
    await create(server, server.ann, "Aria")
    backup = await back_up(server)
    await go_back(server, restore, backup)
    lost = await server.run(server.referee, "referee vote", question="Burn the mill?")
    await go_back(server, restore, backup)
    await server.run(server.referee, "referee vote", question="Pay the toll?")
    assert (await server.tap(server.ann, "Yes", lost)).refused


@each_way
async def test_a_copied_backup_has_the_time_left_that_it_had(server, put_back):
    await create(server, server.ann, "Aria")
    await server.run(server.referee, "referee vote", question="Rest?")
    await server.wait(hours=10)
    backup = await back_up(server)
    await server.wait(hours=100)
    await go_back(server, put_back, backup)
    [clock] = (await server.campaign()).ledger.clocks.values()
    assert clock.deadline - server.bot.services.clock() == pytest.approx(38 * HOUR, abs=60)
