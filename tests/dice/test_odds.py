from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import icepool
import pytest

from heartseeker.dice.counting import count_ways, explosions_followed
from heartseeker.dice.notation import parse
from heartseeker.dice.odds import MOST_BARS, odds
from heartseeker.dice.rolling import Dice, roll
from heartseeker.dice.wording import in_words, percent
from heartseeker.refusal import Refusal
from tests.dice.table import REFUSED, SUMS
from tests.support.scripted_dice import ScriptedDice


def shares(ways):
    whole = sum(ways.values())
    return {total: Fraction(count, whole) for total, count in ways.items() if count}


def distribution(typed):
    return shares(count_ways(parse(typed)[0].expression))


def small_expression(rng, depth=2):
    if depth and rng.random() < 0.7:
        left, symbol = small_expression(rng, depth - 1), rng.choice("+-*/")
        right = (
            rng.choice(["2", "d3", "-d2"]) if symbol == "/" else small_expression(rng, depth - 1)
        )
        return rng.choice(["{}", "({})", "-({})"]).format(f"{left}{symbol}{right}")
    count = rng.randint(0, 4)
    selector = rng.choice(["kh", "kl", "dh", "dl"]) + str(rng.randint(0, count))
    pool = f"{count}d{rng.randint(1, 5)}"
    return rng.choice([pool, pool + selector, str(rng.randint(0, 9))])


def every_roll(typed):
    """Rolls it once for each way in which its dice can fall, or not at all if there are many."""
    [sample] = roll(typed, Dice(Random(0)))
    sizes = [sides for sides, faces in sample.thrown for _ in faces]
    dice, results = ScriptedDice(), []
    if 1 < prod(sizes) <= 300:
        for faces in product(*(range(1, sides + 1) for sides in sizes)):
            with dice.showing(faces):
                results += roll(typed, dice)
    return results


def test_odds_agree_with_rolling_every_way_the_dice_can_fall():
    rng, checked = Random(6), set()
    while len(checked) < 400:
        comparison = rng.choice([">=", "<=", ">", "<", "="])
        typed = small_expression(rng) + comparison + small_expression(rng, 0)
        if "d" not in typed or not (results := every_roll(typed)):
            continue
        checked.add(typed)
        totals, [exact] = sorted(result.total for result in results), odds(typed)
        assert distribution(typed) == shares(Counter(totals)), typed
        assert exact.chance == Fraction(sum(r.success for r in results), len(results)), typed
        assert (exact.lowest, exact.highest) == (totals[0], totals[-1]), typed
        assert exact.mean == Fraction(sum(totals), len(totals)), typed
        assert exact.median == totals[(len(totals) - 1) // 2], typed
        for total, share in exact.at_least:
            assert share == Fraction(sum(t >= total for t in totals), len(totals)), typed
        assert sum(bar.succeeding for bar in exact.bars) == pytest.approx(exact.chance), typed


def exploding(typed):
    pool = parse(typed)[0].expression
    return icepool.d(pool.sides).explode(depth=explosions_followed(pool))


@pytest.mark.parametrize(
    ("typed", "theirs"),
    [
        ("20d6", lambda: 20 @ icepool.d6),
        ("41d11", lambda: 41 @ icepool.d(11)),
        ("30d20-10d12", lambda: 30 @ icepool.d20 - 10 @ icepool.d12),
        ("20d20kh10", lambda: icepool.d20.highest(20, 10)),
        ("12d8kl5", lambda: icepool.d8.lowest(12, 5)),
        ("10d6!", lambda: 10 @ exploding("10d6!")),
        ("3d2!", lambda: 3 @ exploding("3d2!")),
        ("4d10!k2", lambda: exploding("4d10!k2").highest(4, 2)),
    ],
)
def test_larger_pools_agree_with_icepool(typed, theirs):
    assert distribution(typed) == shares(dict(theirs().items()))


@pytest.mark.parametrize(
    ("typed", "smallest", "largest", "mean"),
    [
        *SUMS,
        ("100d100", 100, 10_000, 5050),
        ("10d6!", 10, None, 42),
        ("-d6!", None, -1, -4.2),
        ("0*d6!", 0, 0, 0),
        ("6#3d6", 3, 18, 10.5),
    ],
)
def test_range_and_mean(typed, smallest, largest, mean):
    [exact] = odds(typed)
    assert (exact.lowest, exact.highest) == (smallest, largest)
    assert exact.mean == pytest.approx(mean, abs=1e-4)
    assert len(exact.bars) <= MOST_BARS
    assert sum(bar.chance for bar in exact.bars) == pytest.approx(1, abs=3e-4)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("d20+2>=14", "45%, or 9 in 20"),
        ("d20<12", "55%, or 11 in 20"),
        ("2d20kl1<10", "69.75%, or 279 in 400"),
        ("3d6>=14", "16.2%, or 35 in 216"),
        ("3d6", "18 or more: 0.46%"),
        ("d6!", "The tail of d6! is cut after 11 explosions"),
        ("d20>d6!", "The tail of d6! is cut"),
    ],
)
def test_figures_in_words(typed, words):
    assert words in "\n".join(in_words(odds(typed)[0]))


def test_only_the_impossible_is_0_and_only_the_certain_is_100():
    tiny = Fraction(1, 6**500)
    shown = [percent(chance) for chance in (0, tiny, 1 - tiny, 1)]
    assert shown == ["0%", "under 0.01%", "over 99.99%", "100%"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *REFUSED,
        ("10000d1000000", "too costly"),
        ("1000d100kh500", "too costly"),
        ("d1000000*d1000000", "too costly"),
        ("d6>5000d1000!", "too costly"),
        ("; ".join(f"d{900_000 + n}" for n in range(9)), "too costly"),
        ("d6*" + "9" * 400, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals(typed, cause):
    with pytest.raises(Refusal) as refusal:
        odds(typed)
    assert cause in str(refusal.value)
