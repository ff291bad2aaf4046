import sqlite3
from contextlib import closing

import pytest

from heartseeker.content.catalogue import standard
from heartseeker_cogs import discord_api
from tests.support.server import labels, text_of


def fight_cards(server):
    shown = [text_of(message) for message in server.channel.history()]
    return [text for text in shown if "Waiting for" in text]


@pytest.fixture
async def fight(server):
    """Aria and Bram are up, against a 32 hp ogre."""
    for player, name in [(server.ann, "Aria"), (server.bob, "Bram")]:
        options = {"name": name, "class": "Warrior", "bloodline": "Human"}
        await server.run(player, "character create", **options)
    options = {"monsters": "ogre", "surprise": "monsters"}
    return await server.run(server.referee, "fight start", **options, faces=[8] * 4)


async def test_a_blow_updates_the_fight_card_in_place_even_after_a_restart(server, fight):
    await server.restart()
    await server.run(server.ann, "attack", faces=[20, 5])
    [fight_card] = fight_cards(server)
    assert "A fight!" in fight_card
    assert "Ogre, hurt" in fight_card
    assert "Waiting for Bram." in fight_card


async def test_only_the_newest_phase_has_a_fight_card(server, fight):
    await server.run(server.ann, "act", action="pass")
    await server.run(server.bob, "act", action="pass", faces=[1])
    [fight_card] = fight_cards(server)
    assert "Round 2" in fight_card
    assert "A fight!" in text_of(fight.message)


async def test_a_deadline_moves_the_fight_card_on(server, fight):
    with server.dice.showing([1, 1, 1]):
        await server.wait(24.01)
    [fight_card] = fight_cards(server)
    assert "Round 2" in fight_card


async def test_the_fight_card_goes_when_the_fight_ends(server, fight):
    await server.run(server.referee, "fight end")
    assert fight_cards(server) == []


async def test_a_deleted_fight_card_is_posted_again_and_kept_current(server, fight):
    await fight.message.message.delete()
    await server.run(server.ann, "act", action="pass")
    await server.run(server.referee, "referee damage", target="Ogre", amount="20")
    [fight_card] = fight_cards(server)
    assert "Ogre, badly hurt" in fight_card


async def test_a_check_on_the_side_leaves_the_buttons_where_they_are(server, fight):
    before = len(server.env.http_requests)
    await server.run(server.ann, "check", ability="Mental")
    assert [call.method for call in server.env.http_requests[before:]] == ["POST"]
    assert not (await server.tap(server.ann, "Attack", fight)).refused


async def test_a_usual_blow_makes_one_reply_and_one_edit(server, fight):
    before = len(server.env.http_requests)
    await server.run(server.ann, "attack", faces=[2])
    assert [call.method for call in server.env.http_requests[before:]] == ["POST", "PATCH"]


async def test_a_reminder_takes_the_fight_card_and_its_buttons_from_the_older_message(
    server, fight
):
    await server.wait(18.01)
    [fight_card] = fight_cards(server)
    assert "Time is running out" in fight_card
    older = next(each for each in server.channel.history() if "A fight!" in text_of(each))
    assert labels(older) == []
    await server.run(server.ann, "act", action="pass")
    assert ["Waiting for Bram." in each for each in fight_cards(server)] == [True]


async def test_a_change_that_the_fight_card_does_not_show_edits_nothing(server, fight):
    before = len(server.env.http_requests)
    await server.run(server.ann, "character edit", notes="The ogre limps.")
    assert [call.method for call in server.env.http_requests[before:]] == ["POST"]


async def test_the_one_player_who_kept_a_fight_waiting_can_be_marked_as_away(server, fight):
    await server.run(server.ann, "act", action="pass")
    with server.dice.showing([1, 1]):
        await server.wait(24.01)
    await server.tap(server.referee, "Mark Bram as away", faces=[1])
    assert (await server.campaign()).world.away == {server.bob.id: None}


@pytest.mark.parametrize(("ruling", "rounds_left"), [("Give the turn back", 2), ("Works", 1)])
async def test_only_a_turn_that_stands_runs_a_condition_down(server, fight, ruling, rounds_left):
    poison = {"target": "Aria", "condition": "poisoned", "rounds": 2}
    await server.run(server.referee, "referee condition", **poison)
    await server.run(server.ann, "act", action="I swing from the lamp")
    await server.tap(server.referee, ruling)
    assert (await server.hero("Aria")).conditions == {"poisoned": rounds_left}


async def test_a_petrified_last_monster_names_the_xp_that_the_referee_may_award(server, fight):
    stone = {"target": "Ogre", "condition": "petrified"}
    reply = await server.run(server.referee, "referee condition", **stone)
    assert "The fight is won" in reply.text
    assert f"award their {standard().monsters['ogre'].xp} xp" in reply.text


async def test_the_last_players_second_tap_never_takes_their_next_turn(server, fight):
    await server.tap(server.ann, "Attack", fight, faces=[2])
    await server.tap(server.bob, "Attack", fight, faces=[2, 1])
    redrawn = next(each for each in server.channel.history() if each.id == fight.message.id)
    assert "Attack" not in labels(redrawn)


async def test_a_reply_is_noted_on_disk_before_the_post_that_follows_it(server, fight, monkeypatch):
    """Otherwise a crash between the two would repeat the reply after that post."""
    post, owed_when_posting = discord_api.post, []

    async def post_and_look(*args, **kwargs):
        with closing(sqlite3.connect(server.bot.settings.database)) as file:
            owed_when_posting.extend(file.execute("SELECT owed FROM journal WHERE owed"))
        return await post(*args, **kwargs)

    await server.run(server.ann, "act", action="pass")
    monkeypatch.setattr(discord_api, "post", post_and_look)
    await server.run(server.bob, "act", action="pass", faces=[1])
    assert owed_when_posting == [(0b10,)]
