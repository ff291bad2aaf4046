import pytest

from heartseeker.rules.rolls.checks import roll_check
from heartseeker.rules.rolls.tasks import is_a_case_of


@pytest.mark.parametrize(
    ("kind", "task"),
    [
        *[("thief", task) for task in ["sneak past the guard", "Stealth", "moving quietly"]],
        *[("thief", task) for task in ["slipping past them", "pick his pockets", "scale the wall"]],
        *[("pathfinder", task) for task in ["follow the trail", "conceal our campsite", "hunting"]],
    ],
)
def test_a_gift_applies_to_the_ordinary_ways_of_saying_its_task(table, kind, task):
    table.do(table.hero(kind), roll_check, "Physical", None, task, None, dice=[17, 4])
    assert table.told("passed")


@pytest.mark.parametrize(
    ("kind", "task"),
    [
        *[("thief", task) for task in ["pick the lock", "hear them sneaking up", "mend my robes"]],
        *[("pathfinder", task) for task in ["hide", "sneak past the guard", "follow the argument"]],
    ],
)
def test_any_other_task_rolls_one_die(table, kind, task):
    table.do(table.hero(kind), roll_check, "Physical", None, task, None, dice=[17])
    assert table.told("failed")


def test_a_packs_own_task_is_matched_by_its_words():
    assert is_a_case_of("spot the traps", "Spot a trap")
