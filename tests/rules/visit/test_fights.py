"""Fights that events start, and the visit around them."""

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import wound
from heartseeker.rules.creatures.spawning import spawn
from heartseeker.rules.fight.start import begin_fight, fighters
from heartseeker.rules.fight.turns import attack
from heartseeker.rules.referee.wounds import end_condition
from heartseeker.rules.visit.course import leave
from tests.support.markets import BLACK, GP, SKULL, WHITE
from tests.support.tabletop import REFEREE
from tests.support.visits import FALLEN, choose, may_trade, visit, wounded

PARTY_FIRST = [10, 1]


def strike_down(table, creatures, dice=None):
    table.do(REFEREE, lambda game: [wound(game, each, each.hp) for each in creatures], dice=dice)


def win(table, dice=None):
    strike_down(table, table.fight.monsters, dice)


def lose(table):
    strike_down(table, table.game().party)
    table.answer(REFEREE, "left")


def enemies(table):
    return [monster.kind for monster in table.fight.monsters]


def meet_a_goblin(game):
    goblin = spawn(game, game.catalogue.monsters["goblin"])
    begin_fight(game, fighters(game), [goblin], first="party")


def test_the_border_guard_attacks_first_and_survivors_heal_afterwards(table):
    hero = wounded(table)
    visit(table, "Attack", dice=[2, 8, 15, 3])
    assert (enemies(table), hero.hp) == (["halberdier"], 2)
    win(table)
    assert (hero.hp, hero.xp, may_trade(table, hero)) == (20, 10, False)


def test_the_border_guard_is_as_many_as_the_party(table):
    for name in ("Ada", "Bea", "Cy"):
        table.hero(name=name, hp=50)
    visit(table, "Attack")
    assert len(enemies(table)) == 3


def test_a_party_beaten_on_arrival_does_not_heal(table):
    hero = table.hero(hp=50)
    visit(table, "Attack")
    lose(table)
    assert (hero.hp, table.visit) == (1, None)
    assert table.told("visit_ended_in_defeat")


def test_no_black_shield_brings_no_night_horror(table):
    table.hero(), table.hero("thief")
    visit(table, "Night Horrors", dice=[])
    table.do(REFEREE, leave, dice=[SKULL, WHITE])
    assert (table.visit, table.fight) == (None, None)


def test_each_black_shield_brings_a_night_horror(table):
    for name in ("Ada", "Bea", "Cy"):
        table.hero(name=name)
    visit(table, "Night Horrors")
    table.do(REFEREE, leave, dice=[BLACK, SKULL, BLACK, 2, 8, *[4] * 6, *PARTY_FIRST])
    assert enemies(table) == ["orc", "gargoyle"]
    win(table)
    assert table.visit is None


@pytest.mark.parametrize("won", [True, False])
def test_the_skeletons_yield_an_exotic_item_only_to_winners(table, won):
    table.hero(), table.hero("thief")
    visit(table, "Ships from the South", dice=[])
    table.do(REFEREE, leave, dice=[4, 4, *PARTY_FIRST])
    assert enemies(table) == ["skeleton"] * 2
    win(table, dice=[3]) if won else lose(table)
    assert table.campaign.stash.gear == ({"shadow cloak": 1} if won else {})
    assert table.visit is None


def test_one_who_waits_outside_is_not_in_the_fight(table):
    knight, rogue = table.hero(), table.hero("thief", spirit=FALLEN)
    visit(table, "Ships from the South")
    choose(table, rogue, "Wait outside")
    table.do(REFEREE, leave, dice=[4, *PARTY_FIRST])
    assert (enemies(table), bool(knight.stance), rogue.stance) == (["skeleton"], True, None)


@pytest.mark.parametrize("won", [True, False])
def test_standing_against_the_horde_pays_only_if_it_is_won(table, won):
    hero = wounded(table)
    visit(table, "Resident Evil")
    choose(table, hero, "Stand and fight")
    win(table) if won else lose(table)
    assert (hero.purse, hero.xp) == ((100 * GP, 8 * 20 + 650 + 150) if won else (0, 0))
    assert hero.hp == (20 if won else 1)


def test_no_visit_begins_or_ends_in_a_fight(table):
    table.hero()
    table.do(REFEREE, meet_a_goblin)
    with pytest.raises(Refusal, match="in a fight"):
        visit(table, dice=[])
    win(table)
    visit(table, "Market Day")
    table.do(REFEREE, meet_a_goblin)
    with pytest.raises(Refusal, match="mid-fight"):
        table.do(REFEREE, leave)


def test_a_brawl_that_is_lost_takes_the_open_questions_with_it(table):
    table.hero()
    visit(table, "Encamped Army")
    table.do(REFEREE, meet_a_goblin)
    lose(table)
    assert (table.visit, table.campaign.prompts) == (None, [])


def test_a_vote_that_ends_during_a_brawl_waits_for_it(table):
    hero = table.hero()
    visit(table, "Resident Evil")
    table.do(REFEREE, meet_a_goblin)
    choose(table, hero, "Stand and fight")
    assert enemies(table) == ["goblin"]
    win(table)
    assert len(enemies(table)) == 9


def test_a_follower_fights_in_the_next_fight(table):
    hero = table.hero()
    visit(table, "Kidnapped", dice=[WHITE])
    choose(table, hero, "Scout")
    table.do(REFEREE, leave)
    table.do(REFEREE, meet_a_goblin, dice=[6])
    table.do(hero, attack, dice=[1, 20, 6])
    assert table.told("slain")[0].who.name == "Goblin"


@pytest.mark.parametrize("event", ["Attack", "Resident Evil"])
def test_a_party_that_arrives_unconscious_is_beaten_at_once(table, event):
    hero = table.hero(hp=0, max_hp=5)
    visit(table, event)
    if not table.fight:
        choose(table, hero, "Stand and fight")
    table.answer(REFEREE, "captured")
    assert ([*hero.conditions], table.visit) == (["captured"], None)


def test_the_black_spot_spoils_a_hit_in_a_later_fight(table):
    hero, _ = table.hero(), table.hero("thief")
    visit(table, "Black Spot", dice=[1, 2])
    table.do(REFEREE, leave)
    table.do(REFEREE, meet_a_goblin)
    table.do(hero, attack, dice=[20, 13])
    goblin = table.fight.monsters[0]
    assert goblin.hp == goblin.max_hp


def test_one_at_sea_misses_fights_until_the_referee_brings_them_back(table):
    table.hero(purse=50 * GP)
    sailor = table.hero("thief")
    visit(table, "Press Ganged")
    table.do(REFEREE, leave)
    table.do(REFEREE, meet_a_goblin)
    assert sailor.stance is None
    win(table)
    table.do(REFEREE, end_condition, "Thief", "at sea")
    table.do(REFEREE, meet_a_goblin)
    assert sailor.stance is not None


def test_a_win_pings_nobody_while_the_visit_carries_on(table):
    hero = table.hero(hp=50)
    visit(table, "Attack")
    table.do(hero, lambda game: [wound(game, m, m.hp) for m in game.campaign.fights[0].monsters])
    assert table.told("fight_won")[0].pings == ()

    table.answer(hero, "done")
    table.do(REFEREE, meet_a_goblin)
    table.do(hero, attack, dice=[20, 10])
    assert table.pinged == {REFEREE}


@pytest.mark.parametrize(
    ("event", "pings"), [("Market Day", ()), ("Ships from the South", (REFEREE,))]
)
def test_a_win_pings_the_referee_on_the_way_out_but_not_while_people_shop(table, event, pings):
    hero = table.hero(hp=50)
    visit(table, event)
    table.do(REFEREE, leave if pings else meet_a_goblin)
    table.do(hero, lambda game: [wound(game, m, m.hp) for m in game.campaign.fights[0].monsters])
    assert table.pinged == set(pings)
