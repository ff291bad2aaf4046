"""The game's known figures, from every way that the dice can fall through the real rules."""

from fractions import Fraction

import pytest

from heartseeker.rules.creatures.modifiers import capacity_of, load_of, speed
from heartseeker.rules.fight import start
from heartseeker.rules.rolls.checks import roll_check
from tests.support.fights import attack, begin, blows, skip
from tests.support.scripted_dice import ScriptedDice
from tests.support.tabletop import REFEREE, Tabletop


class Fork(Exception):
    """The rules want one more die than has been chosen."""


class ForkingDice(ScriptedDice):
    def roll(self, sides):
        if self.script is not None and not self.script:
            raise Fork(sides)
        return super().roll(sides)


def chance(happens, faces=()):
    table = Tabletop()
    table.dice = ForkingDice()
    try:
        return Fraction(bool(happens(table, faces)))
    except Fork as fork:
        (sides,) = fork.args
    return sum(chance(happens, (*faces, face + 1)) for face in range(sides)) / sides


@pytest.mark.parametrize(
    ("edge", "odds"), [(None, "9/20"), ("advantage", "279/400"), ("disadvantage", "81/400")]
)
def test_a_check_against_10(edge, odds):
    def passes(table, faces):
        table.do(table.hero(), roll_check, "Aura", edge, "", None, dice=faces)
        return table.told("passed")

    assert chance(passes) == Fraction(odds)


@pytest.mark.parametrize(("physical", "odds"), [(13, "7/20"), (14, "2/5")])
def test_a_level_1_warrior_hits_a_goblin(physical, odds):
    def hits(table, faces):
        warrior = table.hero(physical=physical, weapon="sword")
        begin(table)
        attack(table, warrior, dice=faces)
        return table.told("hit")

    assert chance(hits) == Fraction(odds)


def test_that_warrior_kills_a_fresh_goblin_in_one_swing():
    def kills(table, faces):
        warrior = table.hero(weapon="sword")
        table.do(REFEREE, start.start, "goblin", "monsters", manual=True, dice=faces[:1])
        attack(table, warrior, dice=faces[1:])
        return table.told("slain")

    assert chance(kills) == Fraction(91, 400)


@pytest.mark.parametrize(
    ("monster", "odds"), [("goblin", "9/10"), ("basilisk", "2/5"), ("chimera", "1/10")]
)
def test_a_monster_breaks_on_morale(monster, odds):
    def breaks(table, faces):
        table.hero(), table.hero("thief")
        begin(table, monster)[0].hp = 10
        skip(table, dice=faces)
        return table.told("fled")

    assert chance(breaks) == Fraction(odds)


@pytest.mark.parametrize(("monster", "level"), [("goblin", 3), ("ogre", 6)])
def test_the_level_at_which_a_warrior_first_attacks_twice(monster, level):
    def attacks(level):
        table = Tabletop()
        warrior = table.hero(level=level)
        begin(table, monster, hp=100)
        attack(table, warrior, dice=None)
        return len(blows(table))

    assert [attacks(each) for each in range(1, 9)] == [1] * (level - 1) + [2] * (9 - level)


@pytest.mark.parametrize(("gp", "load", "feet"), [(250, 20, 20), (199, 19, 40)])
def test_too_much_to_carry_halves_movement(table, gp, load, feet):
    hero = table.hero(physical=9, gear={"torch": 18}, purse=gp * 100)
    assert (load_of(hero), capacity_of(hero), speed(table.game(), hero)) == (load, 19, feet)
