"""Rolled parties with no referee reach the goal. The `never_stuck` benchmark plays far more."""

import json

import pytest

from heartseeker.content.dungeons.generator import generate
from heartseeker.content.dungeons.one_page import read_one_page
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
