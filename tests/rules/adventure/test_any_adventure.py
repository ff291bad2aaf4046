"""Players who only tap always get to the end."""

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.content.dungeons.generator import generate
from tests.support.adventures import party_of_four, play_to_the_end, set_out
from tests.support.tabletop import Tabletop


def _played(seed, written=None, *, hp, whims=0.0):
    table = Tabletop(seed)
    table.campaign.ledger.no_referee = bool(seed % 3)
    party_of_four(table, hp)
    set_out(table, written or generate(table.catalogue, table.dice, 1, 4))
    play_to_the_end(table, seed, whims)
    assert all(each.body.kind == "next move" for each in table.campaign.prompts)
    return table.told("adventure_over")[0]


@pytest.mark.parametrize("seed", range(5))
def test_a_strong_party_that_takes_the_obvious_choice_reaches_the_goal(seed):
    assert _played(seed, hp=200).won


@pytest.mark.parametrize("written", standard().adventures.all(), ids=lambda each: each.name)
def test_it_reaches_the_goal_of_each_written_adventure(written):
    assert _played(1, written, hp=2000).won


@pytest.mark.parametrize("seed", range(8))
def test_a_frail_party_that_taps_anything_still_comes_home(seed):
    assert _played(seed, hp=3, whims=0.3).rooms
