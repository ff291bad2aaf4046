"""A campaign with no referee, through the real commands and buttons."""

import pytest

from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.events.posts import Note
from heartseeker.rules.fight.start import begin_fight
from tests.support.exports import attached
from tests.support.server import labels, text_of


@pytest.fixture
async def server(bare_server):
    server = bare_server
    starter = server.starter = server.join("dana", roles=[server.managers])
    form = await server.tap(starter, "Play with no referee", await server.run(starter, "help"))
    await server.submit(starter, form, name="Alone")
    return server


async def _set_out(server):
    starter = server.starter
    await server.run(
        starter, "character create", name="Ada", bloodline="Human", **{"class": "Warrior"}
    )
    await server.run(starter, "adventure start", name="The Bell Under Marrow Hill")
    return await server.campaign()


def _obvious_button(server):
    """The first highlighted button of the newest message that has one."""
    for message in reversed(server.channel.history(viewer=server.starter)):
        for item in (item for row in message.components for item in row.children):
            if item.type.name == "button" and item.style.name == "primary":
                return ("Done" if "Done" in labels(message) else item.label), message
    raise AssertionError("There is nothing to tap.")


async def test_one_player_goes_through_a_dungeon_and_a_town_by_buttons_alone(server):
    starter, story = server.starter, ""
    await server.tap(starter, "Surprise me")
    for _ in range(150):
        reply = await server.tap(starter, *_obvious_button(server))
        assert not reply.refused, reply.text
        story += reply.public_text
        if (await server.campaign()).world.adventures_begun == 2:
            break
    assert "The adventure is over" in story
    assert "You are in the" in story
    assert (await server.campaign()).world.adventures_begun == 2
    assert "does not go alone" in story
    for command in ("help", "status", "party", "character sheet", "recap"):
        await server.run(starter, command)
    for message in server.channel.history(viewer=starter)[2:]:
        shown = " ".join([text_of(message), *filter(None, labels(message))])
        assert "referee" not in shown.lower().replace("/referee undo", "")


async def test_whoever_started_it_is_refused_every_referees_command(server):
    await _set_out(server)
    for command, options in [
        ("referee note", {}),
        ("referee award", {"xp": "5"}),
        ("referee scene", {"text": "A door."}),
        ("fight start", {"monsters": "goblin"}),
        ("fight forecast", {"monsters": "goblin"}),
        ("adventure leave", {"at_once": True}),
        ("campaign transcript", {"edition": "referee"}),
    ]:
        reply = await server.run(server.starter, command, **options)
        assert reply.refused and "has no referee" in reply.text, command


async def test_the_map_and_the_preview_of_an_undo_hold_no_secrets(server):
    campaign = await _set_out(server)
    [dungeon], [site] = campaign.dungeons.values(), campaign.sites.values()
    await server.perform(server.starter, _tell_a_secret)
    shown = await server.run(server.starter, "map")
    preview = await server.run(server.starter, "referee undo")
    unseen = [room.name for n, room in enumerate(dungeon.room) if n not in site.rooms]
    assert unseen and not any(name in shown.text for name in unseen)
    assert "Whole map" not in labels(shown)
    assert "butler" not in preview.text
    assert (
        "takes back the last action"
        in (await server.tap(server.starter, "Undo", preview)).public_text
    )


def _tell_a_secret(game):
    game.world.minutes += 1
    game.tell(Note(words="It was the butler.", audience="referee"))


async def test_an_export_says_first_that_it_holds_the_secrets(server):
    asked = await server.run(server.starter, "campaign export")
    assert "every secret" in asked.text and not asked.message.attachments
    assert (await server.tap(server.starter, "Export", asked)).message.attachments


async def test_an_import_still_has_no_referee(server):
    await _set_out(server)
    asked = await server.run(server.starter, "campaign export")
    file = await attached(await server.tap(server.starter, "Export", asked))
    question = await server.run(server.starter, "campaign import", file=file)
    assert "has **no referee**" in question.message.embeds[0].description
    await server.tap(server.starter, "Import", question)
    assert (await server.campaign()).ledger.no_referee
    assert "Show me all of it" not in labels((await server.run(server.starter, "map")).message)


async def test_only_whoever_started_it_keeps_the_settings_undo_and_deletion(server):
    for command, options in [
        ("campaign settings", {"paused": True}),
        ("referee undo", {}),
        ("campaign export", {}),
        ("campaign delete", {}),
    ]:
        refusal = await server.run(server.ann, command, **options)
        assert refusal.refused and "organiser" in refusal.text
        assert not (await server.run(server.starter, command, **options)).refused


async def test_words_in_a_fight_wait_for_no_ruling(server):
    await _set_out(server)
    await server.perform(server.starter, _fight_a_goblin)
    reply = await server.run(server.starter, "act", action="I swing from the bell rope.")
    assert "took no turn" in reply.public_text
    assert [each.body.kind for each in (await server.campaign()).prompts] == ["phase"]


def _fight_a_goblin(game):
    begin_fight(game, game.party, [spawn(game, game.catalogue.monsters["goblin"])], first="party")
