"""What every visit has: the gates, the event, rest, the stay and leaving."""

from copy import deepcopy

import pytest

from heartseeker.content.catalogue import Pack, with_packs
from heartseeker.refusal import Refusal
from heartseeker.rules.asking.polls import put_to_vote
from heartseeker.rules.characters.retiring import retire
from heartseeker.rules.creatures.health import inflict
from heartseeker.rules.events.visits import MarketBarred
from heartseeker.rules.referee.awards import award
from heartseeker.rules.state.creatures import Monster
from heartseeker.rules.trade.buying import buy
from heartseeker.rules.visit.arriving import begin_visit
from heartseeker.rules.visit.course import leave, tap_leave
from heartseeker_cogs.ui.phrases import sentence
from tests.support.markets import GP
from tests.support.tabletop import REFEREE
from tests.support.visits import FALLEN, choose, may_trade, question, say_done, visit, wounded


def add_events(table, *events):
    table.catalogue = with_packs([Pack.model_validate({"event": events})], [])


def follow(table, hero, hp=1):
    scout = Monster(
        id=table.game().new_id(), name="Scout", hp=hp, max_hp=8, kind="scout", hit_dice=1
    )
    scout.leader = hero.id
    hero.followers.append(scout)
    return scout


@pytest.mark.parametrize(
    ("place", "event", "dice", "found"),
    [
        (None, None, [6, 4], "market day"),
        ("IMPERIAL", None, [2], "famine"),
        (" 6 ", "2", [], "famine"),
        (None, "2", [4], "suspicious locals"),
        (None, "hero’s welcome", [], "heros welcome"),
        ("Border Town · 4, neutral", "Hospitality · Border Town 5", [], "hospitality"),
        ("city", "f", [], "famine"),
        ("town", "s", [], "suspicious locals"),
        ("city", "None", [], ""),
        (None, "none", [6], ""),
    ],
)
def test_the_referee_names_or_rolls_the_type_and_the_event(table, place, event, dice, found):
    table.hero()
    visit(table, event, place, dice)
    assert table.visit.event == found


@pytest.mark.parametrize(
    ("place", "event", "reason"),
    [
        ("7", None, "from 1 to 6"),
        ("-1", None, "from 1 to 6"),
        (None, "0", "from 1 to 6"),
        ("Atlantis", None, "no type of settlement"),
        (None, "Famin day", "no settlement event"),
        (None, "S", "could be"),
        ("hamlet", "Famine", "of the Imperial City"),
    ],
)
def test_a_wrong_name_rolls_and_changes_nothing(table, place, event, reason):
    table.hero()
    before = deepcopy(table.campaign)
    with pytest.raises(Refusal, match=reason):
        visit(table, event, place, dice=[])
    assert table.campaign == before


def test_a_visit_needs_a_referee_a_party_and_no_other_visit(table):
    with pytest.raises(Refusal, match="Nobody is in play"):
        visit(table, dice=[])
    hero = table.hero()
    with pytest.raises(Refusal, match="referee"):
        table.do(hero, begin_visit, dice=[])
    with pytest.raises(Refusal, match="not in a settlement"):
        table.do(REFEREE, leave)
    visit(table, "Market Day")
    with pytest.raises(Refusal, match="still in the Imperial City"):
        visit(table, dice=[])
    with pytest.raises(Refusal, match="referee"):
        table.do(hero, leave)


def test_a_visit_ends_outfitting_and_marks_the_place(table):
    hero = table.hero(outfit={"sword": 1})
    visit(table, "Market Day")
    world = table.campaign.world
    assert (hero.outfit, world.adventuring, world.place) == (None, True, "Imperial City")
    table.do(REFEREE, leave)
    assert (world.place, table.visit, table.campaign.prompts) == ("", None, [])


@pytest.mark.parametrize(("place", "asked"), [("city", 1), ("haunt", 0), ("town", None)])
def test_only_the_wrong_kind_in_a_mixed_party_are_asked_and_before_the_roll(table, place, asked):
    heroes = [table.hero(), table.hero("thief", spirit=FALLEN)]
    visit(table, place=place, dice=[2] if asked is None else [])
    if asked is None:
        assert question(table) is None
    else:
        assert question(table).asked == [heroes[asked].id]
        assert not table.told("settlement_event_began")


def test_one_who_waits_outside_misses_the_rest_and_the_event(table):
    knight, rogue = wounded(table), wounded(table, "thief", spirit=FALLEN)
    visit(table, place="city")
    table.wait(48, dice=[6])
    assert (may_trade(table, knight), may_trade(table, rogue)) == (True, False)
    table.do(REFEREE, leave)
    assert [(hero.hp, hero.purse) for hero in (knight, rogue)] == [(21, 250 * GP), (5, 0)]


def test_one_who_goes_in_heals_and_stops_trade_for_all(table):
    knight, rogue = table.hero(), wounded(table, "thief", spirit=FALLEN)
    visit(table, "Market Day")
    choose(table, rogue, "Go in")
    assert (rogue.hp, may_trade(table, knight)) == (20, False)
    assert table.told("market_barred") == [MarketBarred("corrupt", rogue.who)]


@pytest.mark.parametrize(
    ("event", "dice", "hp"), [("Market Day", [], 8), ("Famine", [], 1), ("Closed Gates", [3], 4)]
)
def test_followers_heal_with_their_leader(table, event, dice, hp):
    scout = follow(table, wounded(table, level=2))
    visit(table, event, dice=dice)
    assert scout.hp == hp


def test_the_unconscious_wake_and_those_out_of_play_are_left_alone(table):
    down = table.hero(hp=0, max_hp=8)
    captive = wounded(table, "thief", conditions={"captured": 0})
    visit(table, "Market Day")
    assert (down.hp, captive.hp) == (8, 5)


def test_the_cursed_regain_no_mind_until_the_curse_is_lifted(table):
    wizard = wounded(table, "wizard", purse=100 * GP, conditions={"cursed": 0})
    visit(table, "Market Day")
    assert (wizard.hp, wizard.castings) == (20, [])
    assert table.told("curse_can_be_lifted")[0].price == 100 * GP
    table.do(wizard, buy, "lift curse")
    table.do(REFEREE, leave)
    visit(table, "Outlawed")
    assert len(wizard.castings) == 2


def test_leaving_a_summons_without_a_sale_ends_membership(table):
    member = table.hero(conditions={"guild member": 0})
    visit(table, "Guild Summons", dice=[40])
    assert table.visit.discounts == {member.id: 40 * GP}
    table.do(REFEREE, leave)
    assert member.conditions == {}


def test_the_referee_is_pinged_when_the_last_is_done_and_the_shop_stays_open(table):
    ada, bea = table.hero(), table.hero("thief")
    visit(table, "Market Day")
    say_done(table, ada)
    assert not table.told("ready_to_leave")
    say_done(table, bea)
    assert table.told("ready_to_leave")[0].pings == (REFEREE,)
    assert may_trade(table, ada)


def test_the_referee_is_not_told_to_leave_while_a_question_is_open(table):
    hero = table.hero()
    visit(table, "Encamped Army")
    say_done(table, hero)
    assert not table.told("ready_to_leave")
    table.answer(hero, "decline")
    assert [event.pings for event in table.told("ready_to_leave")] == [(REFEREE,)]


def test_leaving_during_arrival_settles_it_by_default(table):
    knight = wounded(table, purse=60 * GP)
    table.hero("thief", spirit=FALLEN)
    visit(table, "Press Ganged")
    table.do(REFEREE, leave, dice=[])
    assert (knight.purse, knight.hp) == (10 * GP, 20)
    assert (table.visit, table.campaign.prompts) == (None, [])
    assert not table.told("market_opened")


def test_an_old_leave_button_does_not_end_the_next_visit(table):
    table.hero()
    visit(table, "Market Day")
    first = table.visit.id
    table.do(REFEREE, tap_leave, first)
    visit(table, "Market Day")
    with pytest.raises(Refusal, match="already set out"):
        table.do(REFEREE, tap_leave, first)


@pytest.mark.parametrize(
    "event", ["Market Day", "Press Ganged", "Pirate King", "Resident Evil", "Sacrificial Hoard"]
)
@pytest.mark.parametrize("way", ["retires", "dies"])
def test_the_visit_ends_with_its_last_visitor(table, event, way):
    hero = table.hero()
    visit(table, event)
    if way == "retires":
        table.do(hero, retire)
    else:
        table.do(REFEREE, inflict, hero, "dead")
    assert (table.visit, table.campaign.prompts) == (None, [])


def test_a_character_made_in_mid_visit_takes_no_part_in_it(table):
    old = table.hero(purse=50 * GP)
    visit(table, "Press Ganged")
    new = table.hero("thief", outfit={})
    choose(table, old, "Pay 50 gp")
    table.do(REFEREE, leave)
    assert (new.in_play, new.outfit) == (True, {})


def test_a_packs_event_replaces_its_number_or_is_run_only_by_name(table):
    hero = table.hero()
    add_events(
        table,
        {"name": "Coronation", "settlement": "Imperial City", "number": 4},
        {"name": "Lottery", "settlement": "Imperial City", "after": [{"step": "pay", "gp": 3}]},
    )
    found = []
    for event, dice in [(None, [4]), ("Market Day", []), ("Lottery", [])]:
        visit(table, event, "city", dice)
        found.append(table.visit.event)
        table.do(REFEREE, leave)
    assert found == ["coronation", "market day", "lottery"]
    assert hero.purse == 3 * GP


def test_a_question_on_the_way_out_is_still_asked(table):
    hero = table.hero(purse=9 * GP)
    toll = {"step": "press gang", "gp": 2}
    add_events(table, {"name": "Toll", "settlement": "Border Town", "leaving": [toll]})
    visit(table, "Toll")
    table.do(REFEREE, leave)
    assert (question(table).asked, may_trade(table, hero)) == ([hero.id], False)
    table.do(REFEREE, leave)
    assert (hero.purse, table.visit) == (7 * GP, None)


def test_a_visit_takes_only_those_who_can_read_its_channel(table):
    present, absent = table.hero(), table.hero("thief")
    table.meet_in(table.channel, without=[absent])
    visit(table, "Market Day")
    assert table.visit.characters == [present.id]


def test_the_referees_party_is_those_who_went_in(table):
    knight, rogue = table.hero(), table.hero("thief", spirit=FALLEN)
    visit(table, "Market Day")
    assert "if anybody corrupt goes in" in sentence(question(table).question)
    choose(table, rogue, "Wait outside")
    assert table.told("waits_outside")
    table.do(REFEREE, award, 100)
    assert (knight.xp, rogue.xp) == (100, 0)


def test_a_statue_of_the_wrong_kind_stays_outside_and_another_closes_no_shop(table):
    table.hero(name="Statue", conditions={"petrified": 0}), table.hero()
    table.hero("thief", spirit=FALLEN, conditions={"petrified": 0})
    visit(table, "Market Day")
    assert table.told("waits_outside") and table.told("market_opened")


def test_the_referee_hears_once_that_all_are_done_and_the_button_leaves(table):
    hero = table.hero()
    visit(table, "Encamped Army")
    choose(table, hero, "Decline")
    assert not table.told("ready_to_leave")
    say_done(table, hero)
    [ready] = table.told("ready_to_leave")
    with pytest.raises(Refusal, match="referee"):
        table.do(hero, tap_leave, ready.visit)
    table.campaign.world.place = "The Old Road"
    table.do(REFEREE, tap_leave, ready.visit)
    assert [event.fact for event in table.events] == ["visit_ended"]
    assert table.campaign.world.place == "The Old Road"
    with pytest.raises(Refusal, match="already set out"):
        table.do(REFEREE, tap_leave, ready.visit)


def test_one_who_says_done_with_a_question_open_is_shown_it_again(table):
    answered, silent = table.hero(), table.hero("thief")
    visit(table, "Encamped Army")
    choose(table, answered, "Decline")
    for hero, shown in [(answered, []), (silent, [question(table).id])]:
        say_done(table, hero)
        assert [event.prompt for event in table.told("asked")] == shown


def test_leaving_a_settlement_closes_none_of_the_referees_own_questions(table):
    table.hero()
    visit(table, "Market Day")
    table.do(REFEREE, put_to_vote, "North?")
    table.do(REFEREE, leave)
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["poll"]


def test_a_second_tap_on_leave_does_not_skip_a_question_on_the_way_out(table):
    table.hero(purse=9 * GP)
    toll = {"step": "press gang", "gp": 2}
    add_events(table, {"name": "Toll", "settlement": "Border Town", "leaving": [toll]})
    visit(table, "Toll")
    table.do(REFEREE, tap_leave, table.visit.id)
    with pytest.raises(Refusal, match="already set out"):
        table.do(REFEREE, tap_leave, table.visit.id)
