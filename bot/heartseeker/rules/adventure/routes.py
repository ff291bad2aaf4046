"""Finding the way by the party's own map: to a room, to the way out, and to what is left to do."""

import heapq
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from heartseeker.content.adventures import Way
from heartseeker.rules.adventure import features
from heartseeker.rules.adventure.trip import Trip

FEET_A_SQUARE = 10
_FEET_ACROSS_A_ROOM = 30
_MOST_FEET_BETWEEN_ROOMS = 60
"""A passage may be drawn longer than this, to get around other rooms."""


class Detour(IntEnum):
    """How many feet the party would rather walk than face each of these."""

    SHUT_DOOR = 10**5
    DANGER = 10**6
    DOOR_THAT_HELD = 10**9
    LOOSE_END = 10**10
    SOMETHING_HIDDEN = 10**11


class Route(NamedTuple):
    cost: int
    """Its length in feet, with its detours."""
    room: int
    last_way: Way | None = None
    before: "Route | None" = None

    @property
    def ways(self) -> list[int]:
        ways, route = [], self
        while route.last_way and route.before:
            ways.append(route.last_way.number)
            route = route.before
        return ways[::-1]


class Lead(NamedTuple):
    """Something that is left to do: an exit to try or, with none, business in the room itself."""

    cost: int
    route: Route
    way: Way | None = None


def feet_along(way: Way) -> int:
    return _FEET_ACROSS_A_ROOM + min(len(way.exit.path) * FEET_A_SQUARE, _MOST_FEET_BETWEEN_ROOMS)


def is_shut(trip: Trip, way: Way) -> bool:
    door = way.exit.door
    resists = door in ("stuck", "locked") or (door == "barred" and not way.listed_here)
    return resists and not trip.site.ways[way.number].opened


def has_keys(trip: Trip, way: Way) -> bool:
    return bool(way.exit.keys) and all(map(trip.has, way.exit.keys))


def is_known_shut(trip: Trip, way: Way) -> bool:
    return is_shut(trip, way) and trip.site.ways[way.number].tried and not has_keys(trip, way)


def is_explored(trip: Trip, way: Way) -> bool:
    """Whether the party has been at both of its ends."""
    beyond = None if way.end is None else trip.site.rooms.get(way.end)
    return bool(beyond and beyond.entered)


def unexplored_ways(trip: Trip, room: int) -> list[Way]:
    ways = trip.ways_from(room)
    return [way for way in ways if way.end is not None and not is_explored(trip, way)]


def is_way_out(trip: Trip, room: int) -> bool:
    ways = trip.ways_from(room)
    return room == 0 or any(way.end is None and not is_shut(trip, way) for way in ways)


def nearest_first(trip: Trip) -> Iterator[Route]:
    """The best route to each room that the party can walk to, starting with its own."""
    queue, reached, found = [(0, 0, Route(0, trip.room_index))], set(), 0
    while queue:
        cost, _, route = heapq.heappop(queue)
        if route.room in reached:
            continue
        reached.add(route.room)
        yield route
        for way in trip.ways_from(route.room):
            if way.end is None or way.end in reached or not is_explored(trip, way):
                continue
            if not is_shut(trip, way):
                further, found = cost + feet_along(way) + _danger_in(trip, way.end), found + 1
                heapq.heappush(queue, (further, found, Route(further, way.end, way, route)))


def route_out(trip: Trip) -> Route | None:
    return next((route for route in nearest_first(trip) if is_way_out(trip, route.room)), None)


def best_lead(trip: Trip) -> Lead | None:
    """Where Lead on goes. What can be done in the party's own room has choices of its own."""
    best = None
    for route in nearest_first(trip):
        if best and best.cost <= route.cost:
            break
        for lead in _leads_at(trip, route):
            is_elsewhere = route.before or (lead.way and not is_known_shut(trip, lead.way))
            if is_elsewhere and (not best or lead.cost < best.cost):
                best = lead
    return best


def _leads_at(trip: Trip, route: Route) -> Iterator[Lead]:
    for way in unexplored_ways(trip, route.room):
        yield Lead(route.cost + _resistance_of(trip, way), route, way)
    if not trip.site.won and (detour := business_in(trip, route.room)):
        yield Lead(route.cost + detour, route)


def _danger_in(trip: Trip, room: int) -> int:
    known = trip.site.rooms[room]
    is_dangerous = known.trap == "noticed" or (known.lair and known.lair.state == "facing")
    return Detour.DANGER if is_dangerous else 0


def _resistance_of(trip: Trip, way: Way) -> int:
    if not is_known_shut(trip, way):
        return 0
    return Detour.DOOR_THAT_HELD if trip.site.ways[way.number].forced else Detour.SHUT_DOOR


def business_in(trip: Trip, room: int) -> int:
    """The detour for what is left to do in a room, or 0. In the end Lead on tries everything."""
    known, goal = trip.site.rooms[room], trip.dungeon.goal
    if goal and goal.room and trip.dungeon.room_indexes[goal.room] == room:
        return Detour.DANGER
    lair, offered = known.lair, features.offered(trip, room)
    if any(each.option.needs for each in offered):  # the party has found the thing for it
        return Detour.DANGER
    if (lair and lair.state != "peaceful") or not known.arrived or offered:
        return Detour.LOOSE_END
    return Detour.SOMETHING_HIDDEN if features.hides_something(trip, room) else 0
