import pytest

from heartseeker.rules.creatures import remembering
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight import directing, ending, start
from heartseeker.rules.referee import timekeeping, wounds
from heartseeker.rules.state.creatures import Boon
from tests.support.adventures import dungeon, set_out, trip
from tests.support.fights import attack, begin, blows, monsters_play
from tests.support.tabletop import REFEREE


@pytest.mark.parametrize(
    ("typed", "faces", "hp"),
    [("hd 2+1", [3, 4], 8), ("hd 1-1", [1], 1), ("hd ½", [4], 4), ("hd 3 hp 7", [], 7)],
)
def test_hit_points(table, typed, faces, hp):
    table.hero()
    table.do(REFEREE, start.start, f"imp {typed}", "monsters", dice=faces)
    assert table.fight.monsters[0].hp == hp


def test_each_blow_is_struck_and_a_failed_save_paralyses_until_the_fight_ends(table):
    hero = table.hero(hp=20, max_hp=20)
    begin(table, "Imp: HD 1, Atk 2 claws (1), touch (paralysis)")
    monsters_play(table, [20, 1, 20, 20, 4, 4, *[1] * 3])
    assert (hero.hp, "paralysed" in hero.conditions) == (19, True)
    table.do(REFEREE, ending.call_off)
    assert hero.conditions == {}


def test_a_passed_save_keeps_off_the_poison_but_not_the_damage(table):
    hero = table.hero(hp=20, max_hp=20)
    begin(table, "imp hd1 bite d6 poison")
    monsters_play(table, [20, 3, 1])
    assert (hero.hp, hero.conditions) == (17, {})


@pytest.mark.parametrize(("feet", "weapon"), [(0, "sword"), (15, "sword"), (60, "bow")])
def test_a_choice_of_attacks_is_one_attack_that_suits_the_distance(table, feet, weapon):
    table.hero()
    begin(table, "imp hd1 atk bow or sword", distance=feet)
    monsters_play(table, [1])
    assert [each.weapon for each in table.told("missed")] == [weapon]


@pytest.mark.parametrize(
    ("ability", "weapon", "boons", "harmed"),
    [
        ("immune to slashing", "sword", [], False),
        ("immune to slashing", "mace", [], True),
        ("only hit by magic", "sword", [], False),
        ("only hit by magic", "keen blade", [], True),
        ("only hit by magic", "sword", [Boon("Enchant Weapon", "turn", 1, 1)], True),
    ],
)
def test_weapons_that_do_nothing(table, ability, weapon, boons, harmed):
    hero = table.hero(gear={weapon: 1}, weapon=weapon)
    (imp,) = begin(table, f"imp hd4, {ability}")
    hero.boons = boons
    attack(table, hero, weapon=weapon, dice=[20, 3] if harmed else [20])
    assert (imp.hp < 20, bool(table.told("no_harm_done"))) == (harmed, not harmed)


def test_orders_leave_aside_a_weapon_and_an_enemy_that_it_cannot_harm(table):
    hero = table.hero(gear={"sword": 1, "mace": 1}, weapon="sword")
    begin(table, "shade hd4 only hit by magic; imp hd4 immune to slashing")
    table.do(REFEREE, directing.next_phase, False, dice=[20, 3])
    assert (blows(table)[0][0], hero.weapon, table.told("no_harm_done")) == ("Imp", "mace", [])


def test_orders_strike_no_blow_that_cannot_harm(table):
    table.hero(gear={"sword": 1}, weapon="sword")
    begin(table, "shade hd4 only hit by magic")
    table.do(REFEREE, directing.next_phase, False, dice=[])
    assert blows(table) == []


def test_a_fearless_monster_tests_no_morale(table):
    table.hero(), table.hero("thief")
    (imp,) = begin(table, "imp hd1 ml 12")
    imp.hp = 1
    monsters_play(table, [1])
    assert not imp.stance.gone and not imp.tested_morale


@pytest.mark.parametrize(
    ("monster", "condition", "to_hit", "damage"),
    [("", "diseased", 0, 0), ("", "poisoned", -2, 0), ("", "drained", 0, -2), ("flies", "", -2, 0)],
)
def test_what_weakens_an_attack(table, monster, condition, to_hit, damage):
    hero = table.hero(
        weapon="sword", gear={"sword": 1}, conditions={condition: 0} if condition else {}
    )
    (imp,) = begin(table, f"imp hd4 {monster}")
    attack(table, hero, dice=[18, 6])
    assert (blows(table), imp.hp) == ([("Imp", 18 + to_hit)], 14 - damage)


def test_a_night_ends_poison_but_disease_stops_its_healing(table):
    hero = table.hero(hp=1, max_hp=9, conditions={"poisoned": 0, "diseased": 0})
    table.do(REFEREE, timekeeping.pass_time, days=1)
    assert (hero.hp, list(hero.conditions)) == (1, ["diseased"])


def test_being_hurt_ends_a_charm(table):
    hero = table.hero(hp=9, max_hp=9, conditions={"charmed": 0})
    assert not hero.can_act
    table.do(REFEREE, wounds.damage, hero.name, "1")
    assert hero.can_act


def test_referees_are_reminded_of_a_note_once_a_round(table):
    table.hero()
    begin(table, "2 imps hd1, smells of rain")
    monsters_play(table, [1, 1])
    (note,) = table.told("monster_note")
    assert (note.monster, note.note, note.audience) == ("Imp", "smells of rain", "referee")


def test_a_typed_monster_is_remembered_but_never_changes_another(table):
    table.hero()
    begin(table, "imp hd1 ac15 undead, troll hd7")
    table.do(REFEREE, directing.add, "imps, imp hd2, troll")
    kinds = [kind_of(table.game(), each) for each in table.fight.monsters]
    assert [(k.hd, k.ac) for k in kinds] == [(1, 15), (7, 13), (1, 15), (2, 15), (6, 13)]
    assert read_monsters(table.game(), "imp")[0].kind.hd == 2
    assert not read_monsters(table.game(), "Imp: HD 1, AC 12, Atk bite (d4)")[0].kind.undead


def test_the_oldest_are_forgotten_unless_they_are_fighting(table, monkeypatch):
    monkeypatch.setattr(remembering, "MOST_REMEMBERED", 1)
    table.hero()
    begin(table, "imp hd1, mote hd1")
    table.do(REFEREE, directing.remove, "mote")
    table.do(REFEREE, directing.add, "eel hd1")
    assert list(remembering.remembered(table.game())) == ["imp", "eel"]


def test_one_that_waits_in_a_dungeon_is_not_forgotten_either(table, monkeypatch):
    monkeypatch.setattr(remembering, "MOST_REMEMBERED", 1)
    table.hero()
    set_out(table, dungeon('monsters = { who = "imp hd1 ac15", mood = "friendly" }'))
    begin(table, "eel hd1")
    [imp] = trip(table).here.lair.monsters
    assert kind_of(table.game(), imp).ac == 15
