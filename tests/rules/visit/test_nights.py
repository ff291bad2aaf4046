"""What time in a settlement gives, and what its event withholds."""

import pytest

from heartseeker.rules.characters.castings import prepare
from heartseeker.rules.fight.ending import call_off
from heartseeker.rules.quests import add_quest, close_quest
from heartseeker.rules.referee.timekeeping import pass_time
from heartseeker.rules.trade.buying import buy
from heartseeker.rules.trade.handing import Goods, take
from heartseeker.rules.visit.course import leave
from tests.support.fights import refused
from tests.support.markets import GP
from tests.support.tabletop import REFEREE
from tests.support.visits import FALLEN, choose, may_trade, visit, wounded


@pytest.mark.parametrize(
    ("event", "hp", "castings"), [("Market Day", 20, 2), ("Famine", 5, 2), ("Keelhaul", 5, 0)]
)
def test_a_visit_passes_a_night_that_restores_only_what_its_event_allows(
    table, event, hp, castings
):
    wizard = wounded(table, "wizard")
    visit(table, event, dice=[1] * (event == "Keelhaul"))
    assert (table.campaign.world.day, wizard.hp, len(wizard.castings)) == (2, hp, castings)
    table.do(REFEREE, pass_time, days=3)
    assert (wizard.hp, len(wizard.castings)) == (hp, castings)


def test_spells_are_chosen_before_noon(table):
    wizard = table.hero("wizard")
    table.do(REFEREE, pass_time, rounds=35)
    table.do(wizard, prepare, "sleep")
    table.do(REFEREE, pass_time, rounds=1)
    refused(table, "in the morning", wizard, prepare, "unlock")
    table.do(REFEREE, pass_time, days=1, rounds=60)
    refused(table, "in the morning", wizard, prepare, "unlock")


@pytest.mark.parametrize("event", ["Famine", "Outlawed"])
def test_no_curse_is_lifted_where_there_is_no_trade(table, event):
    hero = table.hero(purse=100 * GP, conditions={"cursed": 0})
    visit(table, event)
    refused(table, "Nothing is on sale", hero, buy, "lift curse")


def test_the_kidnapped_cannot_reach_their_stash(table):
    hero, table.campaign.stash.purse = table.hero(), GP
    visit(table, "Kidnapped", dice=[1])
    refused(table, "out of reach", hero, take, Goods(money="1 gp"))


def test_a_fight_that_is_called_off_wins_no_prize(table):
    table.hero(hp=50)
    visit(table, "Ships from Araby")
    table.do(REFEREE, leave)
    table.do(REFEREE, call_off, dice=[])
    assert (table.visit, table.campaign.stash.gear) == (None, {})


@pytest.mark.parametrize("ending", ["done", "failed"])
def test_royal_favour_ends_with_the_next_quest(table, ending):
    hero = table.hero()
    visit(table, "Royal Favour")
    table.do(REFEREE, leave)
    table.do(REFEREE, add_quest, "Find the crown")
    assert hero.max_hp == 11
    table.do(REFEREE, close_quest, "Find the crown", ending)
    assert hero.max_hp == 10


def test_when_a_place_turns_good_the_corrupt_may_step_out_and_the_others_come_in(table):
    knight, rogue = wounded(table), wounded(table, "thief", spirit=FALLEN)
    visit(table, "Plea for Help")
    choose(table, knight, "Wait outside")
    choose(table, rogue, "Accept")
    choose(table, rogue, "Wait outside")
    assert (knight.hp, may_trade(table, knight), rogue.hp) == (20, True, 5)
