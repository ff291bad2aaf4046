"""Files as each release wrote them. Never change one: every later release must open it as it is."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from heartseeker.play.history import undoing
from heartseeker.play.session import Session
from heartseeker.store import journal
from heartseeker_cogs.ui.phrases import story
from tests.support.exports import attached, bring_in
from tests.support.server import running_server

HERE = Path(__file__).parent


def assert_is_the_long_road(campaign):
    brannoc, maelis = campaign.characters.values()
    assert campaign.world.name == "The Long Road"
    assert (brannoc.name, brannoc.weapon, maelis.class_key) == ("Brannoc", "dagger", "wizard")
    assert [monster.kind for monster in campaign.fights[0].monsters] == ["goblin"]
    assert campaign.visits[0].open


@pytest.mark.parametrize("file", sorted(HERE.glob("export-*.json")), ids=lambda file: file.name)
async def test_a_released_export_imports_and_plays_on(server, file):
    await bring_in(server, file.read_bytes())
    assert_is_the_long_road(await server.campaign())
    _, transcript = await attached(await server.run(server.cat, "campaign transcript"))
    assert b"Brannoc: Good evening." in transcript
    assert not (await server.run(server.referee, "attack", character="Brannoc")).refused


@pytest.mark.parametrize("file", sorted(HERE.glob("database-*.sql")), ids=lambda file: file.name)
async def test_a_released_database_opens_with_its_story_and_undo_history(tmp_path, file):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(file.read_text("utf-8"))
        [(campaign,)] = old.execute("SELECT id FROM campaigns")
    async with running_server(tmp_path / "old.db") as server:
        services = server.bot.services
        table = services.cache.get(campaign)
        game = await Session(services, table).look()
        assert_is_the_long_road(game.campaign)
        assert game.item("lucky bean").price == 100
        [referee] = game.referees
        async for batch in journal.read_in_batches(services.database, campaign, table.last_entry):
            assert all(
                story(journal.to_entry(row).events, game.campaign.viewer(referee)) for row in batch
            )

        _, [last] = await undoing.next_to_undo(Session(services, table, referee))
        assert (
            await undoing.undo(Session(services, table, referee), last.number)
        ).game.campaign.fights == []
