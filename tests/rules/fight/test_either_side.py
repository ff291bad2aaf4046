"""Rules that hold whichever side a creature is on, and whichever way it moves."""

import pytest

from heartseeker.rules.fight import turns
from tests.support.fights import attack, begin, cast, monsters_play, refused


def caster(table, spell, kind="wizard", **sheet):
    return table.hero(kind, castings=[spell], level=2, **sheet)


def test_an_attacker_may_step_back_a_quarter_move_after_the_blow(table):
    hero, _ = table.hero(weapon="sword"), table.hero("thief")
    [goblin] = begin(table)
    attack(table, hero, dice=[2], step_back=True)
    assert abs(goblin.stance.position - hero.stance.position) == 10


def test_closing_in_uses_up_the_step_back(table):
    hero, _ = table.hero(weapon="sword"), table.hero("thief")
    [goblin] = begin(table, distance=12)
    attack(table, hero, dice=[2], step_back=True)
    assert abs(goblin.stance.position - hero.stance.position) == 5 + (10 - 7)


def test_a_prayer_heals_an_enemy_who_is_named(table):
    cleric, _ = caster(table, "mending hands", "cleric"), table.hero()
    [goblin] = begin(table)
    goblin.hp = 3
    cast(table, cleric, "mending hands", "the goblin", dice=[4])
    assert goblin.hp == 7


@pytest.mark.parametrize("in_a_fight", [True, False])
def test_a_harmful_spell_strikes_a_companion_who_is_named(table, in_a_fight):
    wizard, warrior = caster(table, "arcane shot"), table.hero()
    if in_a_fight:
        begin(table)
    cast(table, wizard, "arcane shot", "Warrior", dice=[3])
    assert warrior.hp == 10 - (3 + 1)


@pytest.mark.parametrize("in_a_fight", [True, False])
def test_a_prayer_for_somebody_with_no_sheet_is_rolled_for_the_referee(table, in_a_fight):
    cleric, _ = caster(table, "mending hands", "cleric", hp=5, max_hp=10), table.hero()
    if in_a_fight:
        begin(table)
    cast(table, cleric, "mending hands", "the miller", dice=[4])
    assert (cleric.castings, cleric.hp) == ([], 5)


def test_a_misspelt_companion_is_not_taken_for_a_stranger(table):
    cleric, _ = caster(table, "mending hands", "cleric"), table.hero(name="Mirel", hp=1, max_hp=9)
    refused(table, "Did you mean Mirel", cleric, turns.cast, "mending hands", "Mirl")


def test_a_crossbowman_who_rolls_a_one_has_to_close_in_and_use_his_fists(table):
    hero = table.hero()
    begin(table, "crossbowman", distance=40)
    monsters_play(table, dice=[1])
    monsters_play(table, dice=[])
    monsters_play(table, dice=[20, 4])
    assert hero.hp == 10 - (4 - 1)
