"""Each settlement event, branch by branch. The terms of trade have tests of their own."""

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers
from heartseeker.rules.quests import close_quest
from heartseeker.rules.referee.timekeeping import pass_time
from heartseeker.rules.state.campaign import Quest
from heartseeker.rules.trade.buying import buy
from heartseeker.rules.visit.course import leave
from heartseeker_cogs.ui.phrases import sentence
from tests.support.events import numbers_in
from tests.support.markets import BLACK, GP, SKULL, WHITE
from tests.support.tabletop import REFEREE
from tests.support.visits import FALLEN, choose, may_trade, question, visit, wounded

FULL, HURT = 20, 5

# The type, the face, the event, then: whether hp return, and whether the unfallen and the fallen
# may trade. Spells return in all of these.
QUIET_ARRIVALS = [
    (1, 4, "The Black Pig", True, True, True),
    (1, 5, "Exotic Booty", True, False, True),
    (2, 1, "Uninhabited", True, False, False),
    (2, 2, "Smugglers' Lair", True, True, True),
    (2, 3, "Gaunt Peasants", False, True, True),
    (2, 5, "They Don't Know What They've Got", True, True, True),
    (2, 6, "The Chosen Ones", True, True, True),
    (3, 2, "Night Horrors", True, False, True),
    (3, 4, "Sentries", True, True, True),
    (4, 2, "Suspicious Locals", True, False, False),
    (4, 3, "Watering Hole", True, True, True),
    (4, 4, "Encamped Army", True, True, True),
    (4, 5, "Hospitality", True, True, True),
    (4, 6, "Welcome Security", True, True, True),
    (5, 2, "Rumours", True, True, False),
    (5, 3, "Ships from the South", True, True, False),
    (5, 4, "News from the New World", True, True, False),
    (5, 5, "Prosperous City", True, True, False),
    (5, 6, "Guild Summons", True, True, False),
    (6, 1, "Outlawed", True, False, False),
    (6, 2, "Famine", False, False, False),
    (6, 3, "Limited Trading Hours", True, True, False),
    (6, 4, "Market Day", True, True, False),
    (6, 5, "Hero's Welcome", True, True, False),
]


@pytest.mark.parametrize("fallen", [False, True])
@pytest.mark.parametrize(("place", "face", "name", "heals", "pure", "wicked"), QUIET_ARRIVALS)
def test_a_quiet_arrival(table, place, face, name, heals, pure, wicked, fallen):
    wizard = wounded(table, "wizard", spirit=FALLEN if fallen else 8)
    visit(table, dice=[place, face])
    assert table.told("settlement_event_began")[0].title == name
    assert table.dice.sides == [6, 6]
    assert table.told("settlement_reached") and table.told("event_terms")
    assert wizard.hp == (FULL if heals else HURT)
    assert bool(table.told("nobody_healed")) != heals
    assert wizard.castings == ["arcane shot", "sleep"]
    trades = wicked if fallen else pure
    assert may_trade(table, wizard) == trades
    assert bool(table.told("market_opened")) == trades


@pytest.mark.parametrize(
    ("place", "face", "name"),
    [
        (1, 1, "Keelhaul"),
        (1, 2, "Black Spot"),
        (1, 3, "Kidnapped"),
        (1, 6, "Pirate King"),
        (2, 4, "Wary of Strangers"),
        (3, 1, "Resident Evil"),
        (3, 3, "Closed Gates"),
        (3, 5, "Plea for Help"),
        (3, 6, "Sacrificial Hoard"),
        (4, 1, "Attack"),
        (5, 1, "Press Ganged"),
        (6, 6, "Royal Favour"),
    ],
)
def test_the_other_events_are_in_their_places(table, place, face, name):
    table.hero(hp=100)
    visit(table, str(face), str(place))
    assert table.told("settlement_event_began")[0].title == name


def test_every_event_of_the_table_has_a_scene_and_terms():
    events = [event for event in standard().events.all() if event.number]
    assert len(events) == 36
    assert [event.name for event in events if not event.text or not event.terms] == []


def test_keelhaul_hurts_the_unfallen_and_heals_the_fallen(table):
    unlucky = wounded(table, "wizard", "Unlucky", level=3)
    lucky = wounded(table, name="Lucky")
    pirate = wounded(table, "wizard", "Pirate", spirit=FALLEN)
    visit(table, "Keelhaul")
    choose(table, unlucky, "Go in")
    choose(table, lucky, "Go in", dice=[BLACK, WHITE])
    assert (unlucky.hp, lucky.hp, pirate.hp) == (HURT - 3, HURT, FULL)
    assert (len(unlucky.castings), len(pirate.castings)) == (0, 2)


def test_keelhaul_never_takes_the_last_hit_point(table):
    hero = wounded(table, level=9)
    visit(table, "Keelhaul", dice=[BLACK])
    assert hero.hp == 1


def test_the_black_spot_goes_to_the_lowest_and_ties_roll_again(table):
    heroes = [wounded(table, "wizard", name) for name in ("Ada", "Bea", "Cy")]
    visit(table, "Black Spot", dice=[2, 5, 2, 4, 4, 6, 3])
    assert ["cursed" in hero.conditions for hero in heroes] == [False, False, True]
    assert (table.dice.sides, len(table.told("lot_drawn"))) == ([6] * 7, 7)
    assert len(heroes[2].castings) == 2, "the curse comes after the night's rest"


def test_the_kidnapped_lose_everything_but_the_stash(table):
    hero = wounded(table, weapon="sword", armour="plate", shield="shield", purse=99 * GP)
    table.campaign.stash.purse, table.campaign.stash.gear = 7, {"rope": 1}
    visit(table, "Kidnapped", dice=[BLACK])
    assert (hero.purse, hero.gear, hero.weapon, hero.armour, hero.shield) == (0, {}, "", "", "")
    assert (table.campaign.stash.purse, table.campaign.stash.gear) == (7, {"rope": 1})
    assert hero.hp == FULL
    assert question(table) is None


def test_a_white_shield_may_take_a_follower(table):
    ada, bea, cy, di = (table.hero(name=name) for name in ("Ada", "Bea", "Cy", "Di"))
    visit(table, "Kidnapped", dice=[WHITE, SKULL, 5, WHITE])
    with pytest.raises(Refusal, match="somebody else"):
        choose(table, bea, "Scout")
    choose(table, ada, "Halberdier", dice=[7])
    choose(table, cy, "Halberdier", dice=[2])
    choose(table, di, "Nobody", dice=[])
    followers = [(f.name, f.hp, f.leader) for hero in (ada, bea, cy, di) for f in hero.followers]
    assert [each[1:] for each in followers] == [(7, ada.id), (2, cy.id)]
    (first, kind), (second, same_kind) = (each[0].split(" the ") for each in followers)
    assert first != second and kind == same_kind == "Halberdier"


@pytest.mark.parametrize(
    ("event", "answer", "alignment"),
    [
        ("Pirate King", "Accept", "neutral"),
        ("Pirate King", "Decline", "evil"),
        ("Plea for Help", "Accept", "good"),
        ("Plea for Help", "Decline", "evil"),
    ],
)
def test_a_quest_on_arrival_decides_the_alignment(table, event, answer, alignment):
    hero = wounded(table)
    visit(table, event, dice=[])
    assert hero.hp == HURT
    choose(table, hero, answer, dice=[])
    assert (table.visit.alignment, hero.hp) == (alignment, FULL)
    assert may_trade(table, hero) == (answer == "Accept")
    assert len(table.campaign.world.quests) == (answer == "Accept")


def test_the_fallen_cannot_trade_in_a_village_that_they_promise_to_free(table):
    hero = table.hero(spirit=FALLEN)
    visit(table, "Plea for Help")
    choose(table, hero, "Accept")
    assert table.told("market_barred")[0].cause == "corrupt"


@pytest.mark.parametrize("face", [1, 2, 3, 4])
@pytest.mark.parametrize("outcome", ["done", "failed"])
def test_the_pirate_kings_plunder_spares_the_party_the_first_three_results(table, outcome, face):
    hero = table.hero()
    visit(table, "Pirate King")
    choose(table, hero, "Accept")
    table.do(REFEREE, leave)
    table.do(REFEREE, close_quest, "bring the pirate", outcome)
    visit(table, str(face), "Pirates")
    spared = outcome == "done" and face <= 3
    assert bool(table.told("spared_by_protection")) == spared
    assert bool(table.visit.event) != spared


@pytest.mark.parametrize(("face", "trades"), [(SKULL, True), (WHITE, True), (BLACK, False)])
def test_wary_strangers_roll_one_die_for_the_party(table, face, trades):
    hero, _ = wounded(table), table.hero("thief")
    visit(table, "Wary of Strangers", dice=[face])
    assert (may_trade(table, hero), hero.hp) == (trades, FULL)


def test_the_chosen_ones_each_pick_a_gift(table):
    warrior, thief, cleric = table.hero(), table.hero("thief"), table.hero("cleric")
    visit(table, "The Chosen Ones")
    choose(table, warrior, "Accept")
    choose(table, thief, "Accept")
    assert table.visit.alignment == "neutral"
    assert "healing potion" not in [choice.key for choice in question(table).choices]
    choose(table, warrior, "Spear")
    table.do(REFEREE, leave, dice=[])
    assert (warrior.gear, thief.gear, cleric.gear) == ({"spear": 1}, {"longbow": 1}, {"plate": 1})
    assert (warrior.weapon, cleric.armour) == ("spear", "plate")
    assert table.campaign.world.quests == [Quest("Kill the beast that haunts the hamlet")]


def test_the_chosen_ones_who_decline_get_nothing(table):
    hero = table.hero()
    visit(table, "The Chosen Ones")
    choose(table, hero, "Decline")
    assert (hero.gear, table.campaign.world.quests, question(table)) == ({}, [], None)


def test_closed_gates_give_one_d3_of_body_points(table):
    novice, veteran = wounded(table, "wizard"), wounded(table, level=4)
    nearly_well = table.hero("thief", level=3, hp=9, max_hp=10)
    visit(table, "Closed Gates", dice=[2])
    assert (novice.hp, veteran.hp, nearly_well.hp) == (HURT + 2, HURT + 8, 10)
    assert len(novice.castings) == 2
    assert table.told("market_shut")


HOARD_DICE = [1, 9, 9, 4, 30, 45]


def test_a_hoard_that_is_taken_goes_to_the_stash_and_the_referee_is_told(table):
    ada, bea = wounded(table, spirit=FALLEN), table.hero("thief", spirit=FALLEN)
    visit(table, "Sacrificial Hoard", dice=HOARD_DICE)
    assert (ada.hp, may_trade(table, ada)) == (FULL, False)
    choose(table, ada, "Take it")
    assert sentence(question(table).question).endswith(" Cloth, Sword, Sword, Fire Flask, 75 gp.")
    stash = table.campaign.stash
    stash.purse = 5 * GP
    choose(table, bea, "Take it", dice=[])
    assert (stash.gear, stash.purse) == ({"cloth": 1, "sword": 2, "fire flask": 1}, 80 * GP)
    assert (ada.xp, bea.xp) == (37, 37)
    assert [note.audience for note in table.told("note")] == ["referee"]


def test_a_tied_vote_leaves_the_hoard(table):
    ada, bea = table.hero(), table.hero("thief")
    visit(table, "Sacrificial Hoard", dice=HOARD_DICE)
    choose(table, ada, "Take it")
    choose(table, bea, "Leave it")
    assert (table.campaign.stash.gear, table.campaign.stash.purse, ada.xp) == ({}, 0, 0)
    assert not table.told("note")


def test_a_full_stash_does_not_stop_the_visit(table):
    hero = table.hero()
    table.campaign.stash.gear = {f"curio {n}": 1 for n in range(999)} | {"sword": 1}
    visit(table, "Sacrificial Hoard", dice=HOARD_DICE)
    choose(table, hero, "Take it")
    assert [event.item for event in table.told("no_room_for")] == ["Cloth", "Fire Flask"]
    assert table.campaign.stash.gear["sword"] == 3


def test_each_may_enlist_but_only_once(table):
    keen, wary, silent = (table.hero(name=name) for name in ("Keen", "Wary", "Silent"))
    visit(table, "Encamped Army")
    keen.purse = 5
    choose(table, keen, "Enlist")
    assert question(table).question.pay == table.told("money_awarded")[0].coins == 500 * GP
    choose(table, wary, "Decline")
    table.do(REFEREE, leave)
    assert (keen.purse, keen.xp, [*keen.conditions]) == (500 * GP + 5, 0, ["enlisted"])
    assert [(hero.purse, hero.conditions) for hero in (wary, silent)] == [(0, {})] * 2
    visit(table, "Encamped Army")
    assert question(table).asked == [wary.id, silent.id]


def test_the_enlisted_have_no_vote_and_no_gift(table):
    soldier, civilian = table.hero(conditions={"enlisted": 0}), table.hero("thief")
    visit(table, "The Chosen Ones")
    choose(table, civilian, "Accept")
    table.do(REFEREE, leave)
    assert (len(soldier.gear), len(civilian.gear)) == (0, 1)


@pytest.mark.parametrize("event", ["Pirate King", "News from the New World"])
def test_a_party_of_soldiers_is_offered_no_quest(table, event):
    table.hero(conditions={"enlisted": 0})
    visit(table, event)
    assert table.told("bound_by_enlistment")
    assert (question(table), table.visit.open) == (None, True)


def test_welcome_security_pays_and_gives_no_xp(table):
    heroes = [table.hero(purse=5), table.hero("thief")]
    visit(table, "Welcome Security", dice=[])
    assert [hero.purse for hero in heroes] == [5, 0], "the gift comes after trade"
    table.do(REFEREE, leave)
    assert [(hero.purse, hero.xp) for hero in heroes] == [(250 * GP + 5, 0), (250 * GP, 0)]
    assert [event.coins for event in table.told("money_awarded")] == [250 * GP] * 2


def test_each_pays_the_press_gang_or_goes_to_sea(table):
    payer = wounded(table, name="Payer", purse=50 * GP)
    sailor = wounded(table, name="Sailor", purse=80 * GP)
    visit(table, "Press Ganged", dice=[])
    assert (len(question(table).choices), question(table).question.fee) == (2, 50 * GP)
    choose(table, payer, "Pay 50 gp")
    assert [numbers_in(event)[1] for event in table.events] == [50 * GP, 0]
    choose(table, sailor, "Go to sea")
    assert table.told("taken_to_sea")
    assert (payer.purse, payer.hp, payer.in_play) == (0, FULL, True)
    assert (sailor.purse, sailor.hp, [*sailor.conditions]) == (80 * GP, HURT, ["at sea"])
    with pytest.raises(Refusal, match="at sea"):
        table.do(sailor, buy, "rope")


def test_a_companion_may_pay_the_press_gang(table):
    rich, poor = table.hero(name="Rich", purse=120 * GP), table.hero(name="Poor", purse=4999)
    visit(table, "Press Ganged")
    with pytest.raises(Refusal, match="costs 50 gp"):
        choose(table, poor, "Pay 50 gp")
    choose(table, rich, "Pay 50 gp")
    choose(table, rich, "Pay for Poor")
    assert (rich.purse, poor.purse, poor.in_play) == (20 * GP, 4999, True)
    assert table.visit.open


def test_paying_for_oneself_is_left_to_a_companion(table):
    table.hero(name="Rich", purse=120 * GP)
    poor = table.hero(name="Poor")
    visit(table, "Press Ganged")
    with pytest.raises(Refusal, match="for a companion to tap"):
        choose(table, poor, "Pay for Poor")


def test_nobody_is_paid_for_twice(table):
    ada, bea = (table.hero(name=name, purse=200 * GP) for name in ("Ada", "Bea"))
    table.hero(name="Poor")
    visit(table, "Press Ganged")
    choose(table, ada, "Pay for Poor")
    with pytest.raises(Refusal, match="settled already"):
        choose(table, bea, "Pay for Poor")
    assert (ada.purse, bea.purse, question(table).missing) == (150 * GP, 200 * GP, [ada.id, bea.id])


def test_at_the_deadline_those_who_can_pay_the_press_gang(table):
    rich, poor = table.hero(name="Rich", purse=120 * GP), table.hero(name="Poor")
    visit(table, "Press Ganged")
    table.wait(48)
    assert (rich.purse, rich.in_play, [*poor.conditions]) == (70 * GP, True, ["at sea"])


def test_the_visit_ends_when_everyone_is_at_sea(table):
    hero = table.hero()
    visit(table, "Press Ganged")
    choose(table, hero, "Go to sea")
    assert table.told("visit_emptied")
    assert (table.visit, table.campaign.prompts) == (None, [])


def test_passage_costs_each_300_and_opens_one_quest(table):
    ada, bea, cy = (table.hero(name=name, purse=300 * GP) for name in ("Ada", "Bea", "Cy"))
    poor = table.hero(name="Poor", purse=299 * GP)
    visit(table, "News from the New World")
    with pytest.raises(Refusal, match="costs 300 gp"):
        choose(table, poor, "Buy passage")
    choose(table, cy, "Decline")
    assert table.campaign.world.quests == []
    choose(table, ada, "Buy passage")
    choose(table, bea, "Buy passage")
    assert question(table).question.fare == table.told("passage_bought")[0].fare == 300 * GP
    table.do(REFEREE, leave)
    assert [hero.purse // GP for hero in (ada, bea, cy, poor)] == [0, 0, 300, 299]
    assert table.campaign.world.quests == [Quest("Explore the far jungles")]


def test_royal_favour_lasts_until_the_next_visit_begins(table):
    hero = wounded(table, level=3)
    visit(table, "Royal Favour", dice=[])
    table.do(REFEREE, leave)
    assert (hero.purse, hero.xp, hero.hp, hero.max_hp) == (250 * GP, 0, FULL + 3, FULL + 3)
    visit(table, "Famine")
    assert (hero.hp, hero.max_hp, hero.conditions) == (FULL, FULL, {})


def test_royal_favour_twice_does_not_stack(table):
    hero = wounded(table, level=3)
    for _ in range(2):
        visit(table, "Royal Favour")
        table.do(REFEREE, leave)
    assert hero.max_hp == FULL + 3


def test_the_referee_settles_a_vote(table):
    table.hero(), table.hero("thief")
    visit(table, "Plea for Help")
    table.do(REFEREE, answers.answer, question(table).id, "accept", answers.EVERYONE)
    assert table.visit.alignment == "good"


@pytest.mark.parametrize("fate", ["at sea", "captured"])
def test_time_alone_frees_nobody_from_the_sea_or_the_horde(table, fate):
    hero = table.hero(hp=1)
    visit(table, "Press Ganged" if fate == "at sea" else "Resident Evil")
    table.wait(48, dice=[] if fate == "at sea" else [20, 20, 6, 20])
    table.do(REFEREE, pass_time, days=30)
    assert [*hero.conditions] == [fate]
