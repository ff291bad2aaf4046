from itertools import combinations, pairwise
from random import Random

import pytest

from heartseeker.content.adventures import Dungeon
from heartseeker.content.catalogue import standard
from heartseeker.content.dungeons.layout import lay_out
from heartseeker.content.dungeons.squares import COMPASS, Box, beside, steps_between

WRITTEN = list(standard().adventures.all())


def tangle(rooms, seed):
    chance = Random(seed)
    exits = [[], *([chance.randrange(n)] for n in range(1, rooms))]
    for _ in range(rooms // 4):
        one, other = chance.sample(range(rooms), 2)
        exits[one].append(other)
    rooms = [{"name": f"Room {n}", "id": n, "exits": ends} for n, ends in enumerate(exits)]
    return Dungeon(name=f"Tangle {seed}", room=rooms)


@pytest.mark.parametrize("plain", [*WRITTEN, tangle(12, 1), tangle(60, 2)], ids=lambda d: d.name)
def test_rooms_stand_apart_and_each_passage_runs_from_wall_to_wall(plain):
    dungeon = lay_out(plain)
    boxes = [Box.of(room.at, room.size) for room in dungeon.room]
    assert not any(one.grown(1).overlaps(other) for one, other in combinations(boxes, 2))
    for way in (way for ways in dungeon.ways for way in ways):
        path = way.exit.path
        assert any(map(boxes[way.start].holds, beside(path[0 if way.listed_here else -1])))
        assert not any(box.holds(square) for box in boxes for square in path)
        assert way.exit.at in path
        assert way.direction
    assert lay_out(dungeon) == dungeon == Dungeon.model_validate_json(dungeon.model_dump_json())


@pytest.mark.parametrize("plain", WRITTEN, ids=lambda dungeon: dungeon.name)
def test_a_room_lies_the_way_that_its_exit_says(plain):
    dungeon = lay_out(plain)
    assert dungeon == lay_out(plain)
    middles = [Box.of(room.at, room.size).middle for room in dungeon.room]
    for way in (way for ways in dungeon.ways for way in ways if way.end is not None):
        assert all(steps_between(*pair) == 1 for pair in pairwise(way.exit.path))
        if way.listed_here and way.exit.direction in COMPASS:
            (x, y), (to_x, to_y) = middles[way.start], middles[way.end]
            east, south = COMPASS[way.direction]
            assert (to_x - x) * east + (to_y - y) * south > 0


def test_given_positions_are_kept():
    rooms = [
        {"name": "Hall", "at": [0, 0], "size": [3, 3], "exits": "Cell"},
        {"name": "Cell", "at": [6, 0], "size": [2, 3]},
    ]
    hall, cell = lay_out(Dungeon(name="Gaol", room=rooms)).room
    assert (hall.at, cell.at, cell.size) == ((0, 0), (6, 0), (2, 3))
    assert hall.exits[0].path == ((3, 1), (4, 1), (5, 1))
