from copy import deepcopy

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.quests import add_quest, close_quest
from heartseeker.rules.referee.awards import award, give
from heartseeker.rules.referee.fields import set_field
from heartseeker.rules.referee.notes import take_note
from heartseeker.rules.referee.reactions import roll_reaction
from heartseeker.rules.referee.timekeeping import pass_time
from heartseeker.rules.referee.wounds import add_condition, damage, end_condition, heal
from heartseeker.rules.state.activities import Fight
from heartseeker.rules.state.campaign import Lingering
from heartseeker.rules.state.creatures import Boon, Monster
from heartseeker.rules.state.events import TABLE
from tests.support.events import numbers_in
from tests.support.fights import refused
from tests.support.tabletop import REFEREE


def scout_of(hero, hp=8):
    scout = Monster(id=900, name="Scout", hp=hp, max_hp=8, kind="scout", hit_dice=1, leader=hero.id)
    hero.followers.append(scout)
    return scout


def test_the_party_splits_xp_rounding_down_with_the_unconscious_but_not_the_absent(table):
    heroes = [table.hero(), table.hero("thief", hp=0, max_hp=4), table.hero("wizard")]
    away = table.hero("cleric", conditions={"at sea": 0})
    table.do(REFEREE, award, xp=101)
    assert [hero.xp for hero in [*heroes, away]] == [33, 33, 33, 0]
    assert table.told("xp_shared")[0].each == 33


def test_treasure_gives_1_xp_a_gp_and_not_a_copper_is_lost(table):
    heroes = [table.hero(kind) for kind in ("warrior", "thief", "wizard")]
    table.do(REFEREE, award, treasure="100 gp")
    assert [(hero.purse, hero.xp) for hero in heroes] == [(3333, 33)] * 3
    assert table.campaign.stash.purse == 1


def test_one_character_may_have_it_all(table):
    finder, other = table.hero(), table.hero("thief")
    table.do(REFEREE, award, 1990, "10.9", "warrior")
    assert (finder.purse, finder.xp, other.purse, other.xp) == (1090, 2000, 0, 0)
    assert table.told("can_level_up")


@pytest.mark.parametrize(
    ("options", "purse", "gear"),
    [({"item": "Ruby Idol"}, 0, {"ruby idol": 1}), ({}, 500_00, {})],
)
def test_treasure_in_the_stash_still_gives_the_party_xp(table, options, purse, gear):
    heroes = [table.hero(), table.hero("thief")]
    table.do(REFEREE, award, treasure="500", character="the stash", **options)
    assert (table.campaign.stash.purse, table.campaign.stash.gear) == (purse, gear)
    assert [(hero.purse, hero.xp) for hero in heroes] == [(0, 250)] * 2


def test_gifts_go_to_each_and_bring_no_xp(table):
    heroes = [table.hero(), table.hero("thief")]
    table.do(REFEREE, give, "party", "bow", 2, money="3 gp 5 sp")
    assert [(h.gear, h.purse, h.xp) for h in heroes] == [({"bow": 2}, 350, 0)] * 2


def test_an_invention_keeps_its_value_and_can_be_given_again(table):
    hero = table.hero()
    table.do(REFEREE, give, "warrior", "King’s Seal", value="12.5")
    table.do(REFEREE, give, "warrior", "king's")
    assert hero.gear == {"kings seal": 2}
    assert table.game().item("kings seal").price == 1250


def test_a_gift_that_overloads_says_so(table):
    table.hero(physical=9)
    table.do(REFEREE, give, "warrior", "torch", 18, money="199")
    assert not table.told("load_too_heavy")
    table.do(REFEREE, give, "warrior", money="51")
    assert table.told("load_too_heavy")[0].load == 20


def test_damage_to_the_party_is_rolled_once_and_reaches_followers(table):
    tough, frail = table.hero(), table.hero("wizard", hp=3)
    scout_of(tough, hp=6)
    table.do(REFEREE, damage, "The party · everyone present", "2D6+1", dice=[2, 3])
    assert (tough.hp, frail.hp, tough.followers) == (4, 0, [])


def test_damage_obeys_the_house_rule_of_save_or_die(table):
    table.campaign.world.house_rules.save_or_die = True
    hero = table.hero()
    table.do(REFEREE, damage, "warrior", "10 hp", dice=[10])
    assert "dead" in hero.conditions
    with pytest.raises(Refusal, match="dead"):
        table.do(REFEREE, heal, "warrior", "d8", dice=[])


@pytest.mark.parametrize(
    ("amount", "faces", "hp"), [("3", [], 3), ("d8", [5], 5), ("99", [], 10), ("Full", [], 10)]
)
def test_healing_stops_at_the_maximum(table, amount, faces, hp):
    hero = table.hero(hp=0, max_hp=10)
    table.do(REFEREE, heal, "war", amount, dice=faces)
    assert hero.hp == hp


def test_ending_royal_favour_takes_its_hp_back(table):
    hero = table.hero(level=3)
    table.do(REFEREE, add_condition, "warrior", "Royal Favor")
    assert (hero.hp, hero.max_hp) == (13, 13)
    table.do(REFEREE, end_condition, "warrior", "royal")
    assert (hero.hp, hero.max_hp, hero.conditions) == (10, 10, {})


def test_one_command_frees_a_captured_party(table):
    heroes = [table.hero(), table.hero("thief")]
    scout = scout_of(heroes[0])
    table.do(REFEREE, add_condition, "party", "captured")
    assert not table.game().party
    assert not scout.conditions
    table.do(REFEREE, end_condition, "party", "captured")
    assert table.game().party == heroes


def test_a_follower_marked_dead_is_gone(table):
    hero = table.hero()
    scout_of(hero)
    table.do(REFEREE, add_condition, "scout", "dead")
    assert not hero.followers


@pytest.mark.parametrize(
    ("aura", "reactions"),
    [
        (13, ["attack", "hostile", "hostile", "unsure", "friendly", "helpful"]),
        (14, ["hostile", "hostile", "unsure", "friendly", "helpful", "helpful"]),
    ],
)
def test_every_face_of_a_reaction_roll(table, aura, reactions):
    table.hero(aura=aura)
    for face, reaction in enumerate(reactions, 1):
        table.do(REFEREE, roll_reaction, "warrior", dice=[face])
        assert table.told("reaction_rolled")[0].reaction == reaction


def test_rounds_run_effects_down_and_heal_nobody(table):
    hero = table.hero(hp=1, max_hp=10)
    table.do(REFEREE, add_condition, "warrior", "paralyzed", rounds=3)
    table.do(REFEREE, pass_time, rounds=2)
    assert hero.conditions == {"paralysed": 1}
    table.do(REFEREE, pass_time, rounds=1)
    assert (hero.conditions, hero.hp, table.campaign.world.minutes) == ({}, 1, 30)


def test_each_day_heals_3_hp_for_all_but_the_dead(table):
    hurt, nearly = table.hero(hp=0, max_hp=10), table.hero("thief", hp=9, max_hp=10)
    dead = table.hero("cleric", hp=0, max_hp=10, conditions={"dead": 0})
    scout = scout_of(hurt, hp=1)
    table.do(REFEREE, pass_time, days=2)
    assert (hurt.hp, nearly.hp, dead.hp, scout.hp) == (6, 10, 0, 7)
    assert table.campaign.world.day == 3


def test_a_day_ends_all_that_is_timed_and_prepares_the_last_list_again(table):
    wizard = table.hero("wizard", prepared=["sleep", "unlock"], castings=["sleep"])
    wizard.may_prepare, wizard.conditions = False, {"poisoned": 1000, "cursed": 0}
    wizard.boons.append(Boon("God Shield", "phase", ac=1))
    table.campaign.world.lingering.append(Lingering("Illusion", 500))
    table.do(REFEREE, pass_time, days=1)
    assert (wizard.castings, wizard.may_prepare) == (["sleep", "unlock"], True)
    assert (wizard.conditions, wizard.boons) == ({"cursed": 0}, [])
    assert not table.campaign.world.lingering


def test_144_dungeon_rounds_bring_a_morning(table):
    hero = table.hero(hp=1, max_hp=10)
    table.do(REFEREE, pass_time, rounds=143)
    assert hero.hp == 1
    table.do(REFEREE, pass_time, rounds=1)
    assert (hero.hp, table.campaign.world.day) == (4, 2)


def test_time_does_not_pass_in_a_fight(table):
    table.campaign.fights = [
        Fight(id=9, channel=table.channel, characters=[*table.campaign.characters])
    ]
    with pytest.raises(Refusal, match="fight"):
        table.do(REFEREE, pass_time, days=1)


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        ("hp", "0", {"hp": 0}),
        ("HP", "−3", {"hp": 7}),
        ("max hp", "+2", {"hp": 12, "max_hp": 12}),
        ("maximum", "4", {"hp": 4, "max_hp": 4}),
        ("aura", "18", {"scores": {"Physical": 10, "Mental": 10, "Aura": 18}}),
        ("spirit", "-4", {"spirit": 4, "fallen": True}),
        ("level", "5", {"level": 5, "max_hp": 10}),
        ("xp", "1,500", {"xp": 1500}),
        ("money", "12 gp 5 sp", {"purse": 1250}),
        ("money", "- 5 sp", {"purse": 50}),
        ("class", "cleric", {"class_key": "cleric", "weapon": "", "armour": "plate"}),
        ("class", "wiz", {"armour": "", "castings": ["arcane shot", "sleep"]}),
        ("bloodline", "orc", {"bloodline": "orc"}),
        ("name", "Bryn", {"name": "Bryn"}),
        ("languages", "elf", {"languages": ["Elvish"]}),
        ("notes", "a spy", {"notes": "a spy"}),
    ],
)
def test_setting_a_field(table, field, value, expected):
    hero = table.hero(purse=100, weapon="sword", armour="plate")
    table.do(REFEREE, set_field, field, value, "warrior")
    assert {part: getattr(hero, part) for part in expected} == expected
    assert bool(TABLE.sees(table.events)) == (field != "notes")


def test_a_character_can_change_hands(table):
    hero = table.hero()
    old_owner, table.campaign.world.playing = hero.owner, {hero.owner: hero.id}
    table.do(REFEREE, set_field, "owner", character="warrior", player=55)
    assert table.game(55).current_character() is hero
    assert table.game(old_owner).current_character() is None


def test_the_referee_restores_castings_opens_the_stash_and_ends_what_lasts(table):
    wizard = table.hero("wizard", prepared=["sleep", "sleep"])
    scout_of(wizard)
    table.campaign.world.protected_in.append("pirates haunt")
    table.do(REFEREE, set_field, "castings", character="party")
    table.do(REFEREE, set_field, "dismiss", "scout")
    table.do(REFEREE, set_field, "end protection", "pirates’")
    table.do(REFEREE, set_field, "stash", "Open")
    assert (wizard.castings, wizard.followers) == (["sleep", "sleep"], [])
    assert not table.campaign.world.protected_in
    assert table.campaign.stash.opened
    table.do(REFEREE, set_field, "stash", "close")
    assert not table.campaign.stash.opened


@pytest.mark.parametrize(
    ("rule", "arguments", "cause"),
    [
        (award, (), "what to award"),
        (award, (-5,), "from 0"),
        (award, (5, "lots"), "as money"),
        (award, (0, "", "", "Ruby"), "worth"),
        (give, ("warrior",), "what to give"),
        (give, ("warrior", "ruby"), "give it a value"),
        (give, ("warrior", "scroll"), "could be"),
        (give, ("warrior", "Sword", 1, "900"), "worth 7 gp"),
        (give, ("warrior", "sword", 0), "quantity"),
        (damage, ("nobody", "d6"), "no character, hireling or monster"),
        (damage, ("warrior", "-3"), "as hit points"),
        (heal, ("warrior", "0"), "from 1"),
        (add_condition, ("warrior", "slow, -2 speed"), "cannot read the number"),
        (add_condition, ("warrior", "cursed", -1), "rounds"),
        (add_condition, ("scout", "enlisted"), "Only a character"),
        (end_condition, ("warrior", "cursed"), "not marked"),
        (pass_time, (), "how long"),
        (pass_time, (0, -1), "days"),
        (pass_time, (-1,), "rounds"),
        (set_field, ("aura", "101", "warrior"), "1 to 100"),
        (set_field, ("name", "Bryn"), "both the character and the value"),
        (set_field, ("notes", "", "warrior"), "both the character and the value"),
        (set_field, ("new scores",), "player option"),
        (damage, ("warrior", "9" * 5000), "as hit points"),
        (set_field, ("hp", "11", "warrior"), "0 to 10"),
        (set_field, ("level", "101", "warrior"), "1 to 100"),
        (set_field, ("xp", "1.5", "warrior"), "whole number"),
        (set_field, ("money", "-1", "warrior"), "only 0 gp"),
        (set_field, ("hp", "5"), "whose sheet"),
        (set_field, ("hp", "", "warrior"), "value option"),
        (set_field, ("owner", "", "warrior"), "player option"),
        (set_field, ("castings", "", "warrior"), "no magic"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(table, rule, arguments, cause):
    scout_of(table.hero())
    before = deepcopy(table.campaign)
    with pytest.raises(Refusal, match=cause):
        table.do(REFEREE, rule, *arguments, dice=[])
    assert table.campaign == before


@pytest.mark.parametrize(
    "order",
    [
        (award, 100),
        (give, "warrior", "sword"),
        (set_field, "xp", "100", "warrior"),
        (roll_reaction,),
        (pass_time, 1),
        (damage, "warrior", "1"),
        (heal, "warrior"),
        (add_condition, "warrior", "royal favour"),
        (end_condition, "warrior", "cursed"),
        (add_quest, "Rats"),
        (close_quest, "Rats", "done"),
        (take_note, "Mine."),
    ],
)
def test_no_player_does_a_referees_work_even_on_their_own_character(table, order):
    refused(table, "Only this campaign's referee", table.hero(), *order)


@pytest.mark.parametrize(
    ("order", "story"),
    [
        ((award, 7, "", "thief"), [("xp_gained", 7)]),
        (
            (award, 0, "10.01"),
            [
                ("treasure_split", 500),
                ("money_awarded_to_stash", 1),
                ("treasure_counted", 1001, 10),
                ("xp_shared", 5, 10, 2),
            ],
        ),
        (
            (award, 0, "3", "thief"),
            [("money_awarded", 300), ("treasure_counted", 300, 3), ("xp_gained", 3)],
        ),
        ((award, 0, "0", "thief", "Old Key"), [("item_awarded", 1)]),
        ((give, "thief", "torch", 2), [("item_awarded", 2)]),
        ((give, "stash", "torch", 2), [("item_awarded_to_stash", 2)]),
        ((damage, "thief", "3"), [("referee_damaged", 3), ("health", 7, 10)]),
        ((heal, "thief", "99"), [("referee_healed", 99), ("health", 10, 10)]),
        ((pass_time, 0, 2), [("time_passed", 3, 2, 0), ("morning_came", 6)]),
    ],
)
def test_the_story_gives_the_amounts(table, order, story):
    table.hero(), table.hero("thief")
    table.do(REFEREE, *order)
    assert list(map(numbers_in, table.events)) == story


@pytest.mark.parametrize("to", ["warrior", "stash"])
def test_a_lone_character_gets_the_treasure_unless_it_is_for_the_stash(table, to):
    hero, stash = table.hero(), table.campaign.stash
    table.do(REFEREE, award, treasure="5", character=to, item="Pearl")
    table.do(REFEREE, give, to, "pearl", value="5")
    refused(table, "worth 5 gp", REFEREE, give, to, "pearl", value="6")
    assert (hero if to == "warrior" else stash).gear == {"pearl": 2} == hero.gear | stash.gear
    assert hero.xp == 5


@pytest.mark.parametrize(
    ("field", "value", "before", "after"),
    [
        ("max hp", "+2", {"hp": 4}, {"hp": 6}),
        ("max hp", "-2", {"hp": 4}, {"hp": 4}),
        ("max hp", "+2", {"hp": 0}, {"hp": 0}),
        ("max hp", "1", {}, {"hp": 1, "max_hp": 1}),
        ("money", "+1 gp", {"purse": 5}, {"purse": 105}),
        ("money", "-1 gp", {"purse": 100}, {"purse": 0}),
        ("level", "3", {}, {"castings": ["arcane shot", "sleep", "arcane shot"]}),
        ("level", "3", {"may_prepare": False}, {"castings": []}),
        ("class", "wizard", {"castings": ["unlock"]}, {"castings": ["unlock"]}),
        ("bloodline", "elf", {"languages": ["Elvish", "Orcish"]}, {"languages": ["Orcish"]}),
    ],
)
def test_what_moves_with_a_field(table, field, value, before, after):
    hero = table.hero("wizard", max_hp=10, **before)
    table.do(REFEREE, set_field, field, value, "wizard")
    assert {part: getattr(hero, part) for part in after} == after


@pytest.mark.parametrize(
    ("field", "value", "spirit", "follows"),
    [
        ("spirit", "4", 5, ["became_fallen"]),
        ("spirit", "5", 4, ["became_unfallen"]),
        ("spirit", "100", 5, []),
        ("xp", "2000", 5, ["can_level_up"]),
        ("xp", "1999", 5, []),
    ],
)
def test_the_table_is_told_when_a_field_crosses_a_line(table, field, value, spirit, follows):
    table.hero(spirit=spirit)
    table.do(REFEREE, set_field, field, value, "warrior")
    assert [event.fact for event in table.events] == ["field_set", *follows]


def test_the_dead_take_no_hp_wounds_or_spells_and_the_living_after_them_still_heal(table):
    dead = table.hero("wizard", hp=0, max_hp=4, conditions={"dead": 0})
    living = table.hero(hp=1, max_hp=10)
    refused(table, "is dead", REFEREE, set_field, "hp", "3", "wizard")
    refused(table, "0 hp already", REFEREE, damage, "wizard", "1")
    table.do(REFEREE, pass_time, days=1)
    assert (dead.hp, dead.castings, living.hp) == (0, [], 4)


def test_healing_dice_that_come_to_less_than_0_do_no_harm(table):
    hero = table.hero(hp=5, max_hp=10)
    table.do(REFEREE, heal, "warrior", "d4-3", dice=[1])
    assert hero.hp == 5


def test_what_is_aimed_at_one_character_leaves_the_others_alone(table):
    ada, bo = (table.hero(name=name, conditions={"cursed": 0}) for name in ("Ada", "Bo"))
    scout_of(ada), scout_of(bo)
    table.campaign.world.playing = {ada.owner: ada.id, bo.owner: bo.id}
    table.do(REFEREE, end_condition, "bo", "cursed")
    table.do(REFEREE, set_field, "dismiss follower", "scout", "bo")
    table.do(REFEREE, set_field, "new scores", character="bo")
    assert table.told("new_scores_allowed")[0].pings == (bo.owner,)
    table.do(REFEREE, set_field, "owner", character="bo", player=55)
    assert [(len(hero.conditions), len(hero.followers)) for hero in (ada, bo)] == [(1, 1), (0, 0)]
    assert table.campaign.world.playing == {ada.owner: ada.id}


@pytest.mark.parametrize("options", [{}, {"secret": True}])
def test_a_reaction_needs_no_speaker_and_may_be_secret(table, options):
    table.do(REFEREE, roll_reaction, dice=[4], **options)
    assert (table.events[0].reaction, table.dice.sides) == ("unsure", [6])
    assert bool(TABLE.sees(table.events)) == (not options)
