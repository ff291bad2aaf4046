"""A fight played many times over: the chances, and how long it takes."""

import pickle
import time
from collections import Counter
from dataclasses import replace
from io import BytesIO
from math import sqrt
from operator import add
from random import Random
from typing import NamedTuple

from heartseeker.content.catalogue import Catalogue, standard
from heartseeker.content.stat_lines.groups import MonsterGroup
from heartseeker.dice.rolling import Dice
from heartseeker.lists import counted
from heartseeker.rules.fight.forecast import Forecast, forecast
from heartseeker.rules.game import Game
from heartseeker_cogs.charts.canvas import BOLD, INK, count_along, panels

WANTED_MARGIN = 0.03
MOST_SECONDS = 3
"""A huge fight stops here, with fewer trials and a wider margin."""
_Z_95 = 1.96


class Estimate(NamedTuple):
    """A share of the trials, and its 95% Wilson interval, which is sound even at 0 and 1."""

    share: float
    low: float
    high: float


def estimate(count: int, trials: int) -> Estimate:
    share, prior = count / trials, _Z_95**2
    middle = (count + prior / 2) / (trials + prior)
    reach = _Z_95 * sqrt(count * (1 - share) + prior / 4) / (trials + prior)
    return Estimate(share, min(middle - reach, share), max(middle + reach, share))


def margin_of(result: Forecast) -> float:
    """The furthest that either chance may be from the truth, at 95% confidence."""
    estimates = (estimate(count, result.trials) for count in (result.wins, result.someone_down))
    return max(max(share - low, high - share) for share, low, high in estimates)


class Snapshot(NamedTuple):
    """A catalogue may be huge but never changes, so it is pickled later, in a thread."""

    game: bytes
    catalogue: Catalogue


def snapshot(game: Game) -> Snapshot:
    """The game as it stands, with dice of its own, for the worker to play with."""
    bare = replace(game, catalogue=standard(), dice=Dice(Random()), events=[])
    return Snapshot(pickle.dumps(bare), replace(game.catalogue))


def chart_forecast(snapped: Snapshot, groups: list[MonsterGroup]) -> tuple[Forecast, bytes]:
    stop = time.monotonic() + MOST_SECONDS
    game: Game = replace(pickle.loads(snapped.game), catalogue=snapped.catalogue)
    result = forecast(game, groups, 1, game.dice)
    while margin_of(result) > WANTED_MARGIN and time.monotonic() < stop:
        more = forecast(game, groups, 1, game.dice)
        result = Forecast(*map(add, result, more))
    return result, _draw(result)


def _draw(result: Forecast) -> bytes:
    png, lengths = BytesIO(), Counter(result.rounds)
    with panels(png, 1.9, 2.8) as (chances, rounds):
        for row, count in enumerate((result.wins, result.someone_down)):
            share, low, high = estimate(count, result.trials)
            margin = [[share - low], [high - share]]
            chances.barh(row, share, 0.6, color=BOLD, xerr=margin, ecolor=INK, capsize=5)
        chances.set_yticks([0, 1], ["Party wins", "Someone\ngoes down"])
        chances.set_xticks([0, 0.25, 0.5, 0.75, 1], ["0%", "25%", "50%", "75%", "100%"])
        chances.set(xlim=(0, 1.02), ylim=(1.5, -0.5))
        chances.grid(axis="x")
        chances.set_title(f"In {counted(result.trials, 'fight')}")
        rounds.bar(list(lengths), [n / result.trials for n in lengths.values()], color=BOLD)
        rounds.set_title("How long they lasted")
        count_along(rounds, "Rounds")
    return png.getvalue()
