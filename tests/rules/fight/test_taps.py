"""Turns taken by button, in time and too late."""

import pytest

from heartseeker.rules.fight import directing, ending
from heartseeker.rules.fight.taps import attack_again, tapped
from heartseeker.rules.referee import wounds
from tests.support.fights import attack, begin, blows, phase_id, refused, skip
from tests.support.tabletop import REFEREE


@pytest.mark.parametrize(
    ("verb", "name", "dice", "fact"),
    [
        ("attack", "", [2], "missed"),
        ("cast", "arcane shot", [3], "cast"),
        ("use", "fire flask", [2], "used"),
        ("move", "", [], "closed_in"),
    ],
)
@pytest.mark.parametrize("aimed", [False, True])
def test_a_tap_goes_for_its_target_or_else_the_nearest(table, verb, name, dice, fact, aimed):
    wizard = table.hero("wizard", castings=["arcane shot"], gear={"fire flask": 1})
    far, near = begin(table, "orc, goblin", distance=10)
    far.stance.position = 15
    table.do(wizard, tapped, phase_id(table), 0, verb, name, far.id if aimed else 0, dice=dice)
    assert table.told(fact)[0].whom == (far if aimed else near).who


def test_a_tap_takes_the_turn_of_the_character_that_it_names(table):
    first, other = table.hero(), table.hero("cleric")
    second = table.hero("thief", owner=first.owner)
    begin(table)
    phase = phase_id(table)
    table.do(first, tapped, phase, second.id, "pass", dice=[])
    refused(table, "^Thief's turn is taken", first, tapped, phase, second.id, "pass")
    refused(table, "no character in this fight", 999, tapped, phase, other.id, "pass")
    table.do(REFEREE, tapped, phase, other.id, "pass", dice=[])
    assert [event.who for event in table.told("acted_for")] == [other.who]
    assert table.campaign.prompts[0].asked == [first.id]


def test_a_referee_who_plays_taps_for_others_only_by_name(table):
    own, other, _ = table.hero(owner=REFEREE), table.hero("thief"), table.hero("cleric")
    begin(table)
    table.do(REFEREE, tapped, phase_id(table), 0, "pass")
    refused(table, "Warrior's turn is taken", REFEREE, tapped, phase_id(table), 0, "pass")
    assert (own.stance.acted, other.stance.acted) == (True, False)
    table.do(REFEREE, tapped, phase_id(table), other.id, "pass")
    assert other.stance.acted


def test_a_tap_on_a_fallen_enemy_or_a_past_phase_does_nothing(table):
    hero, (goblin, _) = table.hero(), begin(table, "goblin, orc")
    phase = phase_id(table)
    table.do(REFEREE, wounds.damage, "goblin", "20")
    refused(table, "out of the fight", hero, tapped, phase, 0, "attack", "", goblin.id)
    table.do(REFEREE, directing.next_phase, True, phase)
    for late in (phase, phase_id(table)):
        refused(table, "turn is over", hero, tapped, late, 0, "attack")
    refused(table, "turn is over", REFEREE, directing.next_phase, True, phase)


def test_attack_again_works_once_a_turn_for_its_owner_in_its_own_fight(table):
    hero, other = table.hero(weapon="sword", gear={"axe": 1}), table.hero("thief")
    _, orc = begin(table, "goblin, orc")
    fight = table.fight.id
    refused(table, "not yours", other, attack_again, fight, hero.id, 0, orc.id, "axe")
    for turn in range(3):
        table.do(hero, attack_again, fight, hero.id, turn, orc.id, "axe", dice=[2])
        assert [(e.whom, e.weapon) for e in table.told("attack_chosen")] == [(orc.who, "Axe")]
        refused(table, "taken a turn", hero, attack_again, fight, hero.id, turn, orc.id, "axe")
        skip(table, 2)
    table.do(REFEREE, ending.call_off)
    refused(table, "fight is over", hero, attack_again, fight, hero.id, 0, orc.id, "axe")
    begin(table)
    refused(table, "fight is over", hero, attack_again, fight, hero.id, 0, orc.id, "axe")


def test_attack_again_draws_another_weapon_once_the_dagger_is_thrown(table):
    hero, (goblin,) = table.hero(weapon="dagger", gear={"axe": 1}), begin(table)
    attack(table, hero, throw=True, dice=[2])
    skip(table)
    table.do(hero, attack_again, table.fight.id, hero.id, 1, goblin.id, "dagger", dice=[2])
    assert (blows(table), hero.weapon) == ([("Goblin", 2)], "axe")
