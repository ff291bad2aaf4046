"""What the shop's buttons offer, and what a tap on an old one does."""

import pytest

from heartseeker.rules.trade.buying import buy
from heartseeker.rules.trade.curses import LIFT_CURSE
from heartseeker.rules.trade.kit import kit_for
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.selling import sell
from heartseeker.rules.trade.stalls import Stall, tap_deal, tap_equip
from tests.support.fights import refused
from tests.support.markets import GP, arrive


def stall(table, hero, selling=False):
    return Stall(Market(table.game(hero), hero), selling)


@pytest.mark.parametrize(("purse", "offered"), [(2 * GP, True), (2 * GP - 1, False)])
def test_a_button_is_offered_down_to_the_last_copper(table, purse, offered):
    hero = table.hero(purse=purse)
    assert stall(table, hero).allows(table.catalogue.items["rope"], 2) == offered


def test_all_that_is_carried_may_be_sold_and_no_more(table):
    hero, rope = table.hero(gear={"rope": 3}), table.catalogue.items["rope"]
    arrive(table.game(), "Prosperous City")
    assert [stall(table, hero, selling=True).allows(rope, n) for n in (3, 4)] == [True, False]
    refused(table, "3", hero, sell, "rope", 4)


def test_a_curse_is_lifted_once_and_only_for_its_whole_price(table):
    rich, poor = table.hero(purse=LIFT_CURSE.price), table.hero(name="Bea", purse=1)
    tries = [(rich, 1), (rich, 2), (poor, 1)]
    assert [stall(table, h).allows(LIFT_CURSE, n) for h, n in tries] == [True, False, False]


def test_the_outfitter_takes_back_each_thing_once(table):
    hero = table.hero(purse=2 * GP, gear={"rope": 1}, outfit={})
    table.campaign.world.adventuring = True
    table.do(hero, buy, "rope", 2)
    for _ in range(2):
        table.do(hero, sell, "rope")
    assert (hero.purse, hero.outfit) == (2 * GP, {})
    refused(table, "takes back only", hero, sell, "rope")


def test_a_tap_for_what_is_gone_says_so(table):
    hero = table.hero(weapon="axe", purse=GP)
    refused(table, "no longer on offer", hero, tap_deal, hero.id, False, "keen blade", 1, "")
    refused(table, "no longer has that", hero, tap_equip, hero.id, "sword")
    refused(table, "equipped the Axe already", hero, tap_equip, hero.id, "axe")


def test_no_kit_is_offered_once_the_party_has_set_out(table):
    hero = table.hero(purse=200 * GP)
    assert kit_for(table.game(), hero)
    table.campaign.world.adventuring = True
    assert kit_for(table.game(), hero) == []
