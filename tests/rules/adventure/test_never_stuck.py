"""Any rolled party can finish a dungeon. The `never_stuck` and `fair` benchmarks play far more."""

import json

import pytest

from heartseeker.content.dungeons.generator import generate
from heartseeker.content.dungeons.one_page import read_one_page
from heartseeker.rules.adventure.starting import start_in
from tests.support.adventures import dungeon
from tests.support.one_page import one_page
from tests.support.sensible_play import SensibleTable


def _from_a_file(*stocking):
    return read_one_page(json.dumps(one_page()).encode(), *stocking)


@pytest.mark.parametrize("make", [generate, _from_a_file])
@pytest.mark.parametrize(("level", "size"), [(1, 1), (2, 4), (5, 2), (9, 6)])
def test_a_party_that_only_taps_reaches_the_goal(make, level, size):
    table = SensibleTable(level, level, size)
    table.finish(make(table.catalogue, table.dice, level, size))
    assert table.in_story("adventure_over")[-1].won


@pytest.mark.parametrize(
    ("scales", "level", "size", "least", "most"),
    [(False, 1, 1, 40, 40), (True, 2, 4, 40, 40), (True, 2, 1, 6, 15), (True, 5, 4, 90, 100)],
)
def test_an_adventure_that_scales_fits_its_monsters_to_the_party(scales, level, size, least, most):
    lair = 'monsters = { who = "Brute HD 4, hp 40, AC 12, damage d6", mood = "friendly" }'
    table = SensibleTable(0, level, size)
    table.do(table.heroes[0], start_in, dungeon(lair, "", level=2, scales=scales))
    [site] = table.campaign.sites.values()
    [brute] = site.rooms[0].lair.monsters
    assert least <= brute.hp <= most
    assert (brute.xp_scale < 1) == (most < 40)
