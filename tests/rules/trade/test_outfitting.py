import pytest

from heartseeker.content.catalogue import standard
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.modifiers import armour_class, cannot_use, is_overloaded
from heartseeker.rules.state.campaign import Invention
from heartseeker.rules.trade.buying import buy
from heartseeker.rules.trade.handing import Goods, give
from heartseeker.rules.trade.kit import buy_kit
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.selling import sell
from tests.support.events import numbers_in
from tests.support.markets import GP, arrive


@pytest.fixture
def hero(table):
    return table.hero(purse=100 * GP, outfit={})


def test_a_new_character_buys_at_list_price(table, hero):
    table.do(hero, buy, "torch", 3, dice=[])
    assert (hero.purse, hero.gear) == (100 * GP - 30, {"torch": 3})


def test_what_was_bought_is_returned_at_list_and_the_rest_sells_at_half(table, hero):
    hero.gear["sword"] = 1
    table.do(hero, buy, "sword")
    table.do(hero, sell, "sword", 2)
    assert hero.purse == 100 * GP + 350
    assert hero.outfit == {}


def test_a_purchase_is_returned_only_once(table, hero):
    table.do(hero, buy, "sword")
    table.do(hero, sell, "sword")
    hero.gear["sword"] = 1
    table.do(hero, sell, "sword")
    assert hero.purse == 100 * GP + 350


def test_treasure_sells_for_its_value(table, hero):
    table.campaign.stash.inventions["jade idol"] = Invention("Jade Idol", 1234)
    hero.gear["jade idol"] = 1
    table.do(hero, sell, "idol")
    assert hero.purse == 100 * GP + 1234


def test_a_latecomer_buys_and_returns_but_sells_nothing_else(table, hero):
    table.campaign.world.adventuring = True
    hero.gear["plate"] = 1
    table.do(hero, buy, "axe")
    table.do(hero, sell, "axe")
    with pytest.raises(Refusal, match="takes back only what Warrior bought"):
        table.do(hero, sell, "plate")
    assert hero.purse == 100 * GP


def test_there_is_no_shop_on_the_road(table):
    table.campaign.world.adventuring = True
    veteran = table.hero(purse=100 * GP, weapon="sword")
    for rule, *named in [(buy, "rope"), (sell, "sword"), (buy_kit,)]:
        with pytest.raises(Refusal, match=r"no shop out here|too late for a kit"):
            table.do(veteran, rule, *named)


def test_a_latecomers_goods_cannot_be_sold_dear_in_the_same_visit(table):
    veteran = table.hero("thief")
    arrive(table.game(), "Prosperous City")
    latecomer = table.hero(purse=60 * GP, outfit={})
    table.do(latecomer, buy, "plate")
    table.do(latecomer, give, "Thief", Goods("plate"))
    table.do(veteran, sell, "plate")
    assert (latecomer.purse, veteran.purse) == (0, 60 * GP)


@pytest.mark.parametrize(
    ("item", "quantity", "cause"),
    [
        ("plate", 2, "2 × Plate costs 120 gp, and Warrior has 100 gp"),
        ("sord", 1, "Did you mean Sword"),
        ("s", 1, "could be"),
        ("antidote", 1, "exotic"),
        ("scroll of sleep", 1, "never on sale"),
        ("torch", 0, "from 1 to 1,000"),
        ("torch", -1, "from 1 to 1,000"),
        ("torch", 1001, "from 1 to 1,000"),
        ("lift curse", 1, "not cursed"),
    ],
)
def test_a_bad_purchase_names_its_cause(table, hero, item, quantity, cause):
    with pytest.raises(Refusal, match=cause):
        table.do(hero, buy, item, quantity)
    assert (hero.purse, hero.gear) == (100 * GP, {})


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        (" POTION ", "healing potion"),
        ("torches", "torch"),
        ("Axes", "axe"),
        ("leather armor", "leather"),
        ("chainmail", "chain"),
        ("long-bow", "longbow"),
    ],
)
def test_goods_are_found_by_the_names_people_use(table, hero, typed, key):
    table.do(hero, buy, typed)
    assert hero.gear == {key: 1}
    table.do(hero, sell, typed)
    assert hero.gear == {}


def test_an_exact_name_never_sells_something_else(table, hero):
    hero.gear["studded leather"] = 1
    with pytest.raises(Refusal, match="has no Leather"):
        table.do(hero, sell, "leather")


def test_buying_fills_empty_slots_and_betters_armour(table, hero):
    for item in ["leather", "chain", "cloth", "shield", "sword", "axe"]:
        table.do(hero, buy, item)
    assert (hero.armour, hero.shield, hero.weapon) == ("chain", "shield", "sword")


def test_what_the_class_cannot_use_is_only_carried(table):
    cleric = table.hero("cleric", purse=7 * GP)
    table.do(cleric, buy, "sword")
    assert (cleric.gear, cleric.weapon) == ({"sword": 1}, "")
    assert table.told("carried_unusable")[0].kinds_allowed == ("blunt",)


def test_a_bow_without_arrows_is_pointed_out(table, hero):
    table.do(hero, buy, "bow")
    assert table.told("ammunition_lacking")
    table.do(hero, buy, "arrows")
    table.do(hero, buy, "longbow")
    assert not table.told("ammunition_lacking")


def test_the_purchase_that_overloads_says_so(table, hero):
    hero.purse = 10 * GP
    table.do(hero, buy, "torch", 20)
    assert not table.told("load_too_heavy")
    table.do(hero, buy, "torch")
    assert table.told("load_too_heavy")[0].load == 21


@pytest.mark.parametrize("calling", standard().classes.offered)
def test_every_starting_purse_buys_a_usable_kit_once(table, calling):
    for gp in range(30, 181, 10):
        hero = table.hero(calling, f"Hero {gp}", physical=3, purse=gp * GP, outfit={})
        table.do(hero, buy_kit, dice=[])
        game = table.game()
        items = [game.item(key) for key in hero.gear]
        assert hero.weapon and hero.armour and not is_overloaded(hero)
        assert not any(cannot_use(game, hero, item) for item in items)
        assert ("bow" in hero.gear) == ("quiver of arrows" in hero.gear)
        assert 0 <= hero.purse == gp * GP - sum(i.price * hero.gear[i.key] for i in items)
        assert hero.gear["rations"] == 3 and (calling == "wizard" or hero.gear["torch"] == 5)
        with pytest.raises(Refusal, match="has all of the kit"):
            table.do(hero, buy_kit)


def test_a_rich_warriors_kit(table, hero):
    table.do(hero, buy_kit)
    assert [*hero.gear] == ["torch", "rations", "sword", "plate", "shield", "sling"]
    assert (hero.purse, armour_class(table.game(), hero)) == (1900, 17)
    assert hero.outfit == hero.gear
    assert [numbers_in(event)[1:] for event in table.events] == [(8100,), (17,), (1900,)]


@pytest.mark.parametrize(("gp", "has_bow"), [(90, False), (91, True)])
def test_the_bow_waits_until_its_quiver_is_covered_too(table, gp, has_bow):
    pathfinder = table.hero("pathfinder", purse=gp * GP, outfit={})
    table.do(pathfinder, buy_kit)
    assert ("bow" in pathfinder.gear) == has_bow


def test_the_kit_skips_what_was_bought_already(table, hero):
    table.do(hero, buy, "chain")
    table.do(hero, buy_kit)
    assert (hero.armour, hero.shield) == ("chain", "shield")
    assert "plate" not in hero.gear


def test_a_latecomer_returns_purchases_one_by_one_and_only_those_still_held(table, hero):
    table.campaign.world.adventuring = True
    table.do(hero, buy, "axe", 3)
    table.do(hero, sell, "axe")
    assert (hero.purse, hero.outfit) == (86 * GP, {"axe": 2})
    hero.gear["axe"] = 1
    assert Market(table.game(), hero).wanted(table.game().item("axe")) == 1


def test_the_helpless_buy_no_kit(table, hero):
    hero.hp = 0
    with pytest.raises(Refusal, match="unconscious"):
        table.do(hero, buy_kit)


def test_the_kit_adds_no_second_quiver_and_keeps_the_weapon_in_hand(table):
    gear = {"quiver of arrows": 1}
    pathfinder = table.hero("pathfinder", purse=180 * GP, outfit={}, gear=gear, weapon="staff")
    table.do(pathfinder, buy_kit)
    assert (gear["bow"], gear["quiver of arrows"], pathfinder.weapon) == (1, 1, "staff")
