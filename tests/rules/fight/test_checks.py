import pytest

from heartseeker.rules.characters import castings
from heartseeker.rules.fight import acting, tactics, turns
from heartseeker.rules.rolls.checks import check, roll_check, roll_save, save
from heartseeker_cogs.ui.phrases import sentence
from tests.support.fights import refused
from tests.support.tabletop import REFEREE


@pytest.mark.parametrize(
    ("score", "edge", "dice", "passes"),
    [
        (10, None, [9], True),
        (10, None, [10], False),
        (1, None, [1], False),
        (21, None, [20], True),
        (10, "advantage", [15, 9], True),
        (10, "disadvantage", [9, 15], False),
    ],
)
def test_checks_and_saves_roll_under_the_ability(table, score, edge, dice, passes):
    hero = table.hero(mental=score, physical=15, aura=3)
    table.do(hero, roll_check, "Mental", edge, "", None, dice=dice)
    assert bool(table.told("passed")) == passes
    assert (table.events[0].score, table.dice.sides) == (score, [20] * len(dice))
    table.do(hero, roll_save, "Mental", edge, None, dice=dice)
    assert bool(table.told("passed")) == passes


@pytest.mark.parametrize(("face", "fact"), [(10, "passed"), (11, "failed")])
def test_the_house_rule_lets_an_equal_roll_succeed(table, face, fact):
    table.campaign.world.house_rules.equal_succeeds = True
    table.do(table.hero(), roll_check, "Aura", None, "", None, dice=[face])
    assert table.told(fact)


@pytest.mark.parametrize(
    ("kind", "task", "gift"),
    [
        ("thief", "steal", "Thief"),
        ("thief", "Moving silently past the guard", "Thief"),
        ("thief", "I climb!", "Thief"),
        ("thief", "move the boulder", ""),
        ("thief", "track", ""),
        ("thief", "", ""),
        ("pathfinder", "hunting deer", "Pathfinder"),
        ("pathfinder", "hiding our camp", "Pathfinder"),
        ("pathfinder", "track", "Pathfinder"),
        ("pathfinder", "hide", ""),
        ("warrior", "climb", ""),
    ],
)
def test_a_class_has_advantage_at_its_own_tasks(table, kind, task, gift):
    dice = [15, 2] if gift else [2]
    table.do(table.hero(kind), roll_check, "Physical", None, task, None, dice=dice)
    assert table.told("passed")[0].gift == gift


def test_a_shadow_cloak_helps_anybody_to_move_silently(table):
    hero = table.hero(gear={"shadow cloak": 1})
    table.do(hero, roll_check, "Physical", None, "move silently", None, dice=[15, 2])
    assert sentence(table.told("passed")[0]).endswith(" · Shadow Cloak's advantage")


@pytest.mark.parametrize(
    ("edge", "dice", "note"),
    [
        ("advantage", [15, 2], "Thief's advantage"),
        ("disadvantage", [2], "Thief's advantage and disadvantage cancel"),
    ],
)
def test_edges_cancel_and_never_stack(table, edge, dice, note):
    table.do(table.hero("thief"), roll_check, "Physical", edge, "climb", None, dice=dice)
    assert sentence(table.told("passed")[0]).endswith(f" · {note}")


@pytest.mark.parametrize("ability", ["Physical", "Mental", "Aura"])
@pytest.mark.parametrize("kind", ["warrior", "thief", "wizard", "cleric", "pathfinder"])
def test_only_wizards_and_clerics_have_a_favoured_save(table, kind, ability):
    hero = table.hero(kind)
    favoured = (kind, ability) in [("wizard", "Mental"), ("cleric", "Aura")]
    table.do(hero, roll_save, ability, None, None, dice=[15, 2] if favoured else [15])
    assert bool(table.told("passed")) == favoured
    table.do(hero, roll_check, ability, None, "", None, dice=[15])
    assert table.told("failed")


@pytest.mark.parametrize(
    ("hp", "marks", "reason"),
    [(0, ["poisoned"], "unconscious"), (5, ["cursed", "asleep"], "asleep"), (0, ["dead"], "dead")],
)
def test_the_helpless_are_told_what_stops_them(table, hp, marks, reason):
    hero = table.hero(hp=hp, max_hp=10, conditions=dict.fromkeys(marks, 0))
    refused(table, f"Warrior is {reason}, and", hero, roll_check, "Aura", None, "", None)


def test_a_task_has_a_limit_and_a_character_has_an_owner(table):
    hero, other = table.hero(), table.hero("thief")
    refused(table, "limit is 200", hero, roll_check, "Aura", None, "x" * 201, None)
    refused(table, "not yours", other, roll_save, "Aura", None, "Warrior")


@pytest.mark.parametrize(("roll", "kind"), [(check, "check"), (save, "save")])
def test_a_blind_roll_is_told_only_to_the_referee(table, roll, kind):
    hero = table.hero()
    table.do(hero, roll, hero, "Aura", audience="referee")
    assert [(str(e.trial), e.audience) for e in table.events] == [(f"Aura {kind}", "referee")]


@pytest.mark.parametrize(
    ("rule", "args", "fact"),
    [
        (roll_check, ["Aura", None, "x" * 200], "failed"),
        (castings.prepare, ["sleep"], "prepared"),
        (turns.cast, ["light", None, None], "cast"),
        (turns.use, ["torch", None], "used"),
        (acting.act, ["I knock", None, None], "attempted"),
        (tactics.set_orders, ["hold", None], "orders_given"),
    ],
)
def test_only_the_owner_or_the_referee_acts_for_a_character(table, rule, args, fact):
    wizard, other = table.hero("wizard", aura=1, gear={"torch": 1}), table.hero()
    refused(table, "not yours", other, rule, *args, "wizard")
    table.do(REFEREE, rule, *args, "wizard")
    assert [(e.fact, e.who) for e in table.events] == [
        ("acted_for", wizard.who),
        (fact, wizard.who),
    ]
