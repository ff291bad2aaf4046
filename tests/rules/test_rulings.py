import pytest

from heartseeker.rules.asking.calls import call
from heartseeker.rules.creatures.conditions import read_condition
from heartseeker.rules.creatures.modifiers import armour_class
from heartseeker.rules.fight import directing
from heartseeker.rules.fight.shoving import shove
from heartseeker.rules.referee import awards, timekeeping, wounds
from heartseeker.rules.referee.tables import roll_table
from heartseeker.rules.rolls import free_rolls
from heartseeker.store import rows
from tests.support.fights import act, attack, begin, blows, recruit, refused, skip
from tests.support.tabletop import REFEREE


def test_a_pit_is_one_command(table):
    nimble, clumsy = table.hero("thief", physical=12), table.hero(physical=12)
    pit = {"damage": "2d6", "condition": "prone, -2 to hit, 1 round", "modifier": -2}
    table.do(REFEREE, call, "physical", save=True, now=True, **pit, dice=[9, 10, 3, 4])
    assert (nimble.hp, nimble.marks, table.campaign.prompts) == (10, [], [])
    assert (clumsy.hp, [mark.name for mark in clumsy.marks]) == (3, ["prone"])


def test_a_trap_waits_for_a_player_but_not_for_a_hireling(table):
    hero = table.hero()
    hireling = recruit(table, hero)
    table.do(REFEREE, call, "physical", save=True, damage="3", condition="poison", dice=[20])
    assert (hero.hp, hireling.hp) == (10, 5)
    table.campaign = rows.load(rows.dump(table.campaign))
    table.wait(48, dice=[20])
    hero = table.campaign.characters[hero.id]
    assert (hero.hp, hero.conditions) == (7, {"poisoned": 0})


def test_monsters_can_be_called_on(table):
    table.hero()
    one, two, orc = begin(table, "2 goblins, orc")
    table.do(REFEREE, call, "physical", "goblins", save=True, damage="5", dice=[20, 1])
    assert (one.hp, two.hp, orc.hp) == (15, 20, 20)


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"damage": "lots"}, "hit points"), ({"condition": "slow, -2 speed"}, "-2 speed")],
)
def test_a_faulty_trap_is_refused_before_anybody_rolls(table, options, reason):
    table.hero()
    refused(table, reason, REFEREE, call, "physical", **options)


@pytest.mark.parametrize(
    ("typed", "hurt"),
    [
        ("goblins", [1, 2, 3]),
        ("all the goblins", [1, 2, 3]),
        ("Goblin 1 and orc", [1, 4]),
        ("goblin 1, 3", [1, 3]),
        ("Goblins 2–3, warrior, Goblin 2", [0, 2, 3]),
        ("the monsters", [1, 2, 3, 4]),
    ],
)
def test_a_command_takes_several_targets(table, typed, hurt):
    everybody = [table.hero(hp=20), *begin(table, "3 goblins, orc")]
    table.do(REFEREE, wounds.damage, typed, "2")
    assert [each.hp for each in everybody] == [18 if n in hurt else 20 for n in range(5)]


def test_one_unknown_name_in_a_list_changes_nothing(table):
    table.hero()
    refused(table, "called “nobody”", REFEREE, wounds.damage, "warrior, nobody", "2")


def test_several_monsters_are_directed_and_removed_at_once(table):
    table.hero(), table.hero("cleric")
    *_, orc = begin(table, "2 goblins, orc")
    skip(table)
    table.do(REFEREE, directing.direct, "goblins", "attack", "cleric, warrior", dice=[2, 2])
    assert blows(table) == [("Cleric", 2), ("Warrior", 2)]
    table.do(REFEREE, directing.remove, "goblins")
    assert table.fight.monsters == [orc]


def test_money_and_xp_take_dice(table):
    one, two, other = table.hero(), table.hero("thief"), table.hero("cleric")
    table.do(REFEREE, awards.award, "d4 x 100", "2d6×10 gp", "warrior, thief", dice=[2, 3, 5])
    assert [(h.xp, h.purse) for h in (one, two, other)] == [(140, 4000), (140, 4000), (0, 0)]
    table.do(REFEREE, awards.give, "cleric", money="d6+1 sp", dice=[4])
    assert other.purse == 50


@pytest.mark.parametrize(
    ("typed", "name", "modifiers", "rounds"),
    [
        ("prone, -2 to hit, 1 round", "prone", ["-2 to hit"], "1"),
        ("Prone (−2 to-hit and AC) for a round.", "Prone", ["-2 to hit", "-2 AC"], "1"),
        ("on fire; AC -1; d4 rounds", "on fire", ["-1 AC"], "d4"),
        ("+1 damage, +2 on saves", "helped", ["+1 damage", "+2 on saves"], ""),
        ("Paralyzed 3 rounds", "paralysed", [], "3"),
        ("deaf", "deaf", [], ""),
    ],
)
def test_a_condition_is_read_as_people_write_it(typed, name, modifiers, rounds):
    boon, _, lasts = read_condition(typed)
    assert (boon.name, list(map(str, boon.modifiers)), lasts) == (name, modifiers, rounds)


def test_a_made_up_condition_changes_rolls_until_it_runs_out(table):
    table.hero()
    [goblin] = begin(table)
    table.do(REFEREE, wounds.add_condition, "goblin", "prone, -2 to hit, 1 round")
    skip(table)
    table.do(REFEREE, directing.direct, "goblin", "attack", dice=[9])
    assert (blows(table), goblin.marks) == ([("Warrior", 7)], [])


def test_one_with_no_rounds_outlasts_fights_and_days_until_it_is_ended(table):
    hero = table.hero()
    begin(table)
    table.do(REFEREE, wounds.add_condition, "warrior", "Lame, -1 AC, -3 on checks")
    table.do(REFEREE, wounds.add_condition, "warrior", "poisoned, -1 AC")
    table.do(REFEREE, wounds.add_condition, "goblin", "dead")
    table.do(REFEREE, timekeeping.pass_time, days=1)
    assert armour_class(table.game(), hero) == 9
    table.do(REFEREE, call, "mental", now=True, dice=[7])
    assert table.told("failed")[0].score == 7
    table.do(REFEREE, wounds.end_condition, "party", "lame")
    assert hero.boons == []


def test_a_turn_given_back_gives_back_its_round(table):
    hero, _ = table.hero(), table.hero("thief")
    begin(table)
    table.do(REFEREE, wounds.add_condition, "warrior", "dazed, 2 rounds")
    act(table, hero, "I kick the table over")
    table.answer(REFEREE, "back")
    assert [mark.rounds for mark in hero.marks] == [2]


@pytest.mark.parametrize(("ruling", "offers"), [("works", 1), ("fails", 0)])
def test_an_action_that_works_offers_an_effect(table, ruling, offers):
    hero, _ = table.hero(), table.hero("thief")
    begin(table)
    act(table, hero, "I kick the table over")
    table.answer(REFEREE, ruling)
    assert len(table.told("effect_offered")) == offers


def test_a_move_by_the_referee_takes_no_turn_and_stops_at_the_foe(table):
    table.hero()
    [goblin] = begin(table)
    table.do(REFEREE, shove, "goblin", 15)
    assert (goblin.stance.position, goblin.stance.acted) == (15, False)
    table.do(REFEREE, shove, "goblin", -40)
    assert goblin.stance.position == 0


def test_made_up_arms_work_like_their_kind(table):
    hero = table.hero()
    table.do(REFEREE, awards.give, "warrior", "Frost", kind="sword", bonus=2, description="Cold.")
    table.do(REFEREE, awards.give, "warrior", "Elf Mail", kind="chain mail", bonus=1)
    hero.armour = "elf mail"
    assert armour_class(table.game(), hero) == table.catalogue.items["chain"].armour.ac + 1
    [goblin] = begin(table)
    attack(table, hero, weapon="frost", dice=[15, 3])
    assert (blows(table), goblin.hp) == ([("Goblin", 17)], 15)
    assert table.game().item("frost").text == "Cold."
    refused(table, "exists already", REFEREE, awards.give, "warrior", "Frost", kind="axe")


def test_a_table_rolls_the_dice_in_its_result_and_is_kept_by_name(table):
    table.do(REFEREE, roll_table, "Halls", "1-2 2d4 goblins with d6x10 gp; 3 rats", dice=[3])
    table.do(REFEREE, roll_table, "halls", dice=[2, 1, 4, 3])
    assert [event.result for event in table.events] == ["5 goblins with 30 gp"]


def test_a_d66_is_tens_and_units(table):
    table.do(REFEREE, roll_table, rows="11-16 a; 21-25 b; 26-66 c", dice=[2, 5])
    assert [(event.number, event.result) for event in table.events] == [(25, "b")]


def test_a_secret_roll_by_the_referee_tells_the_table_nothing(table):
    table.do(REFEREE, roll_table, "Halls", "a; b", secret=True)
    assert {event.audience for event in table.events} == {"referee"}
    table.do(REFEREE, free_rolls.roll, "d6", visibility="private")
    assert {event.audience for event in table.events} == {"private"}
