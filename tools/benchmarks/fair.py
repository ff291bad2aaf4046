"""How often a rolled party reaches a dungeon's goal on its first trip, with no defeat.

Every trip has a new party and a new generated dungeon, and is played as `sensible_play` describes.
A lone character has two free hirelings. The generator was tuned on seeds below `FIRST_SEED`.
"""

from statistics import mean
from typing import NamedTuple

from heartseeker.content.catalogue import standard
from heartseeker.content.dungeons.difficulty import WRITTEN_FOR
from heartseeker.content.dungeons.generator import generate
from heartseeker.rules.adventure import starting
from heartseeker.rules.characters.experience import XP_PER_LEVEL
from tests.support.sensible_play import SensibleTable
from tools.benchmarks.page import MISSED

TRIPS, FIRST_SEED = 100, 2_000_000
LEVELS, SIZES = (1, 2, 3, 5, 7, 9), (1, 2, 4, 6)
LEAST_FAIR, MOST_FAIR = 70, 95


class Trip(NamedTuple):
    won: float
    fights: float
    camps: float
    xp: float


def first_trip(seed, level, size, written=None):
    table = SensibleTable(seed, level, size)
    hero, before = table.heroes[0], table.heroes[0].xp
    table.do(hero, starting.start_in, written or generate(table.catalogue, table.dice, level, size))
    tallies = [each.tally for each in table.campaign.adventures]
    table.play_until(lambda: not table.campaign.adventures)
    [over], [tally] = table.in_story("adventure_over"), tallies
    return Trip(over.won and not tally.defeats, tally.fights, tally.camps, hero.xp - before)


def average(level, size, written=None, trips=TRIPS, first_seed=FIRST_SEED):
    first = first_seed + 10_000 * level + 1000 * size
    played = [first_trip(first + number, level, size, written) for number in range(trips)]
    return Trip(*map(mean, zip(*played, strict=True)))


def figures():
    """Times in 100, against the least that we count as fair. It prints the manual's two tables."""
    generated = {str(level): (level, None) for level in LEVELS}
    written = {
        f"{each.name}, {level}": (level, each)
        for each in standard().adventures.all()
        for level in range(each.level, (each.top_level or each.level) + 1)
    }
    trips = _tabulate("Generated, for level", generated, SIZES)
    trips += _tabulate("Written, at level", written, (1, WRITTEN_FOR))
    won, fights, camps, xp = zip(*trips, strict=True)
    print(
        f"{min(fights):.1f} to {max(fights):.1f} fights and at most {max(camps):.1f} camps a trip"
    )
    print(f"{XP_PER_LEVEL / max(xp):.1f} to {XP_PER_LEVEL / min(xp):.1f} trips a level")
    return [
        ("fair_lowest", 100 * min(won), LEAST_FAIR),
        ("fair_highest", 100 * max(won), MOST_FAIR),
    ]


def _tabulate(heading, columns, sizes):
    print(f"| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    trips = []
    for size in sizes:
        row = [average(level, size, written) for level, written in columns.values()]
        print(f"| a party of {size} | {' | '.join(_cell(round(100 * t.won)) for t in row)} |")
        trips += row
    return trips


def _cell(won):
    return f"{won}{'' if LEAST_FAIR <= won <= MOST_FAIR else MISSED}"
