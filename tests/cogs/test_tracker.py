import pytest

from tests.server import text_of


def trackers(server):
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


async def test_a_blow_updates_the_tracker_in_place_even_after_a_restart(server, fight):
    await server.restart()
    await server.run(server.ann, "attack", faces=[20, 5])
    [tracker] = trackers(server)
    assert "A fight!" in tracker
    assert "Ogre hurt" in tracker
    assert "Waiting for Bram." in tracker


async def test_only_the_newest_phase_has_a_tracker(server, fight):
    await server.run(server.ann, "act", action="pass")
    await server.run(server.bob, "act", action="pass", faces=[1])
    [tracker] = trackers(server)
    assert "Round 2" in tracker
    assert "A fight!" in text_of(fight.message)


async def test_a_deadline_moves_the_tracker_on(server, fight):
    with server.dice.showing([1, 1, 1]):
        await server.wait(24.01)
    assert "Round 2" in trackers(server)[-1]
    assert "Round 1: the party's phase" not in trackers(server)[-1]


async def test_the_tracker_goes_when_the_fight_ends(server, fight):
    await server.run(server.referee, "fight end")
    assert trackers(server) == []


async def test_a_deleted_tracker_is_posted_again_and_kept_current(server, fight):
    await fight.message.message.delete()
    await server.run(server.ann, "act", action="pass")
    await server.run(server.referee, "referee damage", target="Ogre", amount="20")
    [tracker] = trackers(server)
    assert "Ogre bloodied" in tracker


async def test_a_check_makes_no_call_beyond_its_reply(server, fight):
    before = len(server.env.http_requests)
    await server.run(server.ann, "check", ability="Mental")
    assert [call.method for call in server.env.http_requests[before:]] == ["POST"]


async def test_a_usual_blow_makes_one_reply_and_one_edit(server, fight):
    before = len(server.env.http_requests)
    await server.run(server.ann, "attack", faces=[2])
    assert [call.method for call in server.env.http_requests[before:]] == ["POST", "PATCH"]
