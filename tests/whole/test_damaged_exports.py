"""An export with one value changed is refused, or else gives a campaign that can be played."""

import copy
import json
import os
from random import Random

import pytest

from tests.support.exports import export_of
from tests.support.marked_campaign import begin_marked_campaign, game_commands, is_game_tap
from tests.support.random_users import controls_on

TRIES = int(os.environ.get("DAMAGED_EXPORTS", 25))
ODD_VALUES = [None, True, 0, -1, 2, 999, 10**30, 1e308, "", "lute", "x" * 7000, [], {}, [999]]
VIEWS = ("party", "status", "recap", "character sheet", "shop")


def places(value):
    """Each container within a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged(export, rng):
    export = copy.deepcopy(export)
    part = rng.choice([*["campaign"] * 4, "journal"])
    container, key = rng.choice(list(places(export[part])))
    change = f"{key} in {str(container)[:80]}"
    if rng.random() < 0.15:
        del container[key]
        return export, f"{change} removed"
    alike = [value for value in ODD_VALUES if type(value) is type(container[key])]
    container[key] = rng.choice(alike if alike and rng.random() < 0.8 else ODD_VALUES)
    return export, f"{change} = {str(container[key])[:20]}"


@pytest.mark.parametrize("scene", ["road", "town", "fight"])
async def test_no_single_fault_in_an_export_makes_a_command_crash(server, scene):
    roamer, rng = await begin_marked_campaign(server, scene=scene), Random(scene)
    sound, refused = await export_of(server), 0
    for _ in range(TRIES):
        export, change = damaged(sound, rng)
        file = ("export.json", json.dumps(export).encode())
        try:
            question = await roamer.run(server.referee, "campaign import", file=file)
            if question.refused:
                refused += 1
                continue
            await roamer.use(server.referee, controls_on(question.messages[0])[0])
            for view in VIEWS:
                await roamer.run(server.ann, view)
            await roamer.run(server.referee, "campaign transcript")
            for _ in range(4):
                await roamer.step(game_commands(server), is_game_tap)
        except AssertionError as failure:
            failure.add_note(f"after changing {change}")
            raise
    assert 0 < refused < TRIES
