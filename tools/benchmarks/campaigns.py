"""Whole campaigns with no referee, from level 1 to 9, played as `sensible_play` describes."""

from statistics import mean

from tests.support.sensible_play import SensibleTable

CAMPAIGNS, SIZES, LAST_LEVEL = 5, (1, 2, 4), 9
MOST_TRIPS_A_LEVEL = 4


def trips_by_level(seed, size):
    table, trips = SensibleTable(seed, 1, size), []
    table.do(table.heroes[0], lambda game: None)
    for level in range(2, LAST_LEVEL + 1):
        table.story.clear()
        table.play_until(lambda level=level: max(hero.level for hero in table.heroes) >= level)
        trips.append(len(table.in_story("adventure_began")))
    return trips


def figures():
    """Trips to a dungeon for each level, failed ones too, against the most that we want."""
    found = []
    for size in SIZES:
        played = [trips_by_level(100 * size + number, size) for number in range(CAMPAIGNS)]
        print(f"Trips for each level, with a party of {size}:", *played)
        found.append((f"trips_a_level_party_{size}", mean(map(mean, played)), MOST_TRIPS_A_LEVEL))
    return found
