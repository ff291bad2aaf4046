import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.quests import MOST_OPEN_QUESTS, add_quest, close_quest, take_on
from heartseeker.rules.state.campaign import Quest
from tests.support.tabletop import REFEREE


def listed(table):
    return [(quest.title, quest.status) for quest in table.campaign.world.quests]


def test_a_quest_is_closed_by_part_of_its_title_and_can_then_be_taken_again(table):
    table.do(REFEREE, add_quest, "  Find the  King’s ring ")
    table.do(REFEREE, close_quest, "king's", "failed")
    assert table.told("quest_failed")
    table.do(REFEREE, add_quest, "Find the ring")
    table.do(REFEREE, close_quest, "FIND", "done")
    assert table.told("quest_done")
    assert listed(table) == [("Find the King’s ring", "failed"), ("Find the ring", "done")]
    assert table.campaign.world.protected_in == []


@pytest.mark.parametrize(
    ("title", "reason"), [(" ", "empty"), ("x" * 101, "limit is 100"), ("RATS", "already")]
)
def test_a_bad_title_is_refused(table, title, reason):
    table.do(REFEREE, add_quest, "Rats")
    with pytest.raises(Refusal, match=reason):
        table.do(REFEREE, add_quest, title)
    assert listed(table) == [("Rats", "open")]


def test_only_an_open_quest_can_be_closed(table):
    with pytest.raises(Refusal, match="No quest is open"):
        table.do(REFEREE, close_quest, "Rats", "done")
    table.do(REFEREE, add_quest, "Rats")
    with pytest.raises(Refusal, match="no open quest called"):
        table.do(REFEREE, close_quest, "Dragon", "done")


def test_the_list_has_a_limit(table):
    for number in range(MOST_OPEN_QUESTS):
        table.do(REFEREE, add_quest, f"Errand {number}")
    with pytest.raises(Refusal, match="limit"):
        table.do(REFEREE, add_quest, "One more")


def test_the_enlisted_take_no_new_quest_until_they_are_discharged(table):
    ada, bea = (table.hero(name=name, conditions={"enlisted": 0}) for name in ("Ada", "Bea"))
    with pytest.raises(Refusal, match="enlisted"):
        table.do(REFEREE, add_quest, "Rats")
    table.do(REFEREE, relieve, ada, "enlisted")
    table.do(REFEREE, add_quest, "Rats")
    assert [event.who for event in table.told("bound_by_enlistment")] == [bea.who]


@pytest.mark.parametrize("promises", [("", "pirates haunt"), ("pirates haunt", "")])
def test_a_quest_taken_twice_keeps_its_reward_which_is_won_only_once(table, promises):
    for _ in range(2):
        for place in promises:
            table.do(REFEREE, take_on, Quest("Plunder", protects_in=place))
        table.do(REFEREE, close_quest, "Plunder", "done")
        assert table.campaign.world.protected_in == ["pirates haunt"]
