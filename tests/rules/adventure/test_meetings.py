"""Monsters, defeat, camps, journeys, going home, and the referee's part."""

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import directing, improvising, starting, tending
from heartseeker.rules.fight.ending import call_off
from heartseeker.rules.referee.wounds import damage
from tests.support.adventures import decision, dungeon, offered, set_out, tap, trip
from tests.support.tabletop import REFEREE

HP, NO_SURPRISE, PARTY_FIRST = [4], [6, 6], [10, 1]


@pytest.fixture
def ann(table):
    return table.hero("warrior", "Ann", purse=3000, gear={"torch": 5, "rations": 1})


def meet(table, hero, details="", dice=(*HP, *NO_SURPRISE, 2)):
    """A goblin guards 10 gp and the goal. By default it is hostile."""
    lair = f'monsters = {{ who = "goblin"{details} }}, loot = 10'
    set_out(table, dungeon("", lair, "", goal={"aim": "Win", "room": 2}))
    tap(table, hero, "Lead on", dice=dice)


def lose(table, hero):
    tap(table, hero, "Fight", dice=PARTY_FIRST)
    table.do(REFEREE, damage.__wrapped__, "party", "50")


def test_monsters_that_do_not_attack_leave_a_choice(table, ann):
    meet(table, ann, ", bribe = 20")
    assert offered(table) == ["Fight", "Talk", "Pay them 20 gp", "Sneak", "Back off", "Head home"]
    tap(table, ann, "Pay", dice=[])
    assert ann.purse == 1000 and table.told("goal_reached")


def test_on_a_reaction_of_one_they_attack(table, ann):
    meet(table, ann, dice=[*HP, *NO_SURPRISE, 1, *PARTY_FIRST])
    assert table.fight and not decision(table)
    table.do(REFEREE, call_off)
    assert (ann.purse, ann.xp) == (4000, 510)


def test_in_the_dark_they_surprise_the_party(table, ann):
    ann.gear = {}
    meet(table, ann, ', mood = "attack"', dice=None)
    assert table.told("surprised") and table.told("surprise_rolled")[0].surprised == "party"


def test_their_own_language_makes_up_for_their_hostility(table):
    goblin = table.hero("wizard", bloodline="goblin")
    meet(table, goblin, ', language = "Goblin", says = "Mind the step."')
    tap(table, goblin, "Talk", dice=[9])
    assert table.told("monsters_won_over")[0].says == "Mind the step."
    assert not goblin.purse and "Attack them" in offered(table)


def test_a_failure_turns_wary_monsters_hostile_and_then_starts_a_fight(table, ann):
    meet(table, ann, dice=[*HP, *NO_SURPRISE, 4])
    tap(table, ann, "Talk", dice=[10])
    assert "Talk" not in offered(table)
    tap(table, ann, "Sneak", dice=[10, *PARTY_FIRST])
    assert table.fight


def test_a_thief_sneaks_with_advantage_and_can_then_surprise_them(table):
    thief = table.hero("thief", gear={"torch": 5})
    meet(table, thief)
    tap(table, thief, "Sneak", dice=[19, 9])
    assert {"Lead on", "Attack by surprise"} <= set(offered(table)) and not thief.xp
    tap(table, thief, "Attack by surprise", dice=[])
    assert table.fight.surprised == "monsters"


def test_monsters_are_still_there_after_backing_off(table, ann):
    meet(table, ann)
    tap(table, ann, "Back off", dice=[])
    tap(table, ann, "Lead on", dice=[])
    assert table.told("monsters_still_there") and offered(table)[0] == "Fight"


@pytest.mark.parametrize(("face", "purse"), [(9, 3000), (10, 0)])
def test_captives_escape_or_wake_outside_robbed(table, ann, face, purse):
    meet(table, ann)
    lose(table, ann)
    table.answer(REFEREE, "captured")
    tap(table, ann, "Break free", dice=[face])
    assert ann.in_play and ann.purse == purse
    assert bool(table.told("adventure_over")) == (not purse)


def test_with_no_referee_a_defeat_waits_for_nobody(table, ann):
    table.campaign.ledger.no_referee = True
    meet(table, ann)
    lose(table, ann)
    assert offered(table)[0] == "Break free (Physical)"


def test_the_adventure_ends_when_all_are_dead(table, ann):
    meet(table, ann)
    lose(table, ann)
    table.answer(REFEREE, "dead")
    assert table.told("adventure_over")[0].dead == (ann.who,)


def test_a_lost_fight_keeps_the_steps_that_waited_for_it(table, ann):
    steps = '[{ step = "fight", monsters = "goblin", surprised = "monsters" }, { step = "win" }]'
    set_out(table, dungeon("", f"arrival = {steps}"))
    tap(table, ann, "Lead on")
    table.do(REFEREE, damage, "party", "50")
    table.answer(REFEREE, "left")
    assert not trip(table).site.won
    tap(table, ann, "Lead on")
    tap(table, ann, "Fight", dice=PARTY_FIRST)
    table.do(REFEREE, call_off)
    assert trip(table).site.won


def test_a_camp_heals_only_those_who_eat(table, ann):
    wizard = table.hero("wizard", owner=ann.owner)
    ann.hp, wizard.hp = 2, 4
    set_out(table, dungeon("", "", wandering=["goblin"]))
    tap(table, ann, "Camp", dice=[2])
    assert (ann.hp, wizard.hp, table.campaign.world.day) == (5, 4, 2)
    assert wizard.castings and table.told("went_hungry")[0].hungry == (wizard.who,)


def test_a_pathfinder_hides_the_camp(table):
    scout = table.hero("pathfinder", gear={"torch": 1})
    set_out(table, dungeon("", "", wandering=["goblin"]))
    tap(table, scout, "Camp", dice=[20, 9])
    assert not table.told("wandering_checked")


def test_each_day_of_a_journey_takes_a_ration_and_a_check(table, ann):
    ann.gear["rations"] = 5
    table.hero("thief", owner=ann.owner)
    set_out(table, dungeon("", "", journey={"days": 2, "encounters": ["goblin"]}), dice=[2, 2])
    assert ann.gear["rations"] == 1 and table.told("room_entered")
    tap(table, ann, "Head home", dice=[2, 2])
    assert table.told("adventure_over")[0].days == 4


def test_the_dungeon_stays_as_the_party_left_it(table, ann):
    meet(table, ann)
    tap(table, ann, "Head home")
    site = table.told("adventure_over")[0].site
    table.do(REFEREE, starting.start, "the pit")
    tap(table, ann, "Lead on", dice=[])
    assert table.told("monsters_still_there")
    with pytest.raises(Refusal, match="has moved on"):
        table.do(ann, starting.go_to_town, site)


def test_a_plan_that_works_gets_the_party_past(table, ann):
    meet(table, ann)
    table.do(ann, improvising.propose, decision(table).id, "I throw a coin down the stairs.")
    assert table.pinged == {REFEREE} and decision(table)
    table.answer(REFEREE, "works")
    assert "Lead on" in offered(table)


def test_with_no_referee_one_check_decides_something_else(table, ann):
    table.campaign.ledger.no_referee = True
    meet(table, ann)
    table.do(ann, improvising.attempt, decision(table).id, "distract", "Aura", dice=[9])
    assert trip(table).facing.unaware and table.campaign.world.minutes == 10
    with pytest.raises(Refusal, match="had their try"):
        table.do(ann, improvising.attempt, decision(table).id, "get past", "Aura")
    with pytest.raises(Refusal, match="no referee"):
        table.do(REFEREE, directing.take_over)


def test_the_referee_takes_over_clears_the_way_and_hands_back(table, ann):
    meet(table, ann)
    table.do(REFEREE, directing.take_over)
    table.wait(1000)
    table.do(REFEREE, directing.clear_the_way)
    assert not decision(table)
    table.answer(REFEREE, "hand back")
    assert table.told("goal_reached") and decision(table)


@pytest.mark.parametrize("no_referee", [False, True])
def test_a_room_waits_for_the_referee_but_not_for_ever(table, ann, no_referee):
    table.campaign.ledger.no_referee = no_referee
    set_out(table, dungeon("", "wait_for_referee = true, loot = 10"))
    tap(table, ann, "Lead on")
    if not no_referee:
        assert table.pinged == {REFEREE} and ann.purse == 3000
        table.wait(48)
    assert ann.purse == 4000


def test_no_wandering_monster_comes_again_before_the_rest_have_come(table, ann):
    lines = [{"who": who, "mood": "friendly"} for who in ("goblin", "orc")]
    set_out(table, dungeon("", "", wandering=lines))
    for dice in [1, 1, *HP], [1, *HP]:  # the second time, there is only one line to choose from
        tap(table, ann, "Camp", dice=dice)
        met = table.told("monsters_met")[0].monsters[0].name
        tap(table, ann, "Talk", dice=[])
    assert met == "Orc"


def test_a_heal_keeps_the_potion_for_a_bad_wound(table, ann):
    ann.gear["healing potion"] = 1
    set_out(table, dungeon("", ""))
    ann.hp = ann.max_hp - 1
    assert tending.remedy_of(trip(table), ann) is None
    ann.hp = 1
    assert tending.remedy_of(trip(table), ann).thing == "healing potion"


@pytest.mark.parametrize(("says", "stops_in"), [("Search room 3.", "Room 3"), ("Hi.", "Room 4")])
def test_lead_on_stops_in_a_room_that_the_party_was_told_of(table, ann, says, stops_in):
    goblin = f'monsters = {{ who = "goblin", mood = "friendly", says = "{says}" }}'
    set_out(table, dungeon("", goblin, "", ""))
    for choice in "Lead on", "Talk", "Lead on":
        tap(table, ann, choice)
    assert trip(table).room.name == stops_in
