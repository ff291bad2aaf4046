import pytest

from heartseeker.rules.events.creatures import Passed
from heartseeker.rules.events.posts import Rolled
from heartseeker.rules.events.referee import RefereeDamaged
from heartseeker.rules.events.values import Roll, Trial
from heartseeker.rules.fight.start import start
from heartseeker.rules.fight.turns import attack
from heartseeker.rules.rolls.luck import luck_of
from tests.support.tabletop import REFEREE


def rolled(who, roll):
    return Rolled(1, "", who, rolls=(roll,))


def passed(who, roll):
    return Passed(who, Trial("Aura"), 10, roll)


def percentile(table, told, sides, faces):
    hero = table.hero()
    [luck] = luck_of([hero], [told(hero.who, Roll(sides, faces, sum(faces)))])
    return luck.percentile


def test_each_face_once_is_exactly_fair(table):
    assert percentile(table, rolled, 20, list(range(1, 21))) == 0.5


def test_high_is_lucky_except_when_rolling_under(table):
    # Twelve d6 have a mean of 42 and a variance of 35, so 48 is 1.014 deviations up.
    assert percentile(table, rolled, 6, [4] * 12) == pytest.approx(0.8448, abs=1e-4)
    assert percentile(table, passed, 6, [4] * 12) == pytest.approx(0.1552, abs=1e-4)


def test_a_few_dice_are_not_judged(table):
    assert percentile(table, rolled, 20, [20] * 9) is None


def test_dice_that_a_character_did_not_roll_or_that_cannot_vary_are_not_luck(table):
    hero = table.hero()
    events = [
        RefereeDamaged(hero.who, 6, rolls=(Roll(6, [6], 6),)),
        rolled(hero.who, Roll(1, [1], 1)),
        rolled(None, Roll(6, [6], 6)),
    ]
    assert luck_of([hero], events) == []


def test_damage_is_the_luck_of_whoever_dealt_it(table):
    hero = table.hero(weapon="sword", hp=30)
    table.do(REFEREE, start, "ogre", "monsters", dice=[8, 8, 8, 8])
    table.do(hero, attack, dice=[20, 10, 19, 1])
    assert len(table.told("damaged")) == 2
    [luck] = luck_of([hero], table.events)
    assert (luck.dice, luck.d20s) == (2, {20: 1})
    assert luck.lead == pytest.approx(9.5 / 33.25**0.5 + 4.5 / 8.25**0.5)


def test_ten_dice_are_judged_and_the_busiest_comes_first(table):
    idle, busy = table.hero(), table.hero("thief")
    events = [
        rolled(who, Roll(2, faces, sum(faces)))
        for who, faces in [(None, [2]), (idle.who, [2]), (busy.who, [1] * 5), (busy.who, [2] * 5)]
    ]
    judged = [(luck.name, luck.percentile) for luck in luck_of([idle, busy], events)]
    assert judged == [("Thief", 0.5), ("Warrior", None)]
