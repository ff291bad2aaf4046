from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartseeker.dice.notation import plain_dice
from heartseeker.dice.rolling import Dice, roll
from heartseeker.refusal import Refusal
from tests.dice.table import REFUSED, SUMS
from tests.support.scripted_dice import ScriptedDice


def rolled(typed, *faces):
    dice = ScriptedDice()
    with dice.showing(faces):
        return roll(typed, dice)


@pytest.mark.parametrize(("typed", "smallest", "largest", "mean"), SUMS)
def test_rolls_stay_in_range_and_average_out(typed, smallest, largest, mean):
    dice = Dice(Random(1))
    totals = [roll(typed, dice)[0].total for _ in range(1000)]
    assert smallest <= min(totals) <= max(totals) <= (largest or max(totals))
    assert sum(totals) / len(totals) == pytest.approx(mean, rel=0.06)


@pytest.mark.parametrize(
    ("typed", "faces", "reading"),
    [
        ("d20 + 2", [14], "d20 (14) + 2 = 16"),
        ("3d6x10", [1, 2, 3], "3d6 (1, 2, 3) × 10 = 60"),
        ("4d6d1", [3, 1, 6, 5], "4d6d1 (6, 5, 3; dropped 1) = 14"),
        ("2d20kl1", [17, 4], "2d20kl1 (4; dropped 17) = 4"),
        ("1+d6*2", [3], "1 + d6 (3) × 2 = 7"),
        ("10-d4-1", [3], "10 - d4 (3) - 1 = 6"),
        ("d6/2", [5], "d6 (5) / 2 = 2"),
        ("0d8", [], "0d8 (none) = 0"),
        ("d6!", [6, 6, 2], "d6! (14) = 14"),
        ("d20+2>=14", [12], "d20 (12) + 2 = 14 >= 14: success"),
        ("d20<12", [12], "d20 (12) = 12 < 12: failure"),
    ],
)
def test_the_working_is_shown(typed, faces, reading):
    assert [result.reading for result in rolled(typed, *faces)] == [reading]


@pytest.mark.parametrize(("typed", "successes"), [("d20+2>=14", 9), ("d20<12", 11)])
def test_comparisons_succeed_on_the_right_faces(typed, successes):
    assert sum(rolled(typed, face)[0].success for face in range(1, 21)) == successes


@pytest.mark.parametrize("typed", ["6#3d6", "6 3d6"])
def test_repeats_are_separate_rolls(typed):
    faces = [face for face in range(1, 7) for _ in range(3)]
    assert [result.total for result in rolled(typed, *faces)] == [3, 6, 9, 12, 15, 18]


def test_semicolons_part_rolls_and_each_keeps_its_label():
    results = rolled("d20+1 Kick the door; d6", 20, 6)
    assert [(r.total, r.label) for r in results] == [(21, "Kick the door"), (6, "")]


@pytest.mark.parametrize(("typed", "cause"), REFUSED)
def test_bad_dice_are_refused_before_any_is_rolled(typed, cause):
    with pytest.raises(Refusal) as refusal:
        rolled(typed)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("at", "past", "limit"),
    [
        ("d6 " + "a" * 497, "d6 " + "a" * 498, "500"),
        ("10000d6", "10001d6", "10,000"),
        ("2#5000d6", "2#5000d6; d6", "10,000"),
        ("d1000000", "d1000001", "1,000,000"),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, "20"),
        ("50#d6", "50#d6; d6", "50"),
    ],
    ids=["characters", "dice", "dice in all", "sides", "brackets", "repeats"],
)
def test_each_limit_is_allowed_and_one_more_is_not(at, past, limit):
    assert roll(at, Dice(Random(0)))[0].total > 0
    with pytest.raises(Refusal, match=f"limit is {limit}"):
        rolled(past)


@given(st.text("0123456789dDkhl!%+-x*/()<>=#; ٣²−", max_size=14))
def test_any_typing_is_rolled_or_refused(typed):
    try:
        results = roll(typed, Dice(Random(0)))
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert all(f"= {result.total}" in result.reading for result in results)


@pytest.mark.parametrize(
    ("typed", "faces", "reading", "label"),
    [
        ("1d8 slashing + 1d6 Fire", [3, 2], "1d8 (3) slashing + 1d6 (2) Fire = 5", ""),
        ("d20 str +2 kick the door", [3], "d20 (3) str + 2 = 5", "kick the door"),
        ("d20 stealth <12", [3], "d20 (3) stealth = 3 < 12: success", ""),
        ("2 in 6", [2], "d6 (2) = 2 <= 2: success", ""),
        ("2-in-6 wanderers", [3], "d6 (3) = 3 <= 2: failure", "wanderers"),
        ("d66", [3, 4], "(d6 (3) × 10 + d6 (4)) = 34", ""),
        ("3d6x10gp", [1, 1, 1], "3d6 (1, 1, 1) × 10 = 30", "gp"),
        ("d20 # room D4", [3], "d20 (3) = 3", "room D4"),
        (
            "d20 adv Stealth",
            [17, 4],
            "2d20 (4; dropped 17) with advantage, which keeps the lower = 4",
            "Stealth",
        ),
    ],
)
def test_words_are_shown_where_they_count(typed, faces, reading, label):
    assert [(r.reading, r.label) for r in rolled(typed, *faces)] == [(reading, label)]


def test_a_comma_before_dice_parts_two_rolls():
    results = rolled("d20 to hit, d6 damage, with feeling", 20, 6)
    assert [(r.total, r.label) for r in results] == [(20, "to hit"), (6, "damage, with feeling")]


@pytest.mark.parametrize(
    "label",
    [
        *["attack goblin 2", "keep watch", "drop the rope", "double doors", "dispel", "adventure"],
        *["2nd try", "climb - 2nd try", "goblins 1-3", "hide, then wait", "(sneaking)"],
        *["w/ sword", "old times", "take the high road", "@everyone", "hit-and-run", "красться"],
    ],
)
def test_ordinary_words_are_a_label(label):
    assert [(r.total, r.label) for r in rolled(f"d20+1 {label}", 5)] == [(6, label)]


@pytest.mark.parametrize(
    "words",
    [
        *["and d6", "then 2d6 damage", "attack with +1 sword", "goblin 2 +1", "goblin-2"],
        *["attack - 2 goblins", "plus two", "plus strength", "attack x2", "attack 3 times"],
        *["halved", "half damage", "no advantage", "take advantage of it", "adv +2", "adv dis"],
        *["stats drop lowest", "stats keep 3", "stats k3", "stats -L", "reroll 1s", "exploding"],
        "noise 1 in 6",
    ],
)
@pytest.mark.parametrize("dice", ["d20", "4d6"])
def test_what_would_change_the_roll_is_never_a_label(dice, words):
    with pytest.raises(Refusal, match="d20"):
        rolled(f"{dice} {words}")


def test_content_keeps_its_die_of_66_sides():
    assert plain_dice("2d66+1") == (2, 66, 1)
