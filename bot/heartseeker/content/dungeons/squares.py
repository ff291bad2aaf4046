"""Geometry on the map's grid."""

from collections.abc import Iterator
from typing import NamedTuple

from heartseeker.content.adventures import Direction, Square

COMPASS: dict[Direction, Square] = {
    "north": (0, -1),
    "east": (1, 0),
    "south": (0, 1),
    "west": (-1, 0),
}


def moved(square: Square, step: Square, times: int = 1) -> Square:
    return square[0] + step[0] * times, square[1] + step[1] * times


def beside(square: Square) -> list[Square]:
    x, y = square
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def steps_between(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Box(NamedTuple):
    """The squares from one corner to the other, both included."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, at: Square, size: tuple[int, int]) -> "Box":
        return cls(*at, at[0] + size[0] - 1, at[1] + size[1] - 1)

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left + 1, self.bottom - self.top + 1

    @property
    def middle(self) -> Square:
        return (self.left + self.right + 1) // 2, (self.top + self.bottom + 1) // 2

    def holds(self, square: Square) -> bool:
        return self.left <= square[0] <= self.right and self.top <= square[1] <= self.bottom

    def overlaps(self, other: "Box") -> bool:
        across = self.left <= other.right and other.left <= self.right
        return across and self.top <= other.bottom and other.top <= self.bottom

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def along(self, wall: Direction) -> list[Square]:
        """The squares just outside one wall."""
        if wall in ("north", "south"):
            y = self.top - 1 if wall == "north" else self.bottom + 1
            return [(x, y) for x in range(self.left, self.right + 1)]
        x = self.left - 1 if wall == "west" else self.right + 1
        return [(x, y) for y in range(self.top, self.bottom + 1)]

    def rim(self) -> Iterator[Square]:
        """The squares just inside the walls."""
        for wall, step in COMPASS.items():
            yield from (moved(square, step, -1) for square in self.along(wall))
