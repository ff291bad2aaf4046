"""Lead on, time, light, doors, traps, features, loot and the goal."""

import pytest

from heartseeker.rules.adventure import by_hand, routes, tending
from heartseeker.rules.adventure.mapping import seen_by_party
from heartseeker.rules.asking.scenes import set_scene
from heartseeker.rules.fight import powers
from heartseeker.rules.referee.timekeeping import pass_time
from heartseeker.rules.state.creatures import Deed
from heartseeker.rules.trade.kit import buy_kit
from tests.support.adventures import decision, dungeon, facts, offered, set_out, tap, trip
from tests.support.tabletop import REFEREE

ALTAR = 'features = [{ name = "Altar", choices = [{ label = "Pray" }] }]'
TRAP = 'trap = { name = "Darts", damage = "d6" }'


@pytest.fixture
def ann(table):
    return table.hero("warrior", "Ann", gear={"torch": 5, "rations": 1})


def behind(door, more=""):
    return dungeon(f'exits = [{{ to = 2, door = "{door}"{more} }}]', ALTAR)


def entered(table):
    return [event.room for event in table.told("room_entered")]


def test_lead_on_passes_through_empty_rooms_until_there_is_a_choice(table, ann):
    set_out(table, dungeon("", "", "", ALTAR, ""))
    tap(table, ann, "Lead on", dice=[])
    assert entered(table) == ["Room 2", "Room 3", "Room 4"]
    assert offered(table)[:3] == ["Lead on", "Pray", "Search"]


def test_it_stops_early_for_somebody_badly_hurt(table, ann):
    ann.hp = 5
    set_out(table, dungeon("", "corridor = true", "", "", ""))
    tap(table, ann, "Lead on")
    assert trip(table).room.name == "Room 3" and table.told("halted_early")[0].hurt == ann.who


def test_an_overloaded_party_takes_twice_as_long(table, ann):
    set_out(table, dungeon(*[""] * 7))
    ann.gear["rope"] = 50
    tap(table, ann, "Lead on")
    slow = trip(table).adventure
    feet = sum(30 + 10 * len(ways[-1].exit.path) for ways in trip(table).dungeon.ways[:-1])
    assert slow.rounds * 120 + slow.feet == 2 * feet
    assert table.campaign.world.minutes == 10 * slow.rounds


def test_torches_burn_down_and_then_checks_have_disadvantage(table, ann):
    ann.gear["torch"] = 2
    set_out(table, dungeon("", ""))
    table.do(REFEREE, pass_time, 6)
    assert [lit.is_last for lit in table.told("light_lit")] == [False]
    table.do(REFEREE, pass_time, 6)
    assert table.told("light_lit")[0].is_last and table.told("light_gone")
    tap(table, ann, "Search", dice=[2, 15])
    assert table.told("search_failed")


def test_a_lantern_burns_oil_and_a_wizard_burns_nothing(table, ann):
    ann.gear |= {"lantern": 1, "oil": 1}
    set_out(table, dungeon("", ""))
    table.do(REFEREE, pass_time, 23)
    assert (ann.light, ann.gear["torch"], "oil" in ann.gear) == (1, 5, False)
    table.do(table.hero("wizard"), lambda game: None)
    table.do(REFEREE, pass_time, 50)
    assert ann.gear["torch"] == 5


def test_monsters_wander_on_a_one_every_third_round(table, ann):
    set_out(table, dungeon("", "", wandering=[{"who": "goblin", "mood": "friendly"}]))
    tap(table, ann, "Search", dice=[20])
    tap(table, ann, "Search", dice=[20])
    tap(table, ann, "Search", dice=[20, 1, 4])
    assert table.told("monsters_met")[0].wandering


def test_a_key_opens_its_door(table, ann):
    written = dungeon('loot = { keys = "Iron Key" }, exits = [{ to = 2, door = "locked", keys = "iron key" }]', ALTAR)  # noqa: E501 # fmt: skip
    set_out(table, written)
    tap(table, ann, "Lead on", dice=[])
    assert entered(table) == ["Room 2"]


def test_a_thief_tries_a_lock_unasked(table):
    thief = table.hero("thief", gear={"torch": 5})
    set_out(table, behind("locked"))
    tap(table, thief, "Lead on", dice=[18, 9])
    assert table.told("door_opened")[0].how == "picked" and entered(table) == ["Room 2"]


def test_a_door_that_holds_can_be_broken_down_when_no_other_way_is_left(table, ann):
    set_out(table, behind("stuck"))
    tap(table, ann, "Lead on", dice=[])
    tap(table, ann, "Force", dice=[10])
    assert offered(table)[0].startswith("Break down")
    tap(table, ann, "Break down", dice=[])
    assert entered(table) == ["Room 2"] and table.campaign.world.minutes == 70


def test_a_barred_door_opens_from_its_own_side(table, ann):
    set_out(table, behind("barred"))
    tap(table, ann, "Lead on", dice=[])
    assert entered(table) == ["Room 2"]


@pytest.mark.parametrize("by_button", [True, False])
def test_unlock_opens_a_door(table, by_button):
    wizard = table.hero("wizard", castings=["unlock"])
    set_out(table, behind("locked"))
    tap(table, wizard, "Lead on")
    if by_button:
        tap(table, wizard, "Cast Unlock")
    else:
        table.do(wizard, powers.invoke, wizard, Deed("cast", thing="unlock"))
        tap(table, wizard, "Lead on")
    assert entered(table) == ["Room 2"] and not wizard.castings


def test_a_secret_door_is_on_no_map_until_a_search_finds_it(table, ann):
    set_out(table, behind("secret"))
    now = trip(table)
    assert not seen_by_party(now.dungeon, now.site, 0).exits and "Lead on" not in offered(table)
    tap(table, ann, "Search", dice=[9])
    seen = seen_by_party(now.dungeon, now.site, 0)
    assert len(seen.rooms) == 1 and [(e.door, e.path) for e in seen.exits] == [("secret", ())]


def test_a_missed_trap_never_takes_the_last_hit_point(table, ann):
    ann.hp = ann.max_hp = 4
    set_out(table, dungeon("", TRAP))
    tap(table, ann, "Lead on", dice=[10, 10, 6])
    assert ann.hp == 1


def test_a_noticed_trap_is_a_choice(table, ann):
    set_out(table, dungeon("", TRAP, ALTAR))
    tap(table, ann, "Lead on", dice=[9])
    assert offered(table) == ["Edge around it", "Disarm it", "Back off", "Head home"]
    tap(table, ann, "Edge around", dice=[])
    assert table.campaign.world.minutes == 30 and ann.hp == 10


@pytest.mark.parametrize(("face", "hp", "xp"), [(9, 10, 500), (10, 7, 0)])
def test_a_features_check_picks_its_steps(table, ann, face, hp, xp):
    choice = (
        '{ label = "Pray", check = "Aura", steps = { step = "win" }, '
        'failure_steps = { step = "harm", damage = "d4" } }'
    )
    set_out(table, dungeon(f'features = [{{ name = "Altar", choices = [{choice}] }}]'))
    tap(table, ann, "Pray (Aura)", dice=[face] + [3] * (face == 10))
    assert (ann.hp, ann.xp) == (hp, xp) and "Pray (Aura)" not in offered(table)


def test_loot_is_shared_and_carried_and_gives_xp(table, ann):
    bob = table.hero("warrior", "Bob", physical=15)
    set_out(table, dungeon('loot = { gp = 101, valuables = { name = "Ruby", gp = 99 } }'))
    assert (ann.purse, bob.purse, ann.xp, bob.gear) == (5100, 5000, 100, {"ruby": 1})


def test_with_no_goal_the_party_wins_by_exploring_all_that_is_not_secret(table, ann):
    set_out(table, dungeon("", 'exits = [{ to = 3, door = "secret" }]', "", goal=None))
    tap(table, ann, "Lead on")
    assert ann.xp == 500 and offered(table)[0] == "Head home"


def test_healing_needs_nobodys_agreement(table, ann):
    cleric = table.hero("cleric", castings=["mending hands"], gear={"healing potion": 1})
    ann.hp = 2
    set_out(table, dungeon("", ""))
    table.do(cleric, tending.tend, decision(table).id, dice=[5])
    assert (ann.hp, cleric.castings, cleric.gear) == (7, [], {"healing potion": 1})


def test_scenes_run_by_hand_burn_light_and_bring_wandering_monsters(table, ann):
    table.do(REFEREE, by_hand.start_clock, "d4 goblins; a lost child")
    for dice in ([], [], [1, 2]):
        table.do(REFEREE, set_scene, "A cave.", dice=dice)
    [rolled] = table.told("wanderers_rolled")
    assert (rolled.result, rolled.audience) == ("a lost child", "referee")
    assert (ann.light, ann.gear["torch"], table.campaign.world.minutes) == (3, 4, 30)
    table.do(REFEREE, by_hand.stop_clock)
    table.do(REFEREE, pass_time, 12, dice=[])
    assert facts(table) == ["time_passed"]


def test_somebody_who_sets_out_with_nothing_can_still_buy_the_kit(table):
    hero = table.hero("warrior", purse=10_000)
    set_out(table, dungeon("", ""))
    assert table.told("set_out_empty_handed")
    table.do(hero, buy_kit)
    assert hero.weapon == "sword" and not trip(table).is_dark


def test_lead_on_takes_what_was_found_to_where_it_is_needed(table, ann):
    candle = 'features = [{ name = "Candle", choices = [{ label = "Snuff", needs = "Snuffer" }] }]'
    shelf = 'features = [{ name = "Shelf", choices = [{ label = "Look" }] }]'
    set_out(table, dungeon(candle, shelf, 'loot = { keys = "Snuffer" }'))
    for _ in range(2):
        tap(table, ann, "Lead on")
    trip(table).site.won = False  # with no goal, seeing every room has won it
    assert routes.best_lead(trip(table)).route.room == 0
