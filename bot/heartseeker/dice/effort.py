"""What counting a roll's ways would cost, known before any of the counting is done."""

from math import log2
from typing import NamedTuple

from heartseeker.dice.counting import explosions_followed
from heartseeker.dice.expression import (
    ARITHMETIC,
    Brackets,
    Expression,
    Named,
    Negation,
    Operation,
    Pool,
    Request,
)
from heartseeker.refusal import Refusal

MOST_STEPS = 15_000_000
"""A step is about one multiplication of small numbers."""
LARGEST_TOTAL = 10**15
_STEPS_TO_SUM_UP_A_TOTAL = 12


class Effort(NamedTuple):
    lowest: int
    highest: int
    totals: int
    bits: float
    """The size of the counts."""
    steps: float


def require_affordable(requests: tuple[Request, ...]) -> None:
    sides = [_effort(side) for each in requests for side in (each.expression, each.against)]
    steps = sum(
        side.steps + side.totals * _STEPS_TO_SUM_UP_A_TOTAL * _multiplying(side.bits, 0)
        for side in sides
    )
    if steps > MOST_STEPS:
        raise Refusal(
            "Those odds are too costly to work out exactly, and I do not estimate. "
            "Try fewer or smaller dice: 100d100, 20d20kh10 and 10d6! are all fine."
        )


def _effort(expression: Expression) -> Effort:
    match expression:
        case int():
            effort = Effort(expression, expression, 1, 0, 0)
        case Pool():
            effort = _pool(expression)
        case Brackets(inner) | Named(inner):
            effort = _effort(inner)
        case Negation(inner):
            low, high, totals, bits, steps = _effort(inner)
            effort = Effort(-high, -low, totals, bits, steps + totals)
        case Operation(left, symbol, right):
            a, b = _effort(left), _effort(right)
            corners = [ARITHMETIC[symbol](x, y) for x in a[:2] for y in b[:2]]
            low, high, pairs = min(corners), max(corners), a.totals * b.totals
            work = a.steps + b.steps + 1.5 * pairs * _multiplying(a.bits, b.bits)
            effort = Effort(low, high, min(pairs, high - low + 1), a.bits + b.bits, work)
    if max(-effort.lowest, effort.highest) > LARGEST_TOTAL:
        raise Refusal(f"Those totals are too large for odds; the limit is {LARGEST_TOTAL:,}.")
    return effort


def _pool(pool: Pool) -> Effort:
    if not pool.keep:
        return Effort(0, 0, 1, 0, 0)
    rolls = explosions_followed(pool) + 1
    top, keep = pool.sides * rolls, pool.keep
    totals, bits = keep * (top - 1) + 1, pool.dice * rolls * log2(pool.sides)
    if keep < pool.dice:
        spreading = (keep**3 - keep) / 12 * top * _multiplying(bits * keep / pool.dice, bits / 4)
        steps = top * (spreading + (keep**2 + 10) * _multiplying(bits, bits))
    else:
        steps = totals * (top if pool.explodes else 2) * _multiplying(bits, 0)
    return Effort(keep, keep * top, totals, bits, steps)


def _multiplying(bits: float, other_bits: float) -> float:
    return 1 + (bits + other_bits) / 1000 + bits * other_bits / 150_000
