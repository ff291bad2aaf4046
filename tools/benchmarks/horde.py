"""One monsters' phase with 200 creatures on the field, against a budget of 50 ms."""

from statistics import median
from time import perf_counter

from heartseeker.rules.fight import directing, start
from tests.support.tabletop import REFEREE, Tabletop

BUDGET_MS = 50


def phase_ms(heroes, monsters, seed):
    table = Tabletop(seed)
    for number in range(heroes):
        table.hero(name=f"Hero {number}", hp=5000, armour="chain")
    table.do(REFEREE, start.start, monsters, surprise="party", manual=True)
    began = perf_counter()
    table.do(REFEREE, directing.next_phase)
    took = perf_counter() - began
    assert table.fight.phase == "party"
    return took * 1000


def figures():
    fights = {"horde_ms": (4, "196 trolls"), "battle_ms": (100, "100 goblins")}
    return [
        (name, median(phase_ms(*sides, seed) for seed in range(9)), BUDGET_MS)
        for name, sides in fights.items()
    ]
