"""Between adventures, a party with no referee chooses for itself."""

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules import quests
from heartseeker.rules.asking import answers
from heartseeker.rules.state.campaign import Quest
from heartseeker.rules.unrefereed import proposing
from heartseeker.rules.unrefereed.choosing import open_question
from tests.support.sensible_play import SensibleTable
from tests.support.tabletop import REFEREE


def _between_adventures(size, level=1, seed=0):
    table = SensibleTable(seed, level, size)
    table.do(table.heroes[0], lambda game: None)
    return table


def _offered(table):
    return [choice.label for choice in open_question(table.game()).choices]


def _choose(table, hero, key):
    table.do(hero, answers.answer, open_question(table.game()).id, key)


def test_the_party_goes_once_most_of_it_agrees():
    table = _between_adventures(4)
    ann, bob, cat, dan = table.heroes
    for hero, key in [(ann, "new"), (bob, "town"), (cat, "new")]:
        _choose(table, hero, key)
    assert not table.campaign.stacks
    _choose(table, dan, "new")
    assert table.campaign.adventures
    assert not open_question(table.game())


def test_a_proposal_carries_after_a_day_and_a_tie_goes_to_the_first():
    table = _between_adventures(2)
    table.do(table.heroes[0], proposing.start_adventure, "random", 3)
    _choose(table, table.heroes[1], "town")
    table.wait(23)
    assert not table.campaign.stacks
    table.wait(1)
    assert [dungeon.level for dungeon in table.campaign.dungeons.values()] == [3]


def test_with_no_tap_the_party_stays_and_is_reminded_once():
    table = _between_adventures(2)
    for _ in range(5):
        table.wait(48)
    assert len(table.in_story("reminded")) == 1
    assert not table.campaign.stacks


def test_whoever_started_it_cannot_decide_for_the_party():
    table = _between_adventures(2)
    with pytest.raises(Refusal, match="somebody else"):
        table.do(REFEREE, answers.answer, table.campaign.prompts[0].id, "new", answers.EVERYONE)


def test_rest_lasts_until_everybody_is_well_and_costs_rations():
    table = _between_adventures(1)
    [hero] = table.heroes
    assert "Rest" not in _offered(table)
    hero.max_hp, hero.hp = 10, 4
    table.do(hero, lambda game: None)
    _choose(table, hero, "rest")
    assert (hero.hp, hero.gear["rations"], table.campaign.world.day) == (10, 1, 3)


@pytest.mark.parametrize("state", ["petrified", "captured", "at sea", "enlisted"])
def test_what_only_a_referee_could_end_is_over_by_the_next_town(state):
    table = _between_adventures(1)
    [hero] = table.heroes
    hero.conditions[state] = 0
    table.do(hero, proposing.visit, None, None)
    assert table.told("settlement_reached")
    assert state not in hero.conditions
    assert len(hero.followers) == 2


def test_the_dead_stay_dead_and_have_no_say():
    table = _between_adventures(2)
    ann, bob = table.heroes
    bob.conditions["dead"] = 0
    table.do(ann, proposing.visit, None, None)
    assert table.told("settlement_reached")
    assert "dead" in bob.conditions


def test_a_quest_leads_to_a_dungeon_and_is_done_at_its_goal():
    table = _between_adventures(1)
    [hero] = table.heroes
    hero.hp = hero.max_hp = 500
    table.do(hero, quests.take_on, Quest("Find the plunder", protects_in="border town"))
    assert _offered(table)[0] == "Find the plunder"
    table.play_until(lambda: table.in_story("adventure_over"))
    [led], [over] = table.in_story("quest_leads_to"), table.in_story("adventure_over")
    assert led.place == over.adventure
    assert table.told("quest_done")
    assert table.campaign.world.protected_in == ["border town"]
    assert _offered(table)[0] == "Go to town"


@pytest.mark.parametrize("size", [1, 4])
def test_a_party_plays_through_dungeons_and_towns_to_its_next_level(size):
    table = _between_adventures(size)
    table.play_until(lambda: table.heroes[0].level == 2)
    assert table.in_story("visit_ended")
    assert not any(REFEREE in event.pings for event in table.story)
