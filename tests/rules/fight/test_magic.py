import pytest

from heartseeker.rules.asking import answers
from heartseeker.rules.characters import castings
from heartseeker.rules.creatures.inventory import add_item, remove_item
from heartseeker.rules.fight import acting, directing, ending, turns
from heartseeker.rules.referee.timekeeping import pass_time
from heartseeker.rules.referee.wounds import add_condition
from heartseeker_cogs.ui.phrases import sentence
from tests.support.fights import attack, begin, blows, cast, recruit, refused, skip, use
from tests.support.markets import arrive
from tests.support.tabletop import REFEREE

EITHER_FIRST = pytest.mark.parametrize("first", ["party", "monsters"])


def wizard_with(table, *spells, **sheet):
    return table.hero("wizard", castings=list(spells), prepared=list(spells), **sheet)


def cleric_with(table, *prayers, **sheet):
    return table.hero("cleric", castings=list(prayers), level=2, **sheet)


def goblin_strikes(table, *dice):
    table.do(REFEREE, directing.direct, "goblin", "attack", dice=dice)


@pytest.mark.parametrize(
    ("kind", "house_rule", "row"),
    [
        ("wizard", False, [2, 2, 3, 3, 4, 4, 5, 5, 6, 6]),
        ("cleric", False, [0, 1, 1, 2, 2, 3, 3, 4, 4, 5]),
        ("cleric", True, [1, 1, 1, 2, 2, 3, 3, 4, 4, 5]),
        ("thief", True, [0] * 10),
    ],
)
def test_castings_a_day(table, kind, house_rule, row):
    table.campaign.world.house_rules.cleric_starts_with_prayer = house_rule
    heroes = [table.hero(kind, level=level) for level in range(1, 11)]
    assert [castings.castings_a_day(table.game(), hero) for hero in heroes] == row


@pytest.mark.parametrize(
    "typed",
    [
        "sleep, 2 arcane shot",
        "SLEEP And 2 Arcane Shots.",
        "sle & 2x arc",
        "sleep; arcane shot ×2,",
        " sleep+arcane  shot+arcane-shot",
    ],
)
def test_a_list_is_read_as_people_type_it(table, typed):
    wizard = table.hero("wizard", level=3)
    table.do(wizard, castings.prepare, typed)
    assert wizard.castings == wizard.prepared == ["sleep", "arcane shot", "arcane shot"]


@pytest.mark.parametrize(
    ("kind", "typed", "reason"),
    [
        ("wizard", "3 sleep", "prepares 2 a day, and that list has 3"),
        ("wizard", ",", "that list has 0"),
        ("wizard", "god shield", "no spell or prayer"),
        ("wizard", "light", "no spell or prayer"),
        ("wizard", "sleep" + " " * 1000, "limit is 1,000"),
        ("cleric", "god shield", "level 2"),
        ("thief", "sleep", "no magic"),
    ],
)
def test_a_list_that_cannot_be_prepared(table, kind, typed, reason):
    refused(table, reason, table.hero(kind), castings.prepare, typed)


def test_a_casting_is_used_once_and_the_last_list_returns_each_morning(table):
    wizard = table.hero("wizard")
    cast(table, wizard, "light")
    table.do(wizard, castings.prepare, "unlock")
    cast(table, wizard, "unlock", "the chest")
    assert (wizard.castings, table.told("cast")[0].words) == (["unlock"], "the chest")
    refused(table, "first casting or fight", wizard, castings.prepare, "sleep")
    refused(table, "no Sleep prepared. Left today: Unlock", wizard, turns.cast, "sleep")
    wizard.level = 3
    table.do(REFEREE, pass_time, days=1)
    assert wizard.castings == ["unlock", "unlock", "arcane shot"]
    table.do(wizard, castings.prepare_place, "Wizard", 1, "sleep")
    assert wizard.castings == ["unlock", "sleep", "arcane shot"]
    begin(table)
    refused(table, "first casting or fight", wizard, castings.prepare, "sleep")


@pytest.mark.parametrize("spell", ["light", "trick"])
def test_only_wizards_have_spells_at_will(table, spell):
    cast(table, table.hero("wizard"), spell)
    assert table.told("cast")[0].spell == spell.title()
    refused(table, "no spell or prayer", table.hero("cleric"), turns.cast, spell)


@pytest.mark.parametrize(
    ("kind", "spell", "target", "feet", "dice"),
    [
        ("wizard", "arcane shot", "goblin", 80, [1]),
        ("wizard", "fireworks", "goblin", 30, []),
        ("wizard", "sleep", None, 100, [1, 1]),
        ("wizard", "enchant weapon", "thief", 30, []),
        ("cleric", "god shield", "thief", 50, []),
        ("cleric", "mending hands", "thief", 5, [1]),
        ("cleric", "remove condition", "thief", 5, []),
    ],
)
def test_each_range(table, kind, spell, target, feet, dice):
    caster = table.hero(kind, castings=[spell])
    table.hero("thief", hp=5, max_hp=10, conditions={"poisoned": 0})
    begin(table)
    caster.stance.position = -feet - 1
    refused(table, f"reaches {feet} feet", caster, turns.cast, spell, target)
    caster.stance.position = -feet
    cast(table, caster, spell, target, dice=dice)
    assert (caster.castings, caster.stance.acted) == ([], True)


def test_arcane_shot_never_misses_and_takes_no_bonus_or_halving(table):
    wizard, (skeleton,) = wizard_with(table, "arcane shot", physical=18), begin(table, "skeleton")
    cast(table, wizard, "arcane", dice=[6])
    assert skeleton.hp == 13


@pytest.mark.parametrize(
    ("spell", "dice", "damage"),
    [("arcane shot", [3], [4]), ("sleep", [2], []), ("fireworks", [], [])],
)
def test_outside_a_fight_an_enemy_is_left_to_the_referee(table, spell, dice, damage):
    wizard = wizard_with(table, spell)
    cast(table, wizard, spell, "the sentry", dice=dice)
    assert (wizard.castings, table.told("cast")[0].words) == ([], "the sentry")
    assert [event.roll.total for event in table.told("damage_rolled")] == damage


@EITHER_FIRST
def test_fireworks_spoil_exactly_one_turn_and_do_not_stack(table, first):
    wizards = [wizard_with(table, "fireworks", name=name) for name in "AB"]
    begin(table, first=first)
    for wizard in wizards:
        cast(table, wizard, "fireworks")
    goblin_strikes(table, 11)
    assert blows(table) == [("A", 9)]
    skip(table)
    goblin_strikes(table, 9)
    assert blows(table) == [("A", 9)]


@EITHER_FIRST
@pytest.mark.parametrize("case", ["yet to act", "has acted", "self"])
def test_enchant_weapon_lasts_for_exactly_the_next_turn(table, case, first):
    wizard, warrior = wizard_with(table, "enchant weapon", weapon="axe"), table.hero(weapon="axe")
    (goblin,) = begin(table, first=first)
    if case == "has acted":
        attack(table, warrior, dice=[13])
    bearer = wizard if case == "self" else warrior
    cast(table, wizard, "enchant", "me" if case == "self" else "warrior")
    skip(table, {"yet to act": 0, "has acted": 1, "self": 2}[case])
    attack(table, bearer, dice=[13, 3])
    skip(table, 1 if case == "yet to act" else 2)
    attack(table, bearer, dice=[13])
    assert goblin.hp == 16


@EITHER_FIRST
@pytest.mark.parametrize("beforehand", [False, True])
def test_god_shield_lasts_through_exactly_one_enemy_phase(table, first, beforehand):
    cleric = cleric_with(table, "god shield")
    if beforehand:
        cast(table, cleric, "god shield")
        begin(table)
        skip(table)
    else:
        begin(table, first=first)
        cast(table, cleric, "god shield")
    goblin_strikes(table, 10)
    skip(table)
    goblin_strikes(table, 10, 4)
    assert cleric.hp == 6


def test_a_boon_goes_with_a_lost_turn_or_with_time(table):
    wizard = wizard_with(table, "enchant weapon", "fireworks")
    cast(table, wizard, "enchant weapon")
    table.do(REFEREE, pass_time, rounds=1)
    (goblin, _) = begin(table, "goblin, orc")
    goblin.conditions["asleep"] = 0
    cast(table, wizard, "fireworks", "goblin")
    assert goblin.boons and not wizard.boons
    skip(table)
    assert not goblin.boons


@EITHER_FIRST
@pytest.mark.parametrize("rounds", [1, 2])
def test_an_illusion_meets_as_many_enemy_phases_as_its_die(table, first, rounds):
    wizard = wizard_with(table, "illusion")
    begin(table, first=first)
    cast(table, wizard, "illusion", "a wall", dice=[rounds])
    skip(table, 2 * rounds - 2)
    assert table.campaign.world.lingering
    skip(table)
    assert table.told("faded") and not table.campaign.world.lingering


def test_an_illusion_fades_in_dungeon_rounds_too(table):
    cast(table, wizard_with(table, "illusion"), "illusion", dice=[3])
    table.do(REFEREE, pass_time, rounds=2)
    assert not table.told("faded")
    table.do(REFEREE, pass_time, rounds=1)
    assert table.told("faded")


@EITHER_FIRST
@pytest.mark.parametrize("rounds", [1, 3])
@pytest.mark.parametrize("who", ["Goblin", "Warrior", "Thief"])
def test_a_timed_condition_costs_exactly_that_many_turns(table, first, rounds, who):
    warrior, _, _ = table.hero(), table.hero("thief"), table.hero("cleric")
    begin(table, "goblin, orc", first=first)
    attack(table, warrior, dice=[2])
    table.do(REFEREE, add_condition, who, "paralysed", rounds)
    passers = []
    for _ in range(9):
        skip(table)
        passers += [event.who.name for event in table.told("waited")]
    assert passers.count(who) == (5 if who == "Thief" else 4) - rounds


def test_sleep_takes_d4_creatures_who_fail_a_mental_save(table):
    wizard, foes = wizard_with(table, "sleep"), begin(table, "skeleton, 4 goblins")
    cast(table, wizard, "sleep", "goblin 4, goblin 3", dice=[3, 8, 7, 20])
    assert [foe.name for foe in foes if "asleep" in foe.conditions] == ["Goblin 1", "Goblin 4"]
    skip(table)
    assert [e.who.name for e in table.told("waited")] == ["Skeleton", "Goblin 2", "Goblin 3"]
    attack(table, wizard, "goblin 1", dice=[2])
    assert foes[1].conditions
    skip(table)
    attack(table, wizard, "goblin 1", dice=[14, 1])
    assert table.told("woke") and not foes[1].conditions


def test_a_skeleton_cannot_sleep_and_the_fights_end_wakes_the_party(table):
    wizard, sleeper = wizard_with(table, "sleep"), table.hero(conditions={"asleep": 0})
    (skeleton,) = begin(table, "skeleton")
    cast(table, wizard, "sleep", dice=[4])
    assert table.told("unaffected") and not skeleton.conditions
    table.do(REFEREE, ending.call_off)
    assert not sleeper.conditions


@pytest.mark.parametrize("fighting", [False, True])
def test_mending_hands_heals_the_worst_hurt_up_to_their_maximum(table, fighting):
    cleric = cleric_with(table, *["mending hands"] * 3, hp=9, max_hp=10)
    warrior = table.hero(hp=0, max_hp=10)
    if fighting:
        begin(table)
    cast(table, cleric, "mending hands", dice=[8])
    skip(table, 2 * fighting)
    cast(table, cleric, "mending hands", dice=[8])
    assert (warrior.hp, cleric.hp) == (10, 9)
    skip(table, 2 * fighting)
    refused(table, "would do nothing for Warrior", cleric, turns.cast, "mending hands", "warrior")


def test_mending_hands_sears_only_undead_enemies(table):
    cleric = cleric_with(table, "mending hands")
    recruit(table, cleric, "zombie").hp = 1
    refused(table, "Nobody here needs", cleric, turns.cast, "mending hands")
    skeleton, _ = begin(table, "skeleton, goblin")
    refused(table, "do nothing", cleric, turns.cast, "mending hands", "goblin")
    cast(table, cleric, "mending hands", "skeleton", dice=[7, 1])
    assert skeleton.hp == 13


@pytest.mark.parametrize(
    ("wanted", "cured"), [(None, "paralysed"), ("poison", "poisoned"), ("Disease", "diseased")]
)
def test_remove_condition_ends_one(table, wanted, cured):
    marks = {"poisoned", "diseased", "paralysed", "petrified", "cursed"}
    cleric, warrior = cleric_with(table, "remove condition"), table.hero()
    warrior.conditions = dict.fromkeys(marks, 0)
    refused(table, "do nothing", cleric, turns.cast, "remove", "warrior", "petrified")
    cast(table, cleric, "remove", None, wanted)
    assert set(warrior.conditions) == marks - {cured}


@pytest.mark.parametrize(
    ("potion", "dice"), [("healing potion", [6]), ("greater healing potion", [1, 2, 3])]
)
def test_a_potion_is_an_action_and_is_its_owners_unless_given(table, potion, dice):
    hero, thief = table.hero(hp=3, max_hp=20, gear={potion: 2}), table.hero("thief", hp=0, max_hp=9)
    use(table, hero, potion, dice=dice)
    assert (hero.hp, thief.hp) == (9, 0)
    begin(table)
    use(table, hero, potion, "thief", dice=dice)
    assert (thief.hp, hero.gear, hero.stance.acted) == (6, {}, True)
    assert [event.pings for event in table.told("asked")] == [(thief.owner,)]


def test_an_antidote_ends_only_poison(table):
    hero = table.hero(gear={"antidote": 2}, conditions={"diseased": 0, "poisoned": 0})
    use(table, hero, "antidote")
    assert (list(hero.conditions), hero.gear) == (["diseased"], {"antidote": 1})
    refused(table, "not spent", hero, turns.use, "antidote")


@pytest.mark.parametrize(
    ("item", "monster", "dice", "hp"),
    [
        ("fire flask", "skeleton", [11, 6, 5], 9),
        ("fire flask", "skeleton", [10], 20),
        ("holy water", "skeleton", [11, 8, 7], 5),
        ("holy water", "goblin", [20], 20),
    ],
)
def test_a_flask_is_thrown_as_a_ranged_attack(table, item, monster, dice, hp):
    hero, (foe,) = table.hero("pathfinder", gear={item: 1}), begin(table, monster, distance=31)
    refused(table, "reaches 20 feet", hero, turns.use, item)
    foe.stance.position = 30
    use(table, hero, item, dice=dice)
    assert (foe.hp, hero.gear, hero.stance.position) == (hp, {}, 10)


def test_a_scroll_gives_a_wizard_one_casting(table):
    scroll = "scroll of arcane shot"
    wizard = wizard_with(table, "arcane shot", gear={scroll: 1})
    others = [table.hero(kind, gear={scroll: 1}) for kind in ("cleric", "thief")]
    (goblin,) = begin(table)
    for other in others:
        refused(table, "Only a caster of spells", other, turns.use, "scroll")
    use(table, wizard, "scroll", dice=[4])
    assert (goblin.hp, wizard.gear, wizard.castings) == (15, {}, ["arcane shot"])


def test_a_torch_is_used_up_and_a_rope_is_not(table):
    hero = table.hero(gear={"torch": 1, "rope": 1})
    use(table, hero, "torch")
    use(table, hero, "rope", "the well")
    assert hero.gear == {"rope": 1}


def test_a_pack_holds_1000_different_things(table):
    hero = table.hero(gear={f"thing {number}": 1 for number in range(999)})
    add_item(hero, "rope")
    add_item(hero, "rope", 2)
    refused(table, "1,000 different things", hero, lambda game: add_item(hero, "torch"))
    assert hero.gear["rope"] == 3


def test_with_no_target_a_boon_is_for_the_caster_and_healing_for_the_lowest_share(table):
    frail, tough = table.hero(name="Frail", hp=2, max_hp=3), table.hero(hp=5, max_hp=20)
    cleric = cleric_with(table, "god shield", "mending hands")
    cast(table, cleric, "god shield")
    assert sentence(table.told("boon_given")[0]).endswith(
        " has +1 AC until the enemy has had its turn."
    )
    cast(table, cleric, "mending hands", dice=[1])
    assert (frail.hp, tough.hp, len(cleric.boons)) == (2, 6, 1)


def test_only_the_last_of_a_thing_is_unequipped_as_it_goes(table):
    hero = table.hero(weapon="axe", armour="chain", gear={"axe": 2})
    remove_item(hero, "axe")
    assert hero.weapon == "axe"
    remove_item(hero, "axe")
    assert (hero.weapon, hero.armour) == ("", "chain")


@pytest.mark.parametrize(("ruling", "kept"), [("back", ["Enchant Weapon"]), ("works", [])])
def test_a_turn_given_back_keeps_its_enchantment(table, ruling, kept):
    wizard, warrior = wizard_with(table, "enchant weapon"), table.hero()
    begin(table)
    cast(table, wizard, "enchant weapon", "warrior")
    table.do(warrior, acting.act, "I cut the rope")
    table.answer(REFEREE, ruling)
    assert [boon.name for boon in warrior.boons] == kept


def test_a_boon_given_again_before_the_turn_comes_back_does_not_stack(table):
    first, second = (wizard_with(table, "enchant weapon", name=name) for name in "AB")
    warrior, _ = table.hero(), begin(table)
    cast(table, first, "enchant weapon", "warrior")
    table.do(warrior, acting.act, "I cut the rope")
    ruling = table.campaign.prompts[-1].id
    cast(table, second, "enchant weapon", "warrior")
    table.do(REFEREE, answers.answer, ruling, "back")
    attack(table, warrior, dice=[5])
    assert blows(table) == [("Goblin", 6)]


def test_god_shield_covers_one_who_has_lost_their_turn(table):
    sleeper, cleric = table.hero(conditions={"asleep": 0}), cleric_with(table, "god shield")
    begin(table)
    cast(table, cleric, "god shield", "warrior")
    table.do(REFEREE, directing.direct, "goblin", "attack", "warrior", dice=[10])
    assert sleeper.hp == 10


def test_a_timed_condition_that_costs_no_turn_runs_down_by_turns_too(table):
    hero, _ = table.hero(conditions={"poisoned": 2}), begin(table)
    skip(table, 2)
    assert hero.conditions == {"poisoned": 1}
    skip(table)
    assert not hero.conditions


def test_a_target_named_twice_saves_once_and_the_slain_are_no_target(table):
    wizard, foes = wizard_with(table, "sleep"), begin(table, "10 goblins")
    foes[0].hp = 0
    refused(table, "Goblin 1 is out of the fight", wizard, turns.cast, "sleep", "goblin 1")
    cast(table, wizard, "sleep", "goblin 3, goblin 3", dice=[2, 20, 20])
    assert [foe.name for foe in foes if foe.conditions] == ["Goblin 2", "Goblin 3"]


def test_a_latecomers_first_spell_brings_them_into_the_fight(table):
    table.hero()
    (goblin,) = begin(table)
    wizard = wizard_with(table, "arcane shot")
    cast(table, wizard, "arcane shot", dice=[3])
    assert (goblin.hp, wizard.stance.acted) == (16, True)


def test_different_boons_add_up_and_a_scroll_is_the_same_as_its_spell(table):
    wizard = wizard_with(table, "enchant weapon", gear={"scroll of enchant weapon": 1})
    cleric = cleric_with(table, "god shield")
    cast(table, cleric, "god shield", "wizard")
    cast(table, wizard, "enchant weapon")
    use(table, wizard, "scroll")
    assert [boon.name for boon in wizard.boons] == ["God Shield", "Enchant Weapon"]
    assert sentence(table.told("boon_given")[0]).endswith(
        " has +1 to hit, +1 damage on their next turn."
    )


def test_sleep_passes_over_sleepers_and_stops_at_its_range(table):
    wizard, foes = wizard_with(table, "sleep", "sleep"), begin(table, "3 goblins")
    foes[0].conditions["asleep"], foes[2].stance.position = 0, 101
    cast(table, wizard, "sleep", dice=[4, 20])
    assert ["asleep" in foe.conditions for foe in foes] == [True, True, False]


def test_healing_goes_to_the_worst_hurt_who_is_within_reach(table):
    cleric = cleric_with(table, "mending hands", hp=9, max_hp=10)
    far = table.hero(hp=1, max_hp=10)
    begin(table)
    far.stance.position = -6
    cast(table, cleric, "mending hands", dice=[4])
    assert (cleric.hp, far.hp) == (10, 1)


@pytest.mark.parametrize("where", ["fled", "outside the gates"])
def test_no_potion_reaches_one_who_is_elsewhere(table, where):
    giver = table.hero(gear={"healing potion": 1})
    hurt = table.hero("thief", hp=1, max_hp=10)
    if where == "outside the gates":
        arrive(table.game(), "Market Day", inside=[giver])
    else:
        begin(table)
        table.do(REFEREE, directing.remove, hurt.name)
    refused(table, "no target", giver, turns.use, "potion", "thief")


def test_a_potion_heals_an_undead_follower_and_harms_no_undead_enemy(table):
    hero = table.hero(gear={"healing potion": 1})
    zombie = recruit(table, hero, "zombie")
    begin(table, "skeleton")
    refused(table, "do nothing", hero, turns.use, "potion", "skeleton")
    refused(table, "do nothing", hero, turns.use, "potion", "zombie")
    zombie.hp = 1
    use(table, hero, "potion", "zombie", dice=[4, 2])
    assert table.told("health")[0].vitals == (5, 8)
