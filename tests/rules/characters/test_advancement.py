import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.characters.advancement import level_up
from tests.support.events import numbers_in

NO_RISE = [1, 1, 1]


def test_a_score_rises_only_on_a_roll_above_it_and_hp_rise_together(table):
    hero = table.hero(xp=2000, hp=4, max_hp=9)
    table.do(hero, level_up, dice=[11, 10, 9, 7])
    assert hero.scores == {"Physical": 11, "Mental": 10, "Aura": 10}
    assert (hero.level, hero.hp, hero.max_hp, hero.xp) == (2, 11, 16, 2000)
    assert table.dice.sides == [20, 20, 20, 10]
    assert list(map(numbers_in, table.events)) == [
        ("level_gained", 2),
        ("score_rose", 11),
        ("score_stayed", 10),
        ("score_stayed", 10),
        ("hp_gained", 7),
        ("health", 11, 16),
    ]


@pytest.mark.parametrize(
    ("spent", "xp", "level", "left"),
    [(False, 3999, 2, 3999), (False, 6000, 4, 6000), (True, 5999, 2, 3999), (True, 6000, 3, 0)],
)
def test_several_levels_at_once_under_either_house_rule(table, spent, xp, level, left):
    table.campaign.world.house_rules.xp_is_spent = spent
    hero = table.hero(xp=xp)
    table.do(hero, level_up, dice=[*NO_RISE, 5] * (level - 1))
    assert (hero.level, hero.xp, hero.max_hp) == (level, left, 10 + 5 * (level - 1))


def test_level_9_is_the_last_to_roll_for_hp(table):
    hero = table.hero("wizard", level=8, xp=20_000)
    table.do(hero, level_up, dice=[*NO_RISE, 4, *NO_RISE, *NO_RISE])
    assert (hero.level, hero.max_hp) == (11, 10 + 4 + 2 + 2)
    assert table.told("hp_gained")[0].rolls[0].sides == 4


def test_level_100_is_the_last(table):
    hero = table.hero(level=99, xp=10**7)
    table.do(hero, level_up, dice=NO_RISE)
    with pytest.raises(Refusal, match="level 100, which is the limit"):
        table.do(hero, level_up, dice=[])


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [({"xp": 1999}, "level 2 takes 2,000"), ({"xp": 2000, "conditions": {"dead": 0}}, "dead")],
)
def test_no_level_without_the_xp_or_after_death(table, sheet, cause):
    with pytest.raises(Refusal, match=cause):
        table.do(table.hero(**sheet), level_up, dice=[])


@pytest.mark.parametrize(("may_prepare", "castings"), [(True, ["mending hands"]), (False, [])])
def test_a_new_casting_waits_for_morning_once_the_day_has_begun(table, may_prepare, castings):
    hero = table.hero("cleric", xp=2000, may_prepare=may_prepare)
    table.do(hero, level_up)
    assert hero.castings == castings
    assert [(e.castings, e.from_morning) for e in table.told("more_castings")] == [
        (1, not may_prepare)
    ]


def test_mental_rising_past_13_offers_a_language(table):
    table.do(table.hero(mental=13, xp=2000), level_up, dice=[1, 14, 1, 1])
    assert table.told("languages_to_choose")[0].count == 1
