"""Empty dungeons for the generator: rooms, loops, doors and one hidden room."""

from collections import deque
from random import Random
from typing import NamedTuple

from heartseeker.content.adventures import OUTSIDE, Direction, Door, Exit, Look, Square
from heartseeker.content.dungeons.squares import COMPASS, Box, beside, moved

_OUTLINES = (Box(-2, -4, 2, 0), Box(-1, -6, 1, 0), Box(-3, -3, 3, 0), Box(0, -4, 4, 0))
"""The cells that a dungeon may spread over, with its entrance in the bottom row."""
_LOOPS = 3
_WAYS: dict[tuple[Door, Look], int] = {
    ("open", "plain"): 8,
    ("open", "narrow"): 2,
    ("open", "steps"): 3,
    ("door", "plain"): 9,
    ("stuck", "plain"): 2,
}
"""How often each kind of way comes."""
_SHORT_CUTS: tuple[Door, ...] = ("door", "locked", "secret", "barred", "open")
_DIRECTION_OF = {step: direction for direction, step in COMPASS.items()}


class FloorPlan(NamedTuple):
    """Rooms are counted from the entrance, and an exit's `to` is such a number."""

    cells: list[Square]
    exits: list[list[Exit]]
    corridors: set[int]
    heart: int
    vault: int


def floor_plan(rooms: int, chance: Random) -> FloorPlan:
    """`rooms` leaves out the corridors. Only the vault lies behind a secret door alone."""
    while not (plan := _try_plan(rooms, chance)):
        pass
    return plan


def _try_plan(rooms: int, chance: Random) -> FloorPlan | None:
    corridors = chance.randint(1, 3)
    cells, joins = _grow(rooms - 1 + corridors, chance.choice(_OUTLINES), chance)
    depth = _depths(joins)
    heart = max(depth, key=depth.__getitem__)
    spare = [
        (near, far)
        for near, cell in enumerate(cells)
        for far in (cells.index(each) for each in beside(cell) if each in cells)
        if near < far and heart not in (near, far) and (near, far) not in joins
    ]
    loops = chance.sample(spare, min(_LOOPS, len(spare)))
    through = sorted({near for near, _ in joins} - {0})  # a corridor must lead somewhere
    if len(loops) < _LOOPS or _depths(joins + loops)[heart] < 5:
        return None
    passages = set(chance.sample([r for r in through if (r, heart) not in joins], corridors))
    niches = [
        (room, cell)
        for room in range(1, len(cells))
        for cell in beside(cells[room])
        if room != heart and room not in passages and cell not in cells and cell[1] <= 0
    ]
    if not niches:
        return None
    host, niche = chance.choice(niches)
    cells.append(niche)

    turns = chance.randrange(4)
    cells = [_turned(cell, turns) for cell in cells]
    exits: list[list[Exit]] = [[] for _ in cells]
    exits[0].append(Exit(to=OUTSIDE, direction=_DIRECTION_OF[_turned((0, 1), turns)]))

    def join(start: int, end: int, door: Door, look: Look = "plain") -> None:
        direction: Direction = _DIRECTION_OF[moved(cells[end], cells[start], -1)]
        exits[start].append(Exit(to=str(end), door=door, look=look, direction=direction))

    for near, far in joins:
        if far == heart:
            join(near, far, "door", "double")
        elif near in passages:
            join(near, far, "open")
        else:
            join(near, far, *chance.choices(list(_WAYS), list(_WAYS.values()))[0])
    for pair, door in zip(loops, ("door", *chance.sample(_SHORT_CUTS, _LOOPS - 1)), strict=True):
        # A bar is on the far side, so that it opens a short way home.
        start, end = sorted(pair, key=depth.__getitem__, reverse=door == "barred")
        join(start, end, door)
    join(host, len(cells) - 1, "secret")
    return FloorPlan(cells, exits, passages, heart, len(cells) - 1)


def _grow(count: int, outline: Box, chance: Random) -> tuple[list[Square], list[tuple[int, int]]]:
    """A tree of cells. Mostly it grows from its newest room, and so makes long wings."""
    cells, joins = [(0, 0)], []
    while len(cells) < count:
        near = len(cells) - 1 if chance.random() < 0.55 else chance.randrange(len(cells))
        if free := [
            each for each in beside(cells[near]) if outline.holds(each) and each not in cells
        ]:
            joins.append((near, len(cells)))
            cells.append(chance.choice(free))
    return cells, joins


def _depths(joins: list[tuple[int, int]]) -> dict[int, int]:
    depth, queue = {0: 0}, deque([0])
    while queue:
        room = queue.popleft()
        for onward in (sum(pair) - room for pair in joins if room in pair):
            if onward not in depth:
                depth[onward] = depth[room] + 1
                queue.append(onward)
    return depth


def _turned(cell: Square, turns: int) -> Square:
    return _turned((-cell[1], cell[0]), turns - 1) if turns else cell
