"""Every event's trade. Expected money comes from the settlement table, not from our data."""

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.content.settlements import Gamble, Terms
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers
from heartseeker.rules.creatures.inventory import MOST_DIFFERENT_THINGS
from heartseeker.rules.state.campaign import Invention
from heartseeker.rules.state.creatures import Stance
from heartseeker.rules.state.questions import Offer
from heartseeker.rules.trade.buying import buy
from heartseeker.rules.trade.handing import Goods, give
from heartseeker.rules.trade.opening import close_trade
from heartseeker.rules.trade.selling import sell
from tests.support.markets import BLACK, GP, SKULL, WHITE, arrive

PURSE = 1000 * GP
FALLEN = 4

# What plate (list 60 gp) costs, and what chain (list 40 gp) fetches. None is a refusal.
UNUSUAL_PRICES = {
    "Uninhabited": (None, None),
    "Gaunt Peasants": (120, None),
    "Resident Evil": (None, None),
    "Closed Gates": (None, None),
    "Sacrificial Hoard": (None, None),
    "Attack": (None, None),
    "Suspicious Locals": (None, None),
    "Watering Hole": (60, None),
    "Hospitality": (30, 20),
    "Prosperous City": (120, 80),
    "Outlawed": (None, None),
    "Famine": (None, None),
    "Hero's Welcome": (60, 80),
}
SELL_EXOTIC_GOODS = {"Exotic Booty", "Smugglers' Lair", "News from the New World"}
DIE_TO_BUY = {"Smugglers' Lair", "They Don't Know What They've Got", "Rumours", "Hero's Welcome"}
ONE_TRY = "They Don't Know What They've Got"
EVENTS = [event.name for event in standard().events.all()]


@pytest.fixture
def ann(table):
    return table.hero("warrior", "Ann", purse=PURSE, level=3, gear={"chain": 2})


@pytest.fixture
def bob(table):
    return table.hero("thief", "Bob", purse=PURSE, gear={"chain": 2})


def gain(table, hero, rule, *named, dice=()):
    """The gp that one deal adds to a purse."""
    before = hero.purse
    table.do(hero, rule, *named, dice=dice)
    told = [event.coins for event in table.told("purse_holds")]
    assert told == [hero.purse] * (hero.purse != before)
    return (hero.purse - before) / GP


def refused(table, hero, rule, *named, because=None):
    """With no die rolled, and no change."""
    before = repr(table.campaign)
    with pytest.raises(Refusal, match=because):
        table.do(hero, rule, *named, dice=[])
    assert repr(table.campaign) == before


def offers(table):
    return [prompt for prompt in table.campaign.prompts if isinstance(prompt.body, Offer)]


def welcome(table, event):
    """Arrives with a party of the kind that the place trades with."""
    arrive(table.game(), event)
    for hero in table.game().party:
        hero.spirit = FALLEN if table.visit.alignment == "evil" else 5


@pytest.mark.parametrize("event", EVENTS)
def test_each_events_prices(table, ann, bob, event):
    welcome(table, event)
    cost, proceeds = UNUSUAL_PRICES.get(event, (60, 20))
    if cost is None:
        refused(table, ann, buy, "plate", because="no trade here")
    else:
        table.do(ann, buy, "plate", dice=[SKULL] * (event in DIE_TO_BUY))
        if event == ONE_TRY:
            table.answer(ann, "buy")
        assert (ann.purse, ann.gear["plate"]) == (PURSE - cost * GP, 1)
    if proceeds is None:
        refused(table, bob, sell, "chain", because="no trade here|no selling here")
    else:
        assert gain(table, bob, sell, "chain", dice=[SKULL] * (event == "Rumours")) == proceeds


@pytest.mark.parametrize("event", EVENTS)
def test_where_rare_goods_are_sold(table, ann, event):
    welcome(table, event)
    refused(table, ann, buy, "ring of warding")
    if event in SELL_EXOTIC_GOODS:
        assert gain(table, ann, buy, "keen blade", dice=[SKULL] * (event in DIE_TO_BUY)) == -200
    else:
        refused(table, ann, buy, "keen blade")


@pytest.mark.parametrize(
    ("alignment", "spirits", "trades"),
    [
        ("good", (5, 9), True),
        ("good", (5, FALLEN), False),
        ("neutral", (5, FALLEN), True),
        ("evil", (FALLEN, 5), False),
        ("evil", (FALLEN, FALLEN), True),
    ],
)
def test_one_of_the_wrong_kind_stops_trade_for_all(table, ann, bob, alignment, spirits, trades):
    arrive(table.game(), "Market Day", alignment=alignment)
    ann.spirit, bob.spirit = spirits
    if trades:
        assert gain(table, ann, buy, "rope") == -1
    else:
        refused(table, ann, buy, "rope", because="Bob is .*corrupt, which stops trade for all")
        refused(table, ann, sell, "chain", because="stops trade for all")


def test_the_rest_trade_while_the_wrong_kind_waits_outside(table, ann, bob):
    bob.spirit = FALLEN
    arrive(table.game(), "Market Day", inside=[ann])
    assert gain(table, ann, buy, "rope") == -1
    refused(table, bob, buy, "rope", because="waiting outside")


def test_one_taken_to_sea_neither_trades_nor_stops_trade(table, ann, bob):
    arrive(table.game(), "Press Ganged")
    bob.spirit, bob.conditions = FALLEN, {"at sea": 0}
    assert gain(table, ann, buy, "rope") == -1
    refused(table, bob, sell, "chain", because="at sea")


def test_no_trade_before_arrival_in_a_fight_or_while_down(table, ann):
    arrive(table.game(), "Market Day")
    table.visit.open = False
    refused(table, ann, buy, "rope", because="once the party has arrived")
    ann.stance = Stance()
    refused(table, ann, buy, "rope", because="in a fight")
    ann.hp = 0
    refused(table, ann, buy, "rope", because="unconscious")


def test_goods_bought_here_fetch_no_more_than_was_paid_and_older_ones_are_not_capped(
    table, ann, bob
):
    arrive(table.game(), "Hero's Welcome")
    assert gain(table, ann, buy, "chain", dice=[WHITE]) == -20
    assert gain(table, ann, buy, "chain") == -40
    assert gain(table, bob, sell, "chain") == 80
    table.do(ann, give, "Bob", Goods("chain"))
    ann.gear["chain"], bob.gear["chain"] = 3, 1
    assert gain(table, bob, sell, "chain") == 20
    assert gain(table, ann, sell, "chain", 3) == 80 + 80 + 40
    assert table.told("sold")[0].under_usual == 40 * GP, "what the cap took off"


def test_treasure_fetches_its_value_whatever_the_rate(table, ann):
    table.campaign.stash.inventions["pearl"] = Invention("Pearl", 77 * GP)
    ann.gear["pearl"] = 3
    for event in ["Market Day", "Prosperous City", "Guild Summons"]:
        arrive(table.game(), event)
        assert gain(table, ann, sell, "pearl") == 77


@pytest.mark.parametrize(("rate", "copper"), [(0.29, 29), (0.999, 99), (0, 0)])
def test_prices_round_down_to_the_copper(table, ann, rate, copper):
    arrive(table.game(), "Market Day")
    table.visit.terms = Terms(buy_rate=rate)
    table.do(ann, buy, "rope", 2)
    assert ann.purse == PURSE - 2 * copper


@pytest.mark.parametrize("first", [(buy, "rope"), (sell, "chain")])
def test_limited_hours_allow_each_one_item_in_all(table, ann, bob, first):
    arrive(table.game(), "Limited Trading Hours")
    refused(table, ann, *first, 2, because="one item only")
    table.do(ann, *first)
    refused(table, ann, buy, "rope", because="their one deal")
    refused(table, ann, sell, "chain", because="their one deal")
    assert gain(table, bob, buy, "rope") == -1


@pytest.mark.parametrize("event", sorted(DIE_TO_BUY))
def test_no_die_is_rolled_for_a_deal_that_could_not_happen(table, ann, event):
    arrive(table.game(), event)
    refused(table, ann, buy, "rope", 2, because="one item")
    refused(table, ann, sell, "axe")
    ann.purse = 30 * GP - 1
    refused(table, ann, buy, "plate", because="costs")
    ann.gear = {f"thing {number}": 1 for number in range(MOST_DIFFERENT_THINGS)}
    refused(table, ann, buy, "rope", because="1,000 different things")


@pytest.mark.parametrize("face", [1, 2, 3, 4, 5])
def test_smugglers_sell_on_until_a_black_shield(table, ann, bob, face):
    arrive(table.game(), "Smugglers' Lair")
    assert gain(table, ann, buy, "antidote", dice=[face]) == -50
    assert ann.hp == 10
    assert gain(table, ann, buy, "rope", dice=[BLACK]) == -1
    assert (ann.gear["rope"], ann.hp) == (1, 7)
    refused(table, bob, buy, "rope", because="Nothing is on sale")
    assert gain(table, bob, sell, "chain", 2) == 40
    assert standard().events[fold("Smugglers' Lair")].trade.buy


@pytest.mark.parametrize("face", [4, 5])
def test_one_try_and_a_white_shield_buys_at_half(table, ann, bob, face):
    arrive(table.game(), ONE_TRY)
    ann.purse = 30 * GP
    assert gain(table, ann, buy, "plate", dice=[face]) == -30
    assert not offers(table)
    refused(table, ann, buy, "torch", because="their one try")
    assert gain(table, ann, sell, "chain", 2) == 40
    assert gain(table, bob, buy, "rope", dice=[face]) == -0.5


@pytest.mark.parametrize("face", [3, BLACK])
@pytest.mark.parametrize(("answer", "cost"), [("buy", 60), ("decline", 0)])
def test_one_try_and_any_other_face_is_an_offer(table, ann, face, answer, cost):
    arrive(table.game(), ONE_TRY)
    assert gain(table, ann, buy, "plate", dice=[face]) == 0
    assert offers(table)[0].question.price == 60 * GP
    table.answer(ann, answer, dice=[])
    assert (ann.purse, "plate" in ann.gear) == (PURSE - cost * GP, bool(cost))
    assert not offers(table)
    refused(table, ann, buy, "torch", because="their one try")


def test_one_try_is_spent_on_what_they_cannot_afford_in_full(table, ann):
    arrive(table.game(), ONE_TRY)
    ann.purse = 59 * GP
    assert gain(table, ann, buy, "plate", dice=[SKULL]) == 0
    assert table.told("price_out_of_reach") and not offers(table)
    refused(table, ann, buy, "torch", because="their one try")


def test_an_offer_needs_the_money_still_and_is_declined_by_default(table, ann):
    arrive(table.game(), ONE_TRY)
    table.do(ann, buy, "plate", dice=[SKULL])
    ann.purse = 1
    refused(table, ann, answers.answer, offers(table)[0].id, "buy", because="costs 60 gp")
    answers.settle_by_default(table.game(), offers(table)[0])
    assert (ann.purse, offers(table), "plate" in ann.gear) == (1, [], False)


def test_leaving_withdraws_open_offers(table, ann):
    arrive(table.game(), ONE_TRY)
    table.do(ann, buy, "plate", dice=[SKULL])
    close_trade(table.game(), table.visit)
    assert not offers(table)


@pytest.mark.parametrize("deal", [(buy, "rope"), (sell, "chain")])
def test_rumours_end_one_characters_trade_on_a_black_shield(table, ann, bob, deal):
    arrive(table.game(), "Rumours")
    refused(table, ann, *deal, 2, because="one item at a time")
    assert gain(table, ann, *deal, dice=[BLACK]) == 0
    assert ann.gear == {"chain": 2}
    refused(table, ann, buy, "rope", because="shunned")
    refused(table, ann, sell, "chain", because="shunned")
    assert gain(table, bob, *deal, dice=[WHITE]) == (-1 if deal[0] is buy else 20)


@pytest.mark.parametrize(("face", "cost"), [(SKULL, 60), (WHITE, 30), (BLACK, 60)])
def test_heroes_roll_on_their_first_purchase_only(table, ann, bob, face, cost):
    arrive(table.game(), "Hero's Welcome")
    assert gain(table, ann, sell, "chain") == 80
    assert gain(table, ann, buy, "plate", dice=[face]) == -cost
    assert table.told("deal_die_rolled") and bool(table.told("price_halved")) == (face == WHITE)
    assert gain(table, ann, buy, "rope", 5) == -5
    assert gain(table, bob, buy, "shield", dice=[WHITE]) == -5


def test_a_hero_who_needed_the_white_shield_has_used_the_die(table, ann):
    arrive(table.game(), "Hero's Welcome")
    ann.purse = 30 * GP
    assert gain(table, ann, buy, "plate", dice=[SKULL]) == 0
    assert gain(table, ann, buy, "rope") == -1


def test_a_packs_terms_may_halve_a_sale(table, ann):
    arrive(table.game(), "Market Day")
    gamble = Gamble(face="skull", outcome="half price", on_sales=True)
    table.visit.terms = Terms(gamble=gamble)
    assert gain(table, ann, sell, "chain", dice=[SKULL]) == 10


def test_selling_an_exotic_item_at_the_summons_joins_the_guild(table, ann):
    ann.gear |= {"ring of warding": 1, "antidote": 2}
    arrive(table.game(), "Guild Summons")
    assert gain(table, ann, sell, "ring") == 1000
    assert "guild member" not in ann.conditions
    assert gain(table, ann, sell, "antidote", dice=[12]) == 100
    assert gain(table, ann, sell, "antidote") == 100
    assert gain(table, ann, buy, "plate") == -48
    close_trade(table.game(), table.visit)
    assert "guild member" in ann.conditions


def test_an_exotic_sale_elsewhere_is_at_half_and_joins_nothing(table, ann):
    ann.gear["antidote"] = 1
    arrive(table.game(), "Market Day")
    assert gain(table, ann, sell, "antidote") == 25
    assert not ann.conditions


def test_members_inside_who_sell_nothing_exotic_at_a_summons_are_dropped(table, ann, bob):
    cat = table.hero("cleric", "Cat")
    ann.gear["antidote"] = 1
    for hero in (ann, bob, cat):
        hero.conditions["guild member"] = 0
    with table.dice.showing([10, 20]):
        arrive(table.game(), "Guild Summons", inside=[ann, bob])
    gain(table, ann, sell, "antidote")
    close_trade(table.game(), table.visit)
    assert ["guild member" in hero.conditions for hero in (ann, bob, cat)] == [True, False, True]


def test_a_discount_comes_off_each_item_and_stops_at_half_list(table, ann, bob):
    ann.conditions["guild member"] = 0
    with table.dice.showing([45]):
        arrive(table.game(), "Market Day")
    assert table.dice.sides == [100]
    assert gain(table, ann, buy, "plate") == -30
    assert table.told("bought")[0].discount == 30 * GP, "what the discount took off"
    assert gain(table, ann, buy, "lantern", 4) == -4 * 5
    assert gain(table, ann, buy, "plate") == -30
    assert gain(table, bob, buy, "plate") == -60
    close_trade(table.game(), table.visit)
    assert "guild member" in ann.conditions


@pytest.mark.parametrize(("event", "faces"), [("Prosperous City", [100]), ("Hospitality", [])])
def test_a_discount_counts_from_the_list_price_not_the_asking_price(table, ann, event, faces):
    ann.conditions["guild member"] = 0
    with table.dice.showing(faces):  # at half price already, no discount is announced
        arrive(table.game(), event)
    assert gain(table, ann, buy, "plate") == -30
    assert gain(table, ann, sell, "plate") == 30


@pytest.mark.parametrize("event", ["Exotic Booty", "Outlawed"])
def test_no_discount_is_rolled_in_evil_places_or_where_nothing_is_sold(table, ann, event):
    ann.conditions["guild member"] = 0
    with table.dice.showing([]):
        arrive(table.game(), event)
    assert not table.visit.discounts


@pytest.mark.parametrize("event", ["Market Day", "Prosperous City", "Rumours"])
def test_a_good_settlement_that_trades_lifts_a_curse_for_100_gp(table, ann, bob, event):
    ann.conditions["cursed"], bob.spirit = 0, FALLEN
    arrive(table.game(), event)
    assert gain(table, ann, buy, "curse") == -100
    assert not ann.conditions


def test_a_curse_needs_a_good_place_that_is_open_and_the_fee(table, ann):
    ann.conditions["cursed"] = 0
    arrive(table.game(), "Hospitality")
    refused(table, ann, buy, "lift curse", because="good settlement")
    arrive(table.game(), "Market Day")
    ann.purse = 99 * GP
    refused(table, ann, buy, "lift curse", because="costs 100 gp")
    table.visit.open = False
    refused(table, ann, buy, "lift curse", because="once the party has arrived")


def test_what_was_owned_before_is_sold_first(table, ann, bob):
    arrive(table.game(), "Hero's Welcome")
    gain(table, ann, buy, "chain", dice=[SKULL]), gain(table, bob, buy, "chain", dice=[WHITE])
    ann.gear["chain"] = 3
    assert [gain(table, ann, sell, "chain") for _ in range(3)] == [80, 80, 40]


def test_a_sale_does_not_spend_the_one_try_and_the_try_is_for_one_item(table, ann):
    arrive(table.game(), ONE_TRY)
    assert gain(table, ann, sell, "chain") == 20
    assert gain(table, ann, buy, "plate", dice=[WHITE]) == -30
    table.visit.terms, table.visit.gambled = Terms(limit="one try"), []
    refused(table, ann, buy, "rope", 2, because="one item only")
    assert gain(table, ann, buy, "rope") == -1


def test_no_die_is_rolled_on_half_the_price_where_it_cannot_halve_it(table, ann):
    arrive(table.game(), "Rumours")
    ann.purse = 59 * GP
    refused(table, ann, buy, "plate", because="costs 60 gp")


def test_an_open_offer_cannot_be_taken_once_trade_is_barred(table, ann):
    arrive(table.game(), ONE_TRY)
    table.do(ann, buy, "plate", dice=[SKULL])
    ann.stance = Stance()
    refused(table, ann, answers.answer, offers(table)[0].id, "buy", because="in a fight")


def test_a_member_who_is_expelled_loses_the_discount_and_rolls_no_second_one(table, ann):
    ann.conditions["guild member"], ann.gear["antidote"] = 0, 1
    with table.dice.showing([10]):
        arrive(table.game(), "Guild Summons")
    del ann.conditions["guild member"]
    assert gain(table, ann, buy, "plate") == -60
    assert gain(table, ann, sell, "antidote", dice=[]) == 100
    assert gain(table, ann, buy, "plate") == -50
