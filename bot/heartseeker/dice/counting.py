"""Counts, in whole numbers, the ways in which dice can make each total."""

from collections import defaultdict
from math import comb

from heartseeker.dice.expression import (
    ARITHMETIC,
    Brackets,
    Expression,
    Named,
    Negation,
    Operation,
    Pool,
)

ONCE_IN = 10**9
"""A pool's explosions are followed until going further is rarer than once in this many rolls."""

Ways = dict[int, int]
"""Each total that can come up, and its weight."""


def count_ways(expression: Expression) -> Ways:
    match expression:
        case int():
            return {expression: 1}
        case Pool():
            return _pool(expression)
        case Brackets(inner) | Named(inner):
            return count_ways(inner)
        case Negation(inner):
            return {-total: ways for total, ways in count_ways(inner).items()}
        case Operation(left, symbol, right):
            combine, rights = ARITHMETIC[symbol], count_ways(right).items()
            combined: Ways = defaultdict(int)
            for a, a_ways in count_ways(left).items():
                for b, b_ways in rights:
                    combined[combine(a, b)] += a_ways * b_ways
            return combined


def explosions_followed(pool: Pool) -> int:
    depth = 0
    while pool.explodes and pool.sides ** (depth + 1) <= pool.dice * ONCE_IN:
        depth += 1
    return depth


def _pool(pool: Pool) -> Ways:
    if not pool.keep:
        return {0: 1}
    if pool.keep < pool.dice:
        return _kept(_one_die(pool), pool)
    if pool.explodes:
        return _sum_of_alike(_one_die(pool), pool.dice)
    return _plain_sum(pool.dice, pool.sides)


def _one_die(pool: Pool) -> Ways:
    """The last roll that is followed counts at its face value, whatever it shows."""
    sides, depth = pool.sides, explosions_followed(pool)
    die = {
        explosions * sides + face: sides ** (depth - explosions)
        for explosions in range(depth + 1)
        for face in range(1, sides)
    }
    return die | {(depth + 1) * sides: 1}


def _plain_sum(dice: int, sides: int) -> Ways:
    """The coefficients of ((1 - x^sides) / (1 - x))^dice.

    Differentiating that gives each coefficient from three earlier ones, so the work is one step
    a total, however many dice there are. The upper half mirrors the lower.
    """
    span = dice * (sides - 1)
    padded = [0] * sides + [1]  # coefficient k is at k + sides
    for k in range(span // 2):
        step = (k + dice) * padded[-1] + (k + 1 - sides - dice * sides) * padded[k + 1]
        padded.append((step + (span + sides - k) * padded[k]) // (k + 1))
    lower = padded[sides:]
    return dict(enumerate(lower + lower[: (span + 1) // 2][::-1], dice))


def _sum_of_alike(die: Ways, dice: int) -> Ways:
    """J. C. P. Miller's recurrence for a power of a polynomial. The die's lowest face is 1."""
    rises = [(face - 1, ways) for face, ways in die.items() if face > 1]
    counts = [die[1] ** dice]
    for k in range(1, dice * (max(die) - 1) + 1):
        step = sum(((dice + 1) * j - k) * ways * counts[k - j] for j, ways in rises if j <= k)
        counts.append(step // (k * die[1]))
    return {total: ways for total, ways in enumerate(counts, dice) if ways}


def _kept(die: Ways, pool: Pool) -> Ways:
    """Goes through the faces from the best, deciding how many dice show each."""
    totals: Ways = defaultdict(int)
    by_dice_placed: list[Ways] = [defaultdict(int) for _ in range(pool.keep)]
    by_dice_placed[0][0] = 1
    worse = sum(die.values())
    for face, weight in sorted(die.items(), reverse=pool.highest):
        worse -= weight
        for placed in reversed(range(pool.keep)):
            left, wanted = pool.dice - placed, pool.keep - placed
            too_few = [comb(left, n) * weight**n for n in range(wanted)]
            enough = (weight + worse) ** left - sum(
                ways * worse ** (left - n) for n, ways in enumerate(too_few)
            )
            for total, ways in by_dice_placed[placed].items():
                totals[total + wanted * face] += ways * enough
                for n in range(1, wanted):
                    by_dice_placed[placed + n][total + n * face] += ways * too_few[n]
    return totals
