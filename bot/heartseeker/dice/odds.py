"""The exact chances of whatever `notation` reads."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from heartseeker.dice.counting import Ways, count_ways, explosions_followed
from heartseeker.dice.effort import require_affordable
from heartseeker.dice.expression import (
    COMPARISONS,
    Expression,
    Operation,
    Pool,
    Request,
    bounds,
    spell_out,
)
from heartseeker.dice.notation import parse

MOST_BARS = 100
_RUNGS = 20
_TAIL_NOT_DRAWN = Fraction(1, 10_000)


class Bar(NamedTuple):
    """The chance of `Odds.bar_width` totals from `start` up, and the part of it that succeeds."""

    start: int
    chance: float
    succeeding: float


class Odds(NamedTuple):
    """`lowest` or `highest` is None when exploding dice leave that end open."""

    text: str
    label: str
    repeats: int
    lowest: int | None
    highest: int | None
    mean: Fraction
    median: int
    usual: tuple[int, int]
    """At least nine rolls in ten fall in this range."""
    chance: Fraction | None
    at_least: list[tuple[int, Fraction]]
    cuts: list[tuple[str, int]]
    """Each exploding pool, and how many explosions of each of its dice were followed."""
    bars: list[Bar]
    bar_width: int


class _Spread:
    def __init__(self, ways: Ways) -> None:
        self.ways = ways
        self.totals = sorted(ways)
        self.below = [0, *accumulate(map(ways.__getitem__, self.totals))]
        self.whole = self.below[-1]

    def quantile(self, share: Fraction) -> int:
        return self.totals[bisect_left(self.below, share * self.whole) - 1]

    def at_least(self, total: int) -> Fraction:
        return 1 - Fraction(self.below[bisect_left(self.totals, total)], self.whole)

    def ways_beaten_by(self, total: int, comparison: str) -> int:
        holds = COMPARISONS[comparison]
        under = self.below[bisect_left(self.totals, total)]
        over = self.whole - self.below[bisect_right(self.totals, total)]
        return under * holds(1, 0) + self.ways.get(total, 0) * holds(0, 0) + over * holds(0, 1)


def affordable(typed: str) -> tuple[Request, ...]:
    """The different rolls in a line. Refuses, at once, those too costly to work out."""
    requests = tuple(dict.fromkeys(parse(typed)))
    require_affordable(requests)
    return requests


def odds(typed: str) -> list[Odds]:
    return [_work_out(request) for request in affordable(typed)]


def _work_out(request: Request) -> Odds:
    expression, comparison, against, repeats, label = request
    spread, target = _Spread(count_ways(expression)), _Spread(count_ways(against))
    text, chance, successes = spell_out(expression), None, {}
    if comparison:
        text += f" {comparison} {spell_out(against)}"
        successes = {
            total: ways * target.ways_beaten_by(total, comparison)
            for total, ways in spread.ways.items()
        }
        chance = Fraction(sum(successes.values()), spread.whole * target.whole)
    # An end that moves with the size of an explosion is no end.
    ends = zip(bounds(expression, 10**40), bounds(expression, 10**80), strict=True)
    lowest, highest = (near if near == far else None for near, far in ends)
    rungs = spread.totals
    if len(rungs) > _RUNGS:
        rungs = sorted({spread.quantile(Fraction(n, 20)) for n in (1, *range(2, 20, 2), 19)})
    exploding = (pool for side in (expression, against) for pool in _pools(side) if pool.explodes)
    bars, bar_width = _bars(spread, successes, target.whole)
    return Odds(
        text=text,
        label=label,
        repeats=repeats,
        lowest=lowest,
        highest=highest,
        mean=Fraction(sum(total * ways for total, ways in spread.ways.items()), spread.whole),
        median=spread.quantile(Fraction(1, 2)),
        usual=(spread.quantile(Fraction(1, 20)), spread.quantile(Fraction(19, 20))),
        chance=chance,
        at_least=[(total, spread.at_least(total)) for total in rungs if total != lowest],
        cuts=list({pool.text: explosions_followed(pool) for pool in exploding}.items()),
        bars=bars,
        bar_width=bar_width,
    )


def _bars(spread: _Spread, successes: Ways, targets: int) -> tuple[list[Bar], int]:
    totals = spread.totals
    if len(totals) > 2 * _RUNGS:
        low, high = spread.quantile(_TAIL_NOT_DRAWN), spread.quantile(1 - _TAIL_NOT_DRAWN)
        totals = totals[bisect_left(totals, low) : bisect_right(totals, high)]
    width = 1 if len(totals) <= MOST_BARS else (totals[-1] - totals[0]) // MOST_BARS + 1
    gathered: dict[int, list[int]] = {}
    for total in totals:
        bar = gathered.setdefault(total - (total - totals[0]) % width, [0, 0])
        bar[0] += spread.ways[total]
        bar[1] += successes.get(total, 0)
    return [
        Bar(start, ways / spread.whole, succeeding / (spread.whole * targets))
        for start, (ways, succeeding) in gathered.items()
    ], width


def _pools(expression: Expression) -> Iterator[Pool]:
    if isinstance(expression, Pool):
        yield expression
    elif isinstance(expression, Operation):
        yield from _pools(expression.left)
        yield from _pools(expression.right)
    elif not isinstance(expression, int):
        yield from _pools(expression.inner)
