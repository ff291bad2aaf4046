"""The CPU time of an adventure's slowest steps, and of generating a dungeon.

A party walks every room of a grid with loops, one room to a step. A step is the rules, the rows to
save, the message and its map. It runs on the event loop, so this is also how long it can hold up
another table. The figure is the median of the last ten steps, when nearly every room is known.
"""

from statistics import median
from time import process_time

from heartseeker.content.dungeons.generator import generate
from heartseeker.rules.state.events import Entry
from heartseeker.store import rows
from heartseeker_cogs.cards.reports import report
from tests.support.adventures import dungeon, set_out, tap
from tests.support.tabletop import CHANNEL, Tabletop

BUDGET_MS = {25: 50, 500: 250}
GENERATING_BUDGET_MS = 1000
STEPS_TIMED = 10
_A_REASON_TO_STOP = (
    'features = [{ name = "A lever", text = "Rusty.", choices = [{ label = "Pull" }] }]'
)


def _grid(rooms):
    width = round(rooms**0.5)

    def room(number):
        below = [number + width] if number % 3 == 0 else []
        exits = [each for each in [number + 1, *below] if each <= rooms]
        return f"exits = {exits}, lit = true, {_A_REASON_TO_STOP}"

    return dungeon(*map(room, range(1, rooms + 1)), goal=None)


def step_ms(rooms):
    table, took = Tabletop(), []
    hero = table.hero()
    set_out(table, _grid(rooms))
    for left in reversed(range(rooms - 2)):
        began = process_time()
        tap(table, hero, "Lead on")
        if left <= STEPS_TIMED:
            rows.dump(table.campaign)
            entry = Entry(1, table.now, hero.owner, CHANNEL, table.events)
            assert [draw() for draw in report(table.game(hero), entry, 0).files]
            took.append(process_time() - began)
    return 1000 * median(took[-STEPS_TIMED:])


def generating_ms(level):
    table, began = Tabletop(level), process_time()
    generate(table.catalogue, table.dice, level, 4)
    return 1000 * (process_time() - began)


def figures():
    slowest = max(map(generating_ms, range(1, 21)))
    return [
        *((f"step_ms_{rooms}", step_ms(rooms), budget) for rooms, budget in BUDGET_MS.items()),
        ("generating_ms", slowest, GENERATING_BUDGET_MS),
    ]
