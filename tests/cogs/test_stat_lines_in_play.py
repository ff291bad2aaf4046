import pytest

from tests.support.exports import another_server, bring_in, export_of
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.server_setup import add_hero

pytestmark = pytest.mark.usefixtures("no_worker_process")

HAG = "Fen Hag: HD 4; AC 6[13]; Atk 2 claws (1d3); Save 13; Special: smells of rain"


async def fight(server, monsters):
    return await server.run(server.referee, "fight start", monsters=monsters, surprise="monsters")


async def offered(server, who, command, option, typed):
    choices = await who.autocomplete(server.channel, command, option, typed)
    return [choice["value"] for choice in choices]


async def test_only_the_referee_sees_a_reading_and_the_name_outlives_a_restart(server):
    await add_hero(server, server.ann, "Aldith")
    reply = await fight(server, HAG)
    assert reply.private
    for read in ("HD 4, AC 13", "2 × claw +2 (1d3)", "smells of rain", "save 13"):
        assert read in reply.text
    assert reply.posted
    await server.restart()
    assert "Fen Hag" in await offered(server, server.referee, "fight add", "monsters", "fen")
    assert not (await server.run(server.referee, "fight add", monsters="2 fen hags")).private
    assert [each.hit_dice for each in (await server.campaign()).fights[0].monsters] == [4, 4, 4]


async def test_autocomplete_offers_nothing_that_would_cut_a_long_line(server):
    assert await offered(server, server.referee, "fight start", "monsters", HAG * 2) == []


async def test_a_typed_monster_goes_with_an_export(server):
    await add_hero(server, server.ann, "Aldith")
    await fight(server, f"{HAG}; imp hd½ bite d4 poison")
    other = await another_server(server)
    await bring_in(other, await export_of(server))
    kept = (await other.campaign()).typed_monsters
    assert kept == (await server.campaign()).typed_monsters
    assert len(kept) == 2


async def test_a_forecast_shows_the_reading_and_remembers_nothing(server):
    await add_hero(server, server.ann, "Aldith")
    reply = await server.run(server.referee, "fight forecast", monsters="imp hd9 ac20 bite 9d9")
    assert "The party wins" in reply.text and "bite +4 (9d9)" in reply.text
    assert (await server.campaign()).typed_monsters == {}


@pytest.mark.parametrize(
    ("typed", "answers", "read"),
    [
        ("imp hd3 ac5, elf hd1 7ac", ["Down: AC 14 here"], ["HD 3, AC 14", "HD 1, AC 12"]),
        ("Imp: HD 3, Armor Class: 5", ["Up: AC 5"], ["HD 3, AC 5"]),
        ("Dragon, Red hd10 ac2", ["One: Red Dragon", "Down: AC 17 here"], ["Red Dragon", "AC 17"]),
        ("Dragon, Red hd10", ["Two monsters"], ["1 × Red\n"]),
    ],
)
async def test_a_line_with_two_readings_is_settled_by_a_tap(server, typed, answers, read):
    await add_hero(server, server.ann, "Aldith")
    await fight(server, "goblin")
    reply = await server.run(server.referee, "fight add", monsters=typed)
    assert len((await server.campaign()).fights[0].monsters) == 1
    for answer in answers:
        assert reply.private
        reply = await server.tap(server.referee, answer, reply)
    assert all(each in reply.text for each in read)
    assert len((await server.campaign()).fights[0].monsters) > 1
