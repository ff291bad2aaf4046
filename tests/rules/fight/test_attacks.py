import pytest

from heartseeker.rules.asking.scenes import set_scene
from heartseeker.rules.creatures.modifiers import armour_class
from heartseeker.rules.fight import acting, directing, ending, start, turns
from tests.support.fights import act, attack, begin, blows, refused, skip
from tests.support.markets import arrive
from tests.support.tabletop import REFEREE

BOW = {"bow": 1, "quiver of arrows": 1}


@pytest.mark.parametrize(
    ("kind", "die"),
    [("warrior", 10), ("thief", 6), ("wizard", 4), ("cleric", 8), ("pathfinder", 8)],
)
def test_a_hit_deals_the_class_die_with_no_criticals(table, kind, die):
    hero, (goblin,) = table.hero(kind, weapon="staff"), begin(table)
    attack(table, hero, dice=[20, die])
    assert (table.told("damaged")[0].rolls[0].sides, goblin.hp) == (die, 20 - die)


@pytest.mark.parametrize(
    ("kind", "sheet", "needs", "damage"),
    [
        ("thief", {"weapon": "sword", "physical": 13}, 14, 3),
        ("thief", {"weapon": "sword", "physical": 14}, 13, 4),
        ("thief", {"weapon": "sling", "physical": 14}, 13, 4),
        ("thief", {"weapon": "sword", "level": 2}, 13, 3),
        ("thief", {"weapon": "sword", "level": 5}, 12, 3),
        ("thief", {"weapon": "keen blade"}, 13, 3),
        ("thief", {}, 14, 2),
        ("pathfinder", {"weapon": "sling"}, 13, 3),
        ("pathfinder", {"weapon": "dagger"}, 14, 3),
    ],
)
def test_what_it_takes_to_hit_a_goblin_and_what_a_3_deals(table, kind, sheet, needs, damage):
    hero, (goblin,) = table.hero(kind, **sheet), begin(table)
    attack(table, hero, dice=[needs - 1])
    skip(table)
    attack(table, hero, dice=[needs, 3])
    assert goblin.hp == 20 - damage


def test_a_hit_deals_at_least_1(table):
    hero, (goblin,) = table.hero(), begin(table)
    attack(table, hero, dice=[14, 1])
    assert goblin.hp == 19


@pytest.mark.parametrize(("dice", "hp"), [([14, 14, 5], 15), ([14, 13], 20), ([13], 20)])
def test_the_cursed_must_hit_twice(table, dice, hp):
    hero, (goblin,) = table.hero(weapon="axe", conditions={"cursed": 0}), begin(table)
    attack(table, hero, dice=dice)
    assert (goblin.hp, table.dice.sides) == (hp, [20, 20, 10][: len(dice)])
    second_rolls = [face >= 14 for face in dice[1:2]]
    assert [event.hit for event in table.told("curse_tested")] == second_rolls


@pytest.mark.parametrize(
    ("target", "second", "dice", "struck"),
    [
        ("goblin 2", None, [2, 2], ["Goblin 2", "Goblin 2"]),
        ("goblin 1", "goblin 2", [2, 2], ["Goblin 1", "Goblin 2"]),
        ("goblin 1", None, [20, 9, 2], ["Goblin 1", "Goblin 2"]),
        ("ogre", None, [2], ["Ogre"]),
    ],
)
def test_where_a_warriors_second_attack_goes(table, target, second, dice, struck):
    warrior = table.hero(level=3)
    begin(table, "ogre, 2 goblins", hp=5)
    attack(table, warrior, target, second_target=second, dice=dice)
    assert [name for name, _ in blows(table)] == struck
    assert len(table.told("extra_attack")) == len(struck) - 1


def test_each_of_two_enemies_must_qualify(table):
    warrior, thief = table.hero(level=3), table.hero("thief", level=9)
    begin(table, "ogre, goblin", hp=5)
    for hero, second in [(warrior, "ogre"), (thief, "goblin")]:
        refused(table, "attacks twice", hero, turns.attack, "goblin", second_target=second)
    attack(table, warrior, "goblin", dice=[20, 9])
    assert blows(table) == [("Goblin", 21)]


def test_a_thief_adds_a_d6_in_the_round_of_a_surprise(table):
    thief, warrior = table.hero("thief", weapon="axe"), table.hero(weapon="axe")
    table.do(REFEREE, start.start, "ogre", "monsters", manual=True, dice=[8] * 4)
    attack(table, thief, dice=[20, 2, 6])
    assert [(e.amount, e.gift) for e in table.told("damaged")] == [(8, "Thief's surprise")]
    attack(table, warrior, dice=[20, 2])
    skip(table)
    attack(table, thief, dice=[20, 2])
    assert table.fight.monsters[0].hp == 20


@pytest.mark.parametrize(
    ("weapon", "reach"),
    [("sword", 5), ("spear", 10), ("dagger", 20), ("sling", 30), ("bow", 80), ("longbow", 160)],
)
def test_an_attack_takes_its_quarter_move_to_get_in_reach(table, weapon, reach):
    hero = table.hero(weapon=weapon, gear={"quiver of arrows": 1})
    (goblin,) = begin(table, distance=reach + 11)
    refused(table, f"from no more than {reach + 10}", hero, turns.attack)
    goblin.stance.position -= 1
    attack(table, hero, dice=[2])
    assert hero.stance.position == 10


def test_the_overloaded_step_half_as_far(table):
    hero = table.hero(gear={"torch": 21})
    begin(table, distance=11)
    refused(table, "from no more than 10", hero, turns.attack)


@pytest.mark.parametrize(
    ("distance", "weapon", "moved"), [(12, "Dagger", 7), (25, "Sling", 0), (60, "Bow", 0)]
)
def test_the_weapon_changes_for_free_and_a_throw_comes_last(table, distance, weapon, moved):
    hero = table.hero(weapon="dagger", gear={"sling": 1} | BOW)
    begin(table, distance=distance)
    attack(table, hero, dice=[2])
    assert table.told("missed")[0].weapon == weapon
    assert (hero.weapon, hero.stance.position, hero.stance.spent) == (weapon.lower(), moved, {})


def test_a_natural_1_uses_up_the_quiver(table):
    hero = table.hero("pathfinder", weapon="bow", gear=dict(BOW))
    begin(table)
    for face in (2, 1):
        attack(table, hero, dice=[face])
        skip(table)
    assert hero.gear == {"bow": 1}
    refused(table, "needs a Quiver", hero, turns.attack, None, "bow")


@pytest.mark.parametrize(
    ("weapon", "throw", "face", "state"),
    [("sling", False, 1, "empty"), ("dagger", True, 9, "out of hand")],
)
def test_a_sling_or_thrown_dagger_is_spent_until_the_fight_ends(table, weapon, throw, face, state):
    hero = table.hero("pathfinder", weapon=weapon)
    begin(table)
    attack(table, hero, throw=throw, dice=[face])
    assert blows(table) == [("Goblin", face + 1)]
    skip(table)
    refused(table, state, hero, turns.attack, None, weapon)
    attack(table, hero, dice=[2])
    assert table.told("missed")[0].weapon == "Unarmed"
    table.do(REFEREE, ending.call_off)
    begin(table)
    attack(table, hero, dice=[2])
    assert table.told("missed")[0].weapon == weapon.title()


def test_a_stab_keeps_the_dagger_and_each_dagger_is_one_throw(table):
    hero = table.hero(gear={"dagger": 2})
    begin(table)
    for throw in (False, True, True):
        attack(table, hero, None, "dagger", throw=throw, dice=[1])
        skip(table)
    refused(table, "can be thrown", hero, turns.attack, throw=True)


def test_a_cleric_fights_only_with_blunt_weapons(table):
    cleric = table.hero("cleric", gear={"sword": 1, "mace": 1})
    begin(table)
    refused(table, "only blunt", cleric, turns.attack, None, "sword")
    attack(table, cleric, dice=[2])
    assert cleric.weapon == "mace"


def test_bow_is_not_longbow(table):
    hero = table.hero(gear={"longbow": 1} | BOW)
    begin(table)
    attack(table, hero, None, "BOW", "Hah!", dice=[2])
    assert (hero.weapon, table.told("battle_cry")[0].words) == ("bow", "Hah!")


@pytest.mark.parametrize(
    ("sheet", "ac"),
    [
        ({}, 10),
        ({"armour": "chain"}, 14),
        ({"armour": "chain", "shield": "shield", "weapon": "axe"}, 15),
        ({"armour": "chain", "shield": "shield", "weapon": "bow"}, 14),
        ({"gear": {"ring of warding": 2}}, 11),
    ],
)
def test_armour_class(table, sheet, ac):
    assert armour_class(table.game(), table.hero(**sheet)) == ac


def test_with_no_target_the_nearest_and_worst_hurt_is_struck_and_sleepers_last(table):
    hero = table.hero()
    asleep, far, unhurt, hurt, bloodied = foes = begin(table, "5 goblins")
    asleep.conditions["asleep"], far.stance.position = 0, 10
    asleep.hp, far.hp, hurt.hp, bloodied.hp = 1, 1, 19, 10
    for expected in (bloodied, hurt, unhurt, far, asleep):
        attack(table, hero, dice=[2])
        assert blows(table)[0][0] == expected.name
        skip(table)
        expected.hp = 0
    assert not any(foe.hp for foe in foes)


@pytest.mark.parametrize("typed", ["goblin 1", "Goblin 1 · hurt", "goblin1"])
def test_a_dead_goblin_1_is_never_taken_for_goblin_10(table, typed):
    hero = table.hero()
    begin(table, "10 goblins")[0].hp = 0
    refused(table, "Goblin 1 is out of the fight", hero, turns.attack, typed)


@pytest.mark.parametrize(
    ("action", "options", "position"),
    [
        ("move", {}, 40),
        ("Move 15'", {}, 15),
        ("move 15 ft.", {}, 15),
        ("move -15", {}, -15),
        ("move · close in, or give feet and a target", {"feet": 40}, 40),
        ("move", {"target": "thief"}, -15),
        ("retreat", {}, -40),
        ("retreat", {"feet": -10}, -10),
        ("move 1", {}, 1),
        ("Charge at the goblin!", {}, 40),
        ("move towards thief", {}, -15),
        ("retreat 5 feet", {"target": "thief"}, 5),
        ("Pass.", {}, 0),
    ],
)
def test_moving_along_the_line(table, action, options, position):
    hero, thief = table.hero(), table.hero("thief")
    begin(table, distance=100)
    thief.stance.position = -20
    act(table, hero, action, **options)
    assert (hero.stance.position, hero.stance.acted) == (position, True)


@pytest.mark.parametrize(
    ("action", "options", "reason"),
    [
        ("move", {}, "next to Goblin already"),
        ("retreat 41", {}, "1 to 40 feet"),
        ("retreat", {"feet": 0}, "1 to 40 feet"),
        ("retreat", {"target": "warrior"}, "no creature"),
        (" ", {}, "Say what you do"),
        ("x" * 1001, {}, "1,000 characters"),
        ("cancel", {}, "no action queued"),
    ],
)
def test_an_impossible_action_costs_no_turn(table, action, options, reason):
    hero = table.hero()
    begin(table)
    refused(table, reason, hero, acting.act, action, **options)


@pytest.mark.parametrize("condition", ["asleep", "paralysed", "petrified"])
def test_the_helpless_lose_their_turns(table, condition):
    hero, thief = table.hero(conditions={condition: 0}), table.hero("thief")
    begin(table)
    refused(table, condition, hero, turns.attack)
    act(table, thief, "pass")
    assert table.fight.phase == "monsters"


def test_there_is_no_attack_without_a_fight(table):
    hero = table.hero()
    refused(table, "no fight", hero, turns.attack)
    refused(table, "no fight", hero, acting.act, "flee")
    act(table, hero, "I search the room")
    assert table.told("attempted")[0].words == "I search the room"


@pytest.mark.parametrize("action", ["look", "flee", "I knock"])
def test_any_action_answers_a_scene(table, action):
    hero = table.hero()
    table.do(REFEREE, set_scene, "A door.")
    act(table, hero, action)
    assert table.told("attempted")[0].words == action and table.told("scene_answered")


def test_face_to_face_each_side_backs_off_toward_its_own_end(table):
    hero, (goblin, _) = table.hero(), begin(table, "goblin, orc")
    act(table, hero, "retreat 1")
    assert hero.stance.position == -1
    hero.stance.position = 0
    table.do(REFEREE, directing.direct, "goblin", "move", feet=-1)
    assert goblin.stance.position == 1


@pytest.mark.parametrize(("orc_at", "struck"), [(15, ["Goblin", "Orc"]), (16, ["Goblin"])])
def test_two_attacks_share_one_quarter_move(table, orc_at, struck):
    warrior = table.hero(level=3, weapon="sword")
    _, orc = begin(table, "goblin, orc", hp=1, distance=11)
    orc.stance.position = orc_at
    attack(table, warrior, "goblin", dice=[20, 5, 2][: len(struck) + 1])
    assert [name for name, _ in blows(table)] == struck


@pytest.mark.parametrize(("named", "then"), [("dagger", "Sling"), ("bow", "Bow")])
def test_the_second_attack_keeps_its_weapon_unless_that_is_spent(table, named, then):
    warrior = table.hero(level=3, gear={"sling": 1, "dagger": 1} | BOW)
    begin(table, distance=20)
    attack(table, warrior, None, named, dice=[2, 2])
    assert [event.weapon for event in table.told("missed")] == [named.title(), then]


def test_an_armed_character_may_choose_to_punch(table):
    hero, (goblin,) = table.hero(weapon="sword"), begin(table)
    attack(table, hero, None, "unarmed", dice=[14, 5])
    assert goblin.hp == 16


def test_all_within_5_feet_are_equally_near(table):
    hero, (_, orc) = table.hero(), begin(table, "goblin, orc")
    orc.hp, orc.stance.position = 1, 5
    attack(table, hero, dice=[2])
    assert (blows(table), hero.stance.position) == ([("Orc", 2)], 0)


def test_a_step_of_one_foot_is_taken_and_each_move_is_told_as_it_was(table):
    hero, _ = table.hero(), begin(table, distance=6)
    attack(table, hero, dice=[2])
    assert [(e.feet, e.distance) for e in table.told("closed_in")] == [(1, 5)]
    skip(table)
    act(table, hero, "retreat 10")
    assert [(e.feet, e.distance) for e in table.told("backed_off")] == [(10, 15)]
    assert hero.stance.position == -9


def test_a_player_with_two_characters_attacks_with_each_in_turn(table):
    first, _ = table.hero(), table.hero("cleric")
    second = table.hero("thief", owner=first.owner)
    begin(table)
    for expected in (first, second):
        attack(table, first, dice=[2])
        assert table.told("missed")[0].who == expected.who


def test_those_who_are_not_there_take_no_turn(table):
    inside, left = table.hero(), table.hero("cleric")
    outside = table.hero("wizard", castings=["arcane shot"])
    arrive(table.game(), "Hospitality", inside=[inside, left])
    begin(table)
    table.do(REFEREE, directing.remove, "cleric")
    refused(table, "waiting outside", outside, turns.attack)
    refused(table, "waiting outside", outside, turns.cast, "arcane shot")
    refused(table, "not in this fight", left, turns.attack)


def test_the_unconscious_do_nothing_outside_a_fight_either(table):
    hero = table.hero(hp=0, max_hp=5, gear={"healing potion": 1})
    refused(table, "unconscious", hero, acting.act, "I search the room")
    refused(table, "unconscious", hero, turns.use, "potion")
