"""Finds the squares of the passages between rooms that already have their places."""

from heapq import heappop, heappush

from heartseeker.content.adventures import Direction, Square, Way
from heartseeker.content.dungeons.squares import COMPASS, Box, beside, moved, steps_between

_BEND = 1
_CROSSING = 12
_MOST_TRIED_FOR_ONE = 3000
_MOST_TRIED_IN_ALL = 60_000
"""A passage that takes more searching than this is drawn as its two ends."""

Path = tuple[Square, ...]


class Digger:
    def __init__(self, boxes: list[Box], dug: list[Path]) -> None:
        self.boxes = boxes
        self.walls = {square for box in boxes for square in box.rim()}
        self.dug = {square for path in dug for square in path}
        self.tries_left = _MOST_TRIED_IN_ALL

    def dig(self, way: Way, back: Way | None) -> Path:
        here = self.boxes[way.start]
        if back is None:
            path: Path = (way.exit.at or self._doorway(here, way.direction or "south", None),)
        else:
            there = self.boxes[back.start]
            start = way.exit.at or self._doorway(here, way.direction, there.middle)
            end = self._doorway(there, back.direction, start)
            path = self._route(start, end) or (start, end)
        self.dug.update(path)
        return path

    def _doorway(self, box: Box, wall: Direction | None, toward: Square | None) -> Square:
        """A free square outside the room: by the wall that is named, or else the nearest one."""
        middle = box.middle
        x, y = moved(toward or middle, middle, -1)

        def aim(side: Direction) -> tuple[bool, int]:
            return side != wall, -(COMPASS[side][0] * x + COMPASS[side][1] * y)

        def badness(square: Square) -> tuple[int, int]:
            crowding = sum(each in self.dug for each in beside(square))
            return steps_between(square, middle) + 3 * crowding, steps_between(square, target)

        target = toward or middle
        sides = sorted(COMPASS, key=aim)
        for side in sides:
            if free := [square for square in box.along(side) if square not in self.dug]:
                return min(free, key=badness)
        return box.along(sides[0])[0]

    def _route(self, start: Square, end: Square) -> Path | None:
        """The cheapest way around the rooms, by A*."""
        came_from: dict[Square, Square] = {}
        queue = [(0, 0, start, start)]
        for _ in range(min(_MOST_TRIED_FOR_ONE, self.tries_left)):
            if not queue:
                break
            self.tries_left -= 1
            _, saved, square, before = heappop(queue)
            if square in came_from:
                continue
            came_from[square] = before
            if square == end:
                path = [end]
                while path[-1] != start:
                    path.append(came_from[path[-1]])
                return tuple(reversed(path))
            for onward in beside(square):
                if onward not in self.walls and onward not in came_from:
                    bends = onward[0] != before[0] and onward[1] != before[1]
                    cost = 1 - saved + _BEND * bends + _CROSSING * (onward in self.dug)
                    # The cost is negated so that, among equals, the furthest along goes first.
                    heappush(queue, (cost + steps_between(onward, end), -cost, onward, square))
        return None
