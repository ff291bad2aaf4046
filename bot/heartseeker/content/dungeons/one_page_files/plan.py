"""From a One Page Dungeon's rectangles and doors to rooms and exits."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from heartseeker.content.adventures import (
    MOST_EXITS,
    MOST_ROOMS,
    OUTSIDE,
    Door,
    Exit,
    Look,
    Room,
    Square,
)
from heartseeker.content.dungeons.one_page_files.format import WHAT, OnePage, Rect
from heartseeker.content.dungeons.squares import COMPASS, Box, beside, moved
from heartseeker.refusal import Refusal

_KINDS: dict[int, tuple[Door, Look]] = {
    0: ("open", "plain"),
    1: ("door", "plain"),
    2: ("open", "narrow"),
    3: ("open", "steps"),
    4: ("stuck", "portcullis"),
    5: ("door", "double"),
    6: ("secret", "plain"),
    7: ("locked", "steel"),
    9: ("open", "steps"),
}
_WAY_OUT, _TO_A_LOWER_LEVEL = 3, 8
_LOWER_LEVEL = "Stairs go down toward a lower level, but they are choked with rubble."


@dataclass(eq=False)
class _Space:
    rect: Rect
    box: Box
    notes: list[str] = field(default_factory=list)
    links: list["_Link"] = field(default_factory=list)


@dataclass(eq=False)
class _Link:
    """Its path runs from `start` to `end`. With no `end`, it leads outside."""

    start: _Space
    end: _Space | None
    path: list[Square]
    at: Square
    door: Door
    look: Look

    def other(self, space: _Space) -> _Space | None:
        return self.end if space is self.start else self.start

    def path_from(self, space: _Space) -> list[Square]:
        return self.path if space is self.start else self.path[::-1]


class Plan(NamedTuple):
    """The first room is the entrance. None has a name or a text of its own yet."""

    rooms: list[Room]
    notes: list[list[str]]
    heart: int


def plan_of(page: OnePage) -> Plan:
    spaces = _spaces(page)
    entrance = _link_up(page, spaces)
    for space in spaces:
        if space is not entrance:
            _join_up_if_only_a_passage(space)
    order, way_in = _outward_from(entrance)
    if lost := next((each for each in spaces if each.links and each not in way_in), None):
        _refuse(f"no door leads from the entrance to the room at {lost.box[:2]}")
    if len(order) > MOST_ROOMS:
        _refuse(f"it has {len(order):,} rooms and corridors, and the limit is {MOST_ROOMS}")
    heart = next((each for each in order if each.rect.ending), None) or max(
        reversed(order), key=lambda each: min(each.box.size) > 1
    )
    place = heart
    while link := way_in[place]:  # the goal is never behind a secret door alone
        link.door = "door" if link.door == "secret" else link.door
        place = link.other(place) or entrance
    numbers = {space: number for number, space in enumerate(order)}
    columns, water = ([point.square for point in each] for each in (page.columns, page.water))
    rooms = [
        _room(space, numbers, named=space in (entrance, heart)).model_copy(
            update={
                "columns": tuple(filter(space.box.holds, columns)),
                "water": tuple(filter(space.box.holds, water)),
            }
        )
        for space in order
    ]
    return Plan(rooms, [space.notes for space in order], numbers[heart])


def _refuse(cause: str) -> NoReturn:
    raise Refusal(f"That {WHAT} cannot be played: {cause}.")


def _spaces(page: OnePage) -> list[_Space]:
    doors = {door.square for door in page.doors}
    spaces = [
        _Space(rect, Box.of((rect.x, rect.y), (rect.w, rect.h)))
        for rect in page.rects
        if (rect.w, rect.h) != (1, 1) or (rect.x, rect.y) not in doors
    ]
    if not spaces:
        _refuse("it has doors, but no rooms")
    for note in page.notes:
        x, y = square = note.pos.square
        nearest = next((each for each in spaces if each.box.holds(square)), None) or min(
            spaces, key=lambda each: abs(each.box.middle[0] - x) + abs(each.box.middle[1] - y)
        )
        nearest.notes += [note.text] * bool(note.text)
    return spaces


def _link_up(page: OnePage, spaces: list[_Space]) -> _Space:
    """Returns the entrance: the room inside the first way out."""
    space_at = {square: space for space in spaces for square in space.box.rim()}
    entrances = []
    for door in sorted(page.doors, key=lambda door: door.square != (0, 0)):
        sides = (space_at.get(moved(door.square, door.dir.square, way)) for way in (-1, 1))
        start, end = (*dict.fromkeys(filter(None, sides)), None, None)[:2]
        if not start:
            _refuse(f"the door at {door.square} touches no room")
        if end or door.type == _WAY_OUT:
            link = _Link(start, end, [door.square], door.square, *_KINDS.get(door.type, _KINDS[1]))
            for space in filter(None, (start, end)):
                space.links.append(link)
            entrances += [] if end else [start]
        elif door.type == _TO_A_LOWER_LEVEL:
            start.notes.append(_LOWER_LEVEL)
    entrance = (entrances or spaces)[0]
    for space in spaces:
        if len(space.links) > MOST_EXITS or not (space.links or space is entrance):
            doors = f"over {MOST_EXITS} doors" if space.links else "no door"
            _refuse(f"the room at {space.box[:2]} has {doors}")
    return entrance


def _join_up_if_only_a_passage(space: _Space) -> None:
    """A corridor with nothing in it, and at most one door, becomes part of an exit."""
    if min(space.box.size) > 1 or space.notes or space.rect.ending or len(space.links) != 2:
        return
    first, second = space.links
    start, end = first.other(space), second.other(space)
    if not start or not end or start is end or "open" not in (first.door, second.door):
        return
    before, after = first.path_from(start), second.path_from(space)
    squares = sorted(set(space.box.rim()))
    if squares[0] not in beside(before[-1]):
        squares.reverse()
    if squares[0] in beside(before[-1]) and squares[-1] in beside(after[0]):
        kept = max(space.links, key=lambda link: (link.door != "open", link.look != "plain"))
        joined = _Link(start, end, [*before, *squares, *after], kept.at, kept.door, kept.look)
        start.links[start.links.index(first)] = end.links[end.links.index(second)] = joined
        space.links = []


def _outward_from(entrance: _Space) -> tuple[list[_Space], dict[_Space, _Link | None]]:
    """Each space with the link that leads to it, through as few secret doors as can be."""
    way_in: dict[_Space, _Link | None] = {}
    plain: deque[tuple[_Space, _Link | None]] = deque([(entrance, None)])
    secret: deque[tuple[_Space, _Link | None]] = deque()
    while plain or secret:
        space, came_by = (plain or secret).popleft()
        if space not in way_in:
            way_in[space] = came_by
            for link in space.links:
                if onward := link.other(space):
                    (secret if link.door == "secret" else plain).append((onward, link))
    return list(way_in), way_in


def _room(space: _Space, numbers: dict[_Space, int], *, named: bool) -> Room:
    box, exits = space.box, []
    for link in space.links:
        onward, path = link.other(space), link.path_from(space)
        if onward is None or numbers[onward] > numbers[space]:
            exits.append(
                Exit(
                    to=str(numbers[onward]) if onward else OUTSIDE,
                    door=link.door,
                    look=link.look,
                    direction=next((wall for wall in COMPASS if path[0] in box.along(wall)), None),
                    at=link.at,
                    path=tuple(path),
                )
            )
    corridor = min(box.size) == 1 and not (named or space.notes)
    return Room(
        name="Passage" if min(box.size) == 1 else "Chamber",
        id=str(numbers[space]),
        exits=tuple(exits),
        corridor=corridor,
        at=box[:2],
        size=box.size,
        round=space.rect.rotunda,
    )
