"""Nobody is ever stuck: with only buttons, menus and forms, people always reach the end.

The referee's command that begins each fight or visit is all that is typed, and no deadline passes.
`ONLY_BUTTONS=all` plays 200 fights and every settlement event.
"""

import os
from random import Random

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.rules.characters.castings import prepare_afresh
from tests.support.server import running_server
from tests.support.server_setup import add_hero, arrange
from tests.support.tapping_people import TappingPeople

IS_WHOLE = os.environ.get("ONLY_BUTTONS") == "all"
FIGHTS = range(200) if IS_WHOLE else [4, 8]
EVENTS = [each.name for each in standard().events.all() if IS_WHOLE or each.name == "Press Ganged"]
MONSTERS = ["goblin", "3 goblins", "2 orcs, ghoul", "ogre", "basilisk", "4 skeletons", "dragon"]
GEAR = {"dagger": 1, "sling": 1, "healing potion": 1, "holy water": 1, "torch": 1}


async def muster(server, rng):
    """One to four characters. Some players have several."""
    players = [server.ann, server.bob, server.cat]
    for number in range(rng.randint(1, 4)):
        kind = rng.choice(["warrior", "thief", "cleric", "wizard"])
        sheet = {"level": 2, "spirit": rng.choice([2, 8]), "purse": rng.choice([0, 40_000])}
        await add_hero(
            server, rng.choice(players), f"Hero {number}", kind, hp=6, gear=dict(GEAR), **sheet
        )
    await arrange(server, lambda game: [prepare_afresh(game, hero) for hero in game.party])


async def play(tmp_path, seed, command, options):
    async with running_server(tmp_path / "heartseeker.db", seed) as server:
        await server.run(server.referee, "campaign start", name="The Long Road")
        people = TappingPeople(server, Random(seed))
        await muster(server, people.rng)
        begun = await server.run(server.referee, command, **options)
        assert not begun.refused, begun.text
        await people.play_to_the_end()
        campaign = await server.campaign()
        assert (campaign.fights, campaign.visits) == ([], [])


@pytest.mark.parametrize("seed", FIGHTS)
async def test_a_fight(tmp_path, seed):
    rng = Random(seed)
    options = {
        "monsters": MONSTERS[seed % len(MONSTERS)],
        "distance": rng.choice([0, 0, 30, 90]),
        "manual": seed % 4 == 0,
    }
    await play(tmp_path, seed, "fight start", options)


@pytest.mark.parametrize("event", EVENTS)
async def test_a_settlement_event(tmp_path, event):
    await play(tmp_path, sum(map(ord, event)), "settlement visit", {"event": event})
