"""Puts an adventure on the map. The same adventure always comes out the same."""

from collections import deque
from random import Random
from typing import Any

from heartseeker.content.adventures import Dungeon, Room, Square, Way
from heartseeker.content.dungeons.passages import Digger
from heartseeker.content.dungeons.squares import COMPASS, Box, beside, moved, steps_between

GAP = 2
"""The least number of squares between two rooms."""
USUAL_SIZE = (3, 3)
_SIZES = ((3, 3), (5, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 4), (4, 5))
_PLACINGS = 400
"""How many rooms are placed in all, so that a small dungeon gets many tries and a large one few."""
_WRONG_DIRECTION = 12


def lay_out(dungeon: Dungeon) -> Dungeon:
    """Fills in any missing `at` and `size` of a room, and `at` and `path` of an exit.

    The adventure must have passed its checks.
    """
    boxes = _boxes(dungeon)
    ways = [way for each in dungeon.ways for way in each if way.listed_here]
    far_ends = {way.number: way for each in dungeon.ways for way in each if not way.listed_here}
    digger = Digger(boxes, [way.exit.path for way in ways])
    paths = {}
    # Secret ways come last, so that no other passage bends around one and gives it away.
    for way in sorted(ways, key=lambda way: (way.exit.door == "secret", _length(way, boxes))):
        paths[way.start, id(way.exit)] = way.exit.path or digger.dig(way, far_ends.get(way.number))
    rooms = []
    for number, (room, box) in enumerate(zip(dungeon.room, boxes, strict=True)):
        exits = [
            each.model_copy(update={"path": path, "at": each.at or path[0]})
            if (path := paths.get((number, id(each))))
            else each
            for each in room.exits
        ]
        placed = {"at": box[:2], "size": box.size, "exits": tuple(exits)}
        rooms.append(room.model_copy(update=placed))
    return changed(dungeon, room=tuple(rooms))


def changed(dungeon: Dungeon, **fields: Any) -> Dungeon:
    """Unlike `model_copy`, this does not carry over the ways that were worked out before."""
    return Dungeon(**{name: getattr(dungeon, name) for name in Dungeon.model_fields} | fields)


def _length(way: Way, boxes: list[Box]) -> int:
    return 0 if way.end is None else steps_between(boxes[way.start].middle, boxes[way.end].middle)


def _boxes(dungeon: Dungeon) -> list[Box]:
    if dungeon.room[0].at:
        return [Box.of(room.at or (0, 0), room.size or USUAL_SIZE) for room in dungeon.room]
    sizes = [_size(room, ways) for room, ways in zip(dungeon.room, dungeon.ways, strict=True)]
    tries = [_Arrangement(dungeon, seed) for seed in range(max(1, _PLACINGS // len(sizes)))]
    cells = min(tries, key=_Arrangement.untidiness).cells
    return set_in_table([cells[room] for room in range(len(sizes))], sizes)


def set_in_table(cells: list[Square], sizes: list[tuple[int, int]]) -> list[Box]:
    """Rooms stand in the cells of a table, whose rows and columns fit their largest room."""
    across, down = (_middles([(cells[n][i], s[i]) for n, s in enumerate(sizes)]) for i in (0, 1))
    return [
        Box.of((across[cells[n][0]] - size[0] // 2, down[cells[n][1]] - size[1] // 2), size)
        for n, size in enumerate(sizes)
    ]


def _size(room: Room, ways: tuple[Way, ...]) -> tuple[int, int]:
    if room.size:
        return room.size
    if room.corridor:
        return 1, 1
    if room.round or sum(way.exit.door != "secret" for way in ways) > 4:
        return 5, 5
    return Random(room.name).choice(_SIZES)


def _middles(spans: list[tuple[int, int]]) -> dict[int, int]:
    """The middle square of each row or column, given the span of each room in it."""
    widest: dict[int, int] = {}
    for line, span in spans:
        widest[line] = max(widest.get(line, USUAL_SIZE[0]), span)
    middles, edge = {}, 0
    for line in sorted(widest):
        middles[line] = edge + widest[line] // 2
        edge += widest[line] + GAP
    return middles


class _Arrangement:
    """One try at giving each room a cell, beside the rooms that it leads to."""

    def __init__(self, dungeon: Dungeon, seed: int) -> None:
        self.ways = dungeon.ways
        self.chance = Random(seed)
        self.cells: dict[int, Square] = {0: (0, 0)}
        # The way in needs a cell to itself.
        self.taken = {(0, 0)} | {
            COMPASS.get(way.direction or "south", COMPASS["south"])
            for way in self.ways[0]
            if way.end is None
        }
        for room, neighbour in self._in_order():
            self._place(room, self.cells[neighbour])

    def untidiness(self) -> int:
        return sum(self._strain(room, cell) for room, cell in self.cells.items())

    def _in_order(self) -> list[tuple[int, int]]:
        """Each room with one that it lies beside: outward from the entrance, and secrets last."""
        order: list[tuple[int, int]] = []
        met = {0}
        plain, secret = deque([(0, 0)]), deque[tuple[int, int]]()
        unjoined = ((room, room - 1) for room in range(len(self.ways)) if room not in met)
        while pair := (plain or secret).popleft() if plain or secret else next(unjoined, None):
            if pair[0] not in met or not order:
                met.add(pair[0])
                order.append(pair)
                for way in self.ways[pair[0]]:
                    if way.end is not None and way.end not in met:
                        (secret if way.exit.door == "secret" else plain).append((way.end, pair[0]))
        return order[1:]

    def _place(self, room: int, near: Square) -> None:
        free: list[Square] = []
        reach = 1
        while reach <= 2 or not free:
            ring = (
                moved(near, (x, side * (reach - abs(x))))
                for x in range(-reach, reach + 1)
                for side in (1, -1)
            )
            free += [cell for cell in dict.fromkeys(ring) if cell not in self.taken]
            reach += 1
        unplaced = sum(way.end not in self.cells for way in self.ways[room])

        def badness(cell: Square) -> float:
            crowding = max(0, unplaced - sum(each not in self.taken for each in beside(cell)))
            sprawl = max(map(abs, cell)) / 4
            return self._strain(room, cell) + crowding + sprawl + self.chance.random() / 2

        self.cells[room] = min(free, key=badness)
        self.taken.add(self.cells[room])

    def _strain(self, room: int, cell: Square) -> int:
        """How long, bent and wrongly aimed its passages would be if the room stood here."""
        strain = 0
        # A secret door pulls only a room that has no other, or the map would hint at it.
        plain = [way for way in self.ways[room] if way.exit.door != "secret"]
        for way in plain if any(way.end in self.cells for way in plain) else self.ways[room]:
            if way.end is not None and (other := self.cells.get(way.end)):
                x, y = other[0] - cell[0], other[1] - cell[1]
                strain += 2 * (abs(x) + abs(y)) - 2 - bool(x and y)
                if way.direction in COMPASS:
                    east, south = COMPASS[way.direction]
                    strain += _WRONG_DIRECTION * (x * east + y * south <= 0)
                    strain += 2 * abs(x * south + y * east)
        return strain
