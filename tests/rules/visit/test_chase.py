"""Resident Evil. A test character has AC 10, so a zombie hits on 9 and the Daemon Prince on 6."""

from copy import deepcopy

import pytest

from heartseeker.rules.visit.running import count_escapes
from tests.support.markets import GP
from tests.support.visits import choose, may_trade, question, visit

PASS, FAIL = 1, 20
HIT, MISS = 19, 2


def run(table, dice):
    visit(table, "Resident Evil", dice=[])
    table.wait(48, dice=dice)


def test_those_who_get_out_find_gold_gain_xp_and_heal(table):
    heroes = [table.hero(hp=2, max_hp=10), table.hero("thief", hp=0, max_hp=6)]
    run(table, [PASS] * 6)
    assert [(hero.purse, hero.xp, hero.hp) for hero in heroes] == [
        (100 * GP, 150, 10),
        (100 * GP, 150, 6),
    ]
    assert not may_trade(table, heroes[0])


def test_a_zombie_attacks_each_who_fails_and_the_prince_takes_one_in_the_last_round(table):
    table.hero(name="Ada", hp=20), table.hero(name="Bea", hp=20)
    first, second = [FAIL, PASS, HIT, 6], [PASS, FAIL, MISS]
    run(table, [*first, *second, FAIL, FAIL, 2, 9, 1, 6, 8])
    hurt = [(event.who.name, str(event.vitals)) for event in table.told("health")][:3]
    assert hurt == [("Ada", "14/20 hp"), ("Ada", "13/20 hp"), ("Bea", "12/20 hp")]


def test_an_overloaded_runner_has_disadvantage(table):
    table.hero(gear={"rope": 21})
    run(table, [PASS, FAIL, MISS, PASS, PASS, PASS, PASS])
    assert len(table.told("failed")) == 1


@pytest.mark.parametrize("crawls", [True, False])
def test_the_frailest_is_carried_and_the_other_crawls_or_is_captured(table, crawls):
    table.hero(name="Strong", physical=15)
    sturdy = table.hero(name="Sturdy", physical=12, hp=3)
    frail = table.hero(name="Frail", physical=6, hp=3)
    both_fall = [PASS, FAIL, FAIL, HIT, 3, HIT, 3]
    run(table, [*both_fall, *[PASS] * 4, 11 if crawls else 12])
    assert [event.whom for event in table.told("carried_out")] == [frail.who]
    assert (frail.purse, frail.hp) == (100 * GP, 3)
    assert (sturdy.purse, sturdy.xp, sturdy.hp) == ((100 * GP, 150, 3) if crawls else (0, 0, 0))
    assert ("captured" in sturdy.conditions) != crawls


def test_the_visit_ends_when_nobody_gets_out(table):
    hero = table.hero(hp=3)
    run(table, [FAIL, HIT, 3, FAIL])
    assert ([*hero.conditions], hero.purse, table.visit) == (["captured"], 0, None)


def test_one_who_dies_is_not_carried(table):
    table.campaign.world.house_rules.save_or_die = True
    table.hero()
    doomed = table.hero("thief", hp=1)
    run(table, [PASS, FAIL, HIT, 1, FAIL, PASS, PASS])
    assert ([*doomed.conditions], doomed.purse) == (["dead"], 0)


def test_the_party_is_told_the_odds_and_no_die_of_the_campaigns_is_rolled(table):
    hero = table.hero(hp=30)
    before = deepcopy(hero)
    visit(table, "Resident Evil", dice=[])
    odds = question(table).question
    assert (odds.escape, odds.win) == (10, 0)
    assert hero == before
    assert not table.told("chase_began")


def test_the_odds_of_running_are_those_of_the_dice(table):
    """On 1 hp, Physical 1 never passes or saves: only three misses get them out."""
    hero = table.hero(hp=1, physical=1, armour="plate")
    chase = table.catalogue.events["resident evil"].arrival[0]
    escapes = count_escapes(table.game(), chase, [hero], 1000)
    assert escapes / 1000 == pytest.approx(14 / 20 * 14 / 20 * 11 / 20, abs=0.04)


def test_a_party_that_stands_fights_the_whole_horde_and_goes_first(table):
    hero = table.hero()
    visit(table, "Resident Evil")
    choose(table, hero, "Stand and fight")
    fight = table.fight
    assert [monster.kind for monster in fight.monsters] == ["zombie"] * 8 + ["daemon prince"]
    assert (fight.first, fight.surprised, hero.purse) == ("party", None, 0)


def test_even_the_unconscious_regain_3_hp_before_the_first_round(table):
    table.hero(hp=0, max_hp=10)
    run(table, [FAIL, HIT, 2, PASS, PASS])
    assert [str(event.vitals) for event in table.told("health")] == [
        "3/10 hp",
        "1/10 hp",
        "10/10 hp",
    ]
    assert [event.round for event in table.told("chase_round")] == [1, 2, 3]


def test_the_strongest_carries(table):
    frail = table.hero(name="Frail", physical=6, conditions={"petrified": 0})
    table.hero(name="Weak", physical=9)
    strong = table.hero(name="Strong", physical=15)
    run(table, [PASS] * 9)
    assert [(e.who, e.whom) for e in table.told("carried_out")] == [(strong.who, frail.who)]


def test_the_odds_of_running_are_of_everyone_getting_out(table):
    """One carries one, so the second statue, which never saves, is always left behind."""
    statues = [table.hero(name=name, physical=1, conditions={"petrified": 0}) for name in "AB"]
    table.hero(level=30, physical=18, hp=5000)
    visit(table, "Resident Evil")
    odds = question(table).question
    assert (odds.escape, odds.win) == (0, 10)
    assert all(statue.in_play for statue in statues)


def test_one_who_is_carried_out_needs_no_save_at_the_gate(table):
    strong, frail = table.hero(name="Strong", physical=15), table.hero(name="Frail", hp=3)
    run(table, [PASS, FAIL, HIT, 3, *[PASS] * 4])
    assert {(event.who, event.whom) for event in table.told("carries")} == {(strong.who, frail.who)}
    assert not table.told("left_to_the_horde") and not table.told("crawled_out")
