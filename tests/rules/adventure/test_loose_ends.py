"""What an adventure must not leave behind, or let out."""

import pytest

from heartseeker.rules import quests
from heartseeker.rules.adventure import improvising, starting
from heartseeker.rules.asking import answers, prompts
from heartseeker.rules.characters.retiring import retire
from heartseeker.rules.referee.wounds import add_condition
from heartseeker.rules.state.questions import Plan
from tests.support.adventures import decision, dungeon, set_out, tap
from tests.support.tabletop import CHANNEL, REFEREE

ALTAR = 'features = [{ name = "Altar", choices = [{ label = "Pray" }] }]'
QUEST = 'arrival = [{ step = "quest", title = "Betray Cat" }]'


@pytest.mark.parametrize("is_private", [True, False])
def test_a_quest_that_a_deadline_accepts_is_known_only_to_those_who_could_read(table, is_private):
    ann, bob, cat = (table.hero(name=name) for name in ("Ann", "Bob", "Cat"))
    table.meet_in(CHANNEL + 1, without=[cat] if is_private else [])
    table.do(REFEREE, starting.start_in, dungeon(QUEST))
    table.answer(ann, "accept")
    table.wait(48)
    assert quests.known_quests(table.game(bob))
    assert bool(quests.known_quests(table.game(cat))) != is_private


def test_a_plan_goes_with_the_character_who_made_it(table):
    ann, _ = table.hero(name="Ann"), table.hero(name="Bob")
    set_out(table, dungeon(ALTAR))
    table.do(ann, improvising.propose, decision(table).id, "I lift the altar.")
    table.do(ann, retire)
    assert not prompts.find(table.game(), Plan)


def test_the_last_character_to_retire_decides_nothing_by_going(table):
    ann = table.hero(name="Ann")
    set_out(table, dungeon(ALTAR))
    table.do(ann, retire)
    assert table.told("adventure_over") and not table.told("vote_decided")


def test_a_plan_lapses_when_the_referee_moves_the_party_on(table):
    ann, _ = table.hero(name="Ann"), table.hero(name="Bob")
    set_out(table, dungeon(ALTAR, ALTAR))
    table.do(ann, improvising.propose, decision(table).id, "I lift the altar.")
    table.do(REFEREE, answers.answer, decision(table).id, "on", answers.EVERYONE)
    assert not prompts.find(table.game(), Plan)


def test_a_captive_who_escapes_loses_the_penalties_of_captivity(table):
    ann = table.hero(name="Ann", physical=18)
    set_out(table, dungeon(ALTAR))
    table.do(REFEREE, add_condition, "Ann", "captured, -2 to hit")
    tap(table, ann, "Break free", dice=[1])
    assert not ann.conditions and not ann.boons


def test_a_party_that_is_taken_to_sea_has_no_dungeon_to_escape_from(table):
    table.hero(name="Ann")
    set_out(table, dungeon(ALTAR))
    table.do(REFEREE, add_condition, "Ann", "captured")
    table.do(REFEREE, add_condition, "Ann", "at sea")
    assert table.told("adventure_over")


@pytest.mark.parametrize(
    ("gear", "warnings"),
    [
        ({"torch": 1, "rations": 1}, []),
        ({"torch": 1}, ["no_food_packed"]),
        ({"rations": 1}, ["no_light_packed"]),
    ],
)
def test_a_party_is_warned_of_what_it_has_not_packed(table, gear, warnings):
    table.hero(weapon="sword", gear=dict(gear))
    set_out(table, dungeon("name = 'Hall'", "name = 'Vault'"))
    assert [event.fact for event in table.events if event.fact.endswith("_packed")] == warnings
