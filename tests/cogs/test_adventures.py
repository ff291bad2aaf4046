"""An adventure through the real commands: its steps, its secrets, and all that can interrupt it."""

import json

import pytest

from heartseeker.rules.events.adventures import AdventureOver
from heartseeker.rules.events.fight import FightWon
from heartseeker_cogs.cards.reports import report
from tests.support.exports import another_server, attached, bring_in, export_of, offer
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.one_page import one_page
from tests.support.party_and_channels import hidden_channel
from tests.support.server import labels, text_of
from tests.support.server_setup import add_hero

pytestmark = pytest.mark.usefixtures("no_worker_process")

PACK = """
[[adventure]]
name = "The Pit"
text = "A *deep* hole. @everyone"
secret = "Xyzzy dug it."
goal = { aim = "Reach the bottom", room = "Xyzzy Hall" }

[[adventure.room]]
name = "The Lip"
text = "Wind."
exits = ["The Ledge"]

[[adventure.room]]
name = "The Ledge"
text = "Bones."
secret = "Xyzzy listens."
features = [{ name = "Winch", choices = [{ label = "Turn it" }] }]
exits = ["Xyzzy Hall"]

[[adventure.room]]
name = "Xyzzy Hall"
text = "Xyzzy's gold."
loot = 100
"""


@pytest.fixture
async def pit(server):
    """The party is on the ledge, one room short of the goal."""
    await add_hero(server, server.ann, "Ada", "wizard")
    await add_hero(server, server.bob, "Bran")
    await server.run(server.referee, "referee pack", file=("pit.toml", PACK.encode()))
    menu = await server.run(server.referee, "adventure start")
    await server.choose(server.referee, "The Pit", menu)
    await both_tap(server, "Lead on")
    return server


async def both_tap(server, label):
    await server.tap(server.ann, label)
    return await server.tap(server.bob, label)


async def test_from_the_menu_to_the_town_with_a_restart(pit):
    *_, opening, step = pit.channel.history()
    assert "> A *deep* hole. @\u200beveryone" in text_of(opening)
    assert "The Ledge" in text_of(step) and step.attachments and not opening.attachments
    assert not (await pit.tap(pit.ann, "Lead on")).posted
    await pit.restart()
    await pit.wait(12)
    assert "You have reached your goal" in text_of(pit.channel.history()[-1])
    await pit.run(pit.ann, "adventure leave")
    over = await pit.tap(pit.bob, "Head home")
    assert "The adventure is over" in over.text and "100 gp" in over.text
    await pit.tap(pit.ann, "Go to town")
    assert (await pit.campaign()).visits


async def test_a_player_learns_nothing_of_an_unexplored_room(pit):
    replies = [await pit.run(pit.ann, name) for name in ("map", "status", "party", "recap")]
    replies.append(await pit.run(pit.ann, "rules", topic="The Pit"))
    refused = [await pit.tap(pit.ann, "Referee"), await pit.run(pit.ann, "adventure start")]
    assert all(reply.refused for reply in refused)
    _, transcript = await attached(await pit.run(pit.ann, "campaign transcript"))
    shown = [transcript.decode(), *(reply.text for reply in replies + refused)]
    for message in pit.channel.history(viewer=pit.ann):
        shown += [text_of(message), *(str(row.to_dict()) for row in message.components)]
        shown += [file.description or "" for file in message.attachments]
    assert "The Ledge" in shown[0] and "xyzzy" not in "\n".join(shown).lower()
    assert "Show me all of it" not in labels(replies[0])


async def test_the_referee_reads_the_secrets_takes_over_and_hands_back(pit):
    whole = await pit.tap(pit.referee, "Show me all of it", await pit.run(pit.referee, "map"))
    assert whole.private and "Xyzzy Hall" in whole.text
    secrets = await pit.tap(pit.referee, "Referee")
    assert secrets.private and "Xyzzy listens" in secrets.text
    await pit.tap(pit.referee, "Take over", secrets)
    assert (await pit.tap(pit.ann, "Hand back")).refused
    assert "Lead on" in labels(await pit.tap(pit.referee, "Hand back"))


async def test_a_plan_goes_to_the_referee(pit):
    form = await pit.tap(pit.ann, "Something else…")
    plan = await pit.submit(pit.ann, form, text="I climb the rope.")
    assert f"<@{pit.referee.id}>" in plan.message.content
    assert "plan works" in (await pit.tap(pit.referee, "Works")).text


async def test_undo_takes_a_room_off_the_map_again(pit):
    await both_tap(pit, "Lead on")
    await pit.tap(pit.referee, "Undo", await pit.run(pit.referee, "referee undo"))
    undone = [each for each in pit.channel.history() if "did not happen" in each.content]
    assert undone and not any(each.attachments for each in undone)
    assert "Xyzzy" not in (await pit.run(pit.ann, "map")).text
    assert not (await pit.hero("Ada")).xp
    assert "reached your goal" in (await pit.tap(pit.bob, "Lead on")).text


async def test_it_goes_on_after_an_import_and_after_a_player_is_forgotten(pit):
    await pit.tap(pit.ann, "Lead on")
    assert not (await bring_in(pit, await export_of(pit))).refused
    question = await pit.run(pit.ann, "forget-me")
    await pit.tap(pit.ann, labels(question)[0], question)
    assert "Ada" not in json.dumps(await export_of(pit))
    assert "reached your goal" in (await pit.tap(pit.bob, "Lead on")).text


@pytest.mark.parametrize(("key", "value"), [("room", 2), ("site", 999), ("feet", -1)])
async def test_an_import_that_points_at_nothing_is_refused(pit, key, value):
    export = await export_of(pit)
    export["campaign"]["adventures"][0][key] = value
    reply = await offer(await another_server(pit), export)
    assert reply.refused and key in reply.text


async def test_a_one_page_dungeon_starts_from_its_file_which_stays_private(server):
    await add_hero(server, server.ann, "Ada", "wizard")
    bad = await server.run(server.referee, "adventure start", file=("map.json", b"[1, 2"))
    assert bad.refused and not (await server.campaign()).sites
    file = ("map.json", json.dumps(one_page()).encode())
    reply = await server.run(server.referee, "adventure start", file=file)
    assert reply.private and "Your goal" in reply.public_text


async def test_an_adventure_in_a_private_channel_stays_there(server):
    await add_hero(server, server.ann, "Ada", "wizard")
    await add_hero(server, server.bob, "Bran")
    aside = hidden_channel(server, server.bob)
    await server.run(server.referee, "referee pack", file=("pit.toml", PACK.encode()))
    await server.run(server.referee, "adventure start", name="The Pit", where=aside)
    await server.tap(server.ann, "Lead on", where=aside)
    for _ in ("during", "after"):
        commands = ("map", "status", "party", "recap", "adventure leave")
        shown = "".join([(await server.run(server.bob, name)).text for name in commands])
        assert not any(secret in shown for secret in ("The Pit", "Lip", "Ledge"))
        await server.run(server.referee, "adventure leave", at_once=True, where=aside)
    assert "The Ledge" in (await server.run(server.ann, "map", where=aside)).text


async def test_a_dungeon_explored_in_private_is_offered_again_in_another_server(server):
    await add_hero(server, server.ann, "Ada", "wizard")
    await add_hero(server, server.bob, "Bran")
    aside = hidden_channel(server, server.bob)
    await server.run(server.referee, "referee pack", file=("pit.toml", PACK.encode()))
    await server.run(server.referee, "adventure start", name="The Pit", where=aside)
    await server.tap(server.ann, "Lead on", where=aside)
    await server.run(server.referee, "adventure leave", at_once=True, where=aside)
    other = await another_server(server)
    await bring_in(other, await export_of(server))
    ann, bob = (other.guild.add_member(each.user) for each in (server.ann, server.bob))
    menu = await other.run(other.referee, "adventure start")
    first = menu.message.message.components[0].children[0].options[0]
    assert (first.label, first.description) == ("The Pit", "Go back: the goal is still to reach")
    assert (await other.run(bob, "map")).refused
    assert "The Ledge" in (await other.run(ann, "map", where=hidden_channel(other, bob))).text
    await other.run(other.referee, "adventure start", name="The Pit")
    assert "The Ledge" in (await other.run(bob, "map")).text


async def test_with_no_referee_something_else_is_an_aim_and_an_ability(pit):
    def do_without(game):
        game.campaign.ledger.no_referee = True

    await pit.perform(pit.referee, do_without)
    menu = await pit.tap(pit.bob, "Something else…")
    assert "nothing is hidden" in (await pit.choose(pit.bob, "Aura", menu, faces=[1])).text
    assert "Show me all of it" not in labels(await pit.run(pit.referee, "map"))


@pytest.fixture
async def den(server):
    """The party has just walked in on far more ogres than it can beat."""
    await add_hero(server, server.ann, "Ada", "wizard")
    await add_hero(server, server.bob, "Bran")
    lair = 'text = "Bones."\nmonsters = { who = "9 ogres", mood = "hostile" }'
    pack = PACK.replace('text = "Bones."', lair).encode()
    await server.run(server.referee, "referee pack", file=("pit.toml", pack))
    await server.run(server.referee, "adventure start", name="The Pit")
    await both_tap(server, "Lead on")
    return server


async def test_a_ping_says_what_the_party_faces_and_the_step_warns_of_it(den):
    step = den.channel.history()[-1]
    assert "The Ledge: you " in step.content and "nine ogres" in step.content
    assert "far stronger" in text_of(step)


async def test_captives_are_offered_one_set_of_ways_to_escape(den):
    await both_tap(den, "Fight")
    await den.run(den.referee, "referee damage", target="party", amount="50")
    await den.tap(den.referee, "Captured")
    offered = labels(den.channel.history()[-1])
    assert "Break free (Physical)" in offered
    assert "Try to escape" not in offered and offered.count("Referee") == 1


async def test_the_way_to_town_is_highlighted_after_a_fight_on_the_way_home(pit):
    def come_home_fighting(game):
        game.world.back_from = 1
        game.tell(FightWon())
        game.tell(AdventureOver("The Pit", won=True, site=1))

    outcome = await pit.perform(pit.referee, come_home_fighting)
    game = await (await pit.session(pit.referee)).look()
    buttons = [button for row in report(game, outcome.entry, 0).rows for button in row]
    assert [button.label for button in buttons if button.primary] == ["Go to town"]
