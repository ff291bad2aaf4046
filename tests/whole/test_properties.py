"""What holds after any run of actions. Each run is seeded, and goes through the real cogs."""

import copy
from dataclasses import replace

import pytest

from heartseeker.store import rows
from tests.support.exports import another_server, bring_in, export_of
from tests.support.marked_campaign import (
    begin_marked_campaign,
    game_commands,
    is_game_tap,
    leaks_in,
    leaks_of,
)
from tests.support.random_users import commands_of, controls_on

RUNS = [(1, "road"), (2, "fight"), (3, "town")]
STEPS = 80


async def game_state(server):
    """All but what undo leaves: the ledger, the cast, prompts' ids and portraits' addresses."""
    campaign = rows.load((await server.cached()).saved)
    for hero in campaign.characters.values():
        hero.portrait = hero.portrait and replace(hero.portrait, url="")
    prompts = [replace(prompt, id=0) for prompt in campaign.prompts]
    return replace(campaign, ledger=None, cast=[], prompts=prompts)


@pytest.mark.parametrize(("seed", "scene"), RUNS)
async def test_each_undo_restores_the_state_before_its_action(server, seed, scene):
    roamer = await begin_marked_campaign(server, seed, scene)
    table, commands = await server.cached(), game_commands(server)
    start = table.undo_depth
    earlier = {}
    for step in range(STEPS):
        before, depth = await game_state(server), table.undo_depth
        if step % 20 == 19:
            await server.wait(hours=13)
        else:
            await roamer.step(commands, is_game_tap)
        earlier[depth] = before  # the latest, since a post is no step to undo
    assert table.undo_depth - start >= 10

    while table.undo_depth > start:
        question = await roamer.run(server.referee, "referee undo")
        assert not (await roamer.use(server.referee, controls_on(question.messages[0])[-1])).refused
        if table.undo_depth in earlier:
            assert await game_state(server) == earlier[table.undo_depth]


@pytest.mark.parametrize(("seed", "scene"), RUNS)
async def test_an_import_in_another_server_exports_the_same_campaign(server, seed, scene):
    roamer = await begin_marked_campaign(server, seed, scene)
    other, commands = await another_server(server), game_commands(server)
    for _ in range(4):
        first = await export_of(server)
        await bring_in(other, first)
        second = await export_of(other)
        assert second["journal"].pop()["events"][0]["fact"] == "imported"
        assert without_addresses(second) == without_addresses(first)
        for _ in range(STEPS // 4):
            await roamer.step(commands, is_game_tap)


def without_addresses(export):
    export = copy.deepcopy(export)
    campaign = export["campaign"]
    in_play = campaign["prompts"] + campaign["fights"] + campaign["visits"] + campaign["adventures"]
    for addressed in export["journal"] + in_play:
        addressed |= {"channel": 0, "message": 0}
    return export


@pytest.mark.parametrize(("seed", "scene"), RUNS)
async def test_no_secret_shows_in_anything_that_a_player_calls_taps_or_types(server, seed, scene):
    roamer = await begin_marked_campaign(server, seed, scene)
    assert await leaks_in(await roamer.run(server.referee, "campaign export"))
    for name, command in commands_of(server.bot).items():
        for option in command.parameters:
            for typed in ("", "xyz") if option.autocomplete else ():
                found = await roamer.suggestions(server.bob, name, option.display_name, typed)
                assert not leaks_of(str(found)), (name, option.name)
        if name not in ("odds", "forget-me"):
            answer = await roamer.run(server.bob, name, **await roamer.options(server.bob, name))
            assert not await leaks_in(answer), name

    for control in roamer.recent_controls(server.bob, messages=1000):
        if is_game_tap(control) and control in controls_on(control.message):
            assert not await leaks_in(await roamer.use(server.bob, control)), control.address
    for _ in range(STEPS // 2):
        await roamer.step(game_commands(server), is_game_tap)
    for player in (server.ann, server.bob):
        for message in server.channel.history(viewer=player):
            shown = [message.content, [e.to_dict() for e in message.embeds], message.components]
            assert not leaks_of(str(shown))
