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

TRIPS, FIRST_SEED = 100, 2_000_000
LEVELS, SIZES = (1, 2, 3, 5, 7, 9), (1, 2, 4, 6)
LEAST_FAIR = 70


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
    """Times in 100, against the least that we count as fair."""
    cases = [(f"fair-level-{n}-party-{size}", n, size, None) for n in LEVELS for size in SIZES]
    cases += [
        (f"fair-{each.key.replace(' ', '-')}-level-{level}-party-{size}", level, size, each)
        for each in standard().adventures.all()
        for level in range(each.level, (each.top_level or each.level) + 1)
        for size in (1, WRITTEN_FOR)
    ]
    found = []
    for name, *case in cases:
        won, fights, camps, xp = average(*case)
        trips = XP_PER_LEVEL / xp
        print(
            f"{name}: {won:.0%}, {fights:.1f} fights, {camps:.1f} camps, {trips:.1f} trips a level"
        )
        found.append((name, 100 * won, LEAST_FAIR))
    return found
