"""What would stop an adventure from being played to its end, each fault with its place."""

from collections.abc import Container, Iterator
from itertools import islice

from heartseeker.content.adventures import OUTSIDE, Dungeon, Encounter, Option
from heartseeker.content.catalogue import Catalogue, Shelf
from heartseeker.content.dungeons.layout import GAP, USUAL_SIZE
from heartseeker.content.dungeons.reaching import Reach, given_by, parts_of, stranded
from heartseeker.content.dungeons.squares import Box
from heartseeker.content.entries import MonsterKind
from heartseeker.content.packs.problems import MOST_LISTED, Problem, no_such, refuse
from heartseeker.content.settlements import Ambush
from heartseeker.content.stat_lines.groups import read_groups
from heartseeker.content.steps import Attack, Join, Move, Pacify, Reveal, Treasure, Unlock, Win
from heartseeker.names import fold
from heartseeker.refusal import Refusal, quoted

MOST_SQUARES_ACROSS = 10_000


def require_playable(dungeon: Dungeon, catalogue: Catalogue) -> None:
    found = faults(dungeon, catalogue.monsters, catalogue.items.known)
    if problems := [Problem(("adventure", 0, *place), fault) for place, fault in found]:
        refuse(problems, {"adventure": [dungeon.model_dump(mode="json")]}, "adventure")


def faults(dungeon: Dungeon, monsters: Shelf[MonsterKind], items: Container[str]) -> list[Problem]:
    """Ways are followed only once every room's name is sound, since one slip cuts off many."""
    found = _first(_wrong_rooms(dungeon)) or _first(_wrong_ways(dungeon, items))
    found += _first(_wrong_positions(dungeon))
    return found + _first(_unknown_things(dungeon, monsters, items))


def faults_of_shape(dungeon: Dungeon) -> list[Problem]:
    """For a campaign's own copy, which may outlive the packs whose monsters and items it names."""
    return _first(_wrong_rooms(dungeon)) or _first(_wrong_positions(dungeon))


def _first(problems: Iterator[Problem]) -> list[Problem]:
    return list(islice(problems, MOST_LISTED + 1))


def _wrong_rooms(dungeon: Dungeon) -> Iterator[Problem]:
    named: list[tuple[tuple[str | int, ...], str]] = []
    keys = {OUTSIDE}
    for number, room in enumerate(dungeon.room):
        if room.key in keys:
            taken = "the way out" if room.key == OUTSIDE else "an earlier room"
            yield Problem(("room", number), f"{taken} is called that; give this one its own id")
        keys.add(room.key)
        for count, way in enumerate(room.exits):
            place = ("room", number, "exits", count)
            if dungeon.room_indexes.get(way.to) == number:
                yield Problem(place, "it leads back to this same room")
            elif way.to != OUTSIDE:
                named.append((place, way.to))
    for where, part in parts_of(dungeon):
        if isinstance(part, Move | Unlock):
            named.append(((*where, "to"), part.to))
        if isinstance(part, Pacify | Unlock) and part.room:
            named.append(((*where, "room"), part.room))
        if isinstance(part, Reveal):
            named += [((*where, "rooms"), key) for key in part.rooms]
    if dungeon.goal and dungeon.goal.room:
        named.append((("goal", "room"), dungeon.goal.room))
    for where, key in named:
        if key not in dungeon.room_indexes:
            yield Problem(where, no_such("room", key, dungeon.room_indexes))


def _wrong_ways(dungeon: Dungeon, items: Container[str]) -> Iterator[Problem]:
    parts = list(parts_of(dungeon))
    given = {key for _, part in parts for key in given_by(part)}
    needed = [(place, part.needs) for place, part in parts if isinstance(part, Option)]
    for number, room in enumerate(dungeon.room):
        needed += [(("room", number, "exits", n), way.keys) for n, way in enumerate(room.exits)]
    for place, names in needed:
        for name in names:
            if fold(name) not in given and fold(name) not in items:
                yield Problem(place, f"it needs {quoted(name)}, but nothing here gives that")
    for place, part in parts:
        if isinstance(part, Unlock) and (part.room or place[0] == "room"):
            start = dungeon.room_indexes[part.room] if part.room else int(place[1])
            if dungeon.room_indexes[part.to] not in (way.end for way in dungeon.ways[start]):
                yield Problem(place, f"no exit joins that room to {quoted(part.to)}")
    yield from _loops_of_steps(dungeon)

    possible, trapped = Reach(dungeon, items, with_luck=True), stranded(dungeon)
    for number in range(len(dungeon.room)):
        if number not in possible.rooms:
            fault = "it cannot be reached from the first room; check its exits, bars and keys"
            yield Problem(("room", number), fault)
        elif number in trapped:
            yield Problem(("room", number), "a party that is moved here has no way back")
    if goal := dungeon.goal:
        if not goal.room and not any(isinstance(part, Win) for _, part in parts):
            yield Problem(("goal",), "it needs a room, or else a win step somewhere")
        elif possible.wins and not Reach(dungeon, (), with_luck=False).wins:
            fault = "every way to it takes a secret door, a search or a lucky roll; add a sure one"
            yield Problem(("goal",), fault)


def _loops_of_steps(dungeon: Dungeon) -> Iterator[Problem]:
    """Rooms that, with no choice made, each send the party on to the next."""
    onward = {
        int(place[1]): (place, dungeon.room_indexes[part.to])
        for place, part in parts_of(dungeon)
        if isinstance(part, Move) and place[0] == "room" and place[2] in ("arrival", "trap")
    }
    while onward:
        trail, room = {}, next(iter(onward))
        while room in onward:
            trail[room], room = onward.pop(room)
        if room in trail:
            loop = [*list(trail)[list(trail).index(room) :][:5], room]
            names = " to ".join(quoted(dungeon.room[each].name) for each in loop)
            yield Problem(trail[room], f"these steps go round in a loop: {names}")


def _wrong_positions(dungeon: Dungeon) -> Iterator[Problem]:
    placed: list[tuple[Box, str]] = []
    for number, room in enumerate(dungeon.room):
        if (room.at is None) != (dungeon.room[0].at is None):
            yield Problem(("room", number, "at"), "give every room a position, or give none")
        elif room.at:
            box = Box.of(room.at, room.size or USUAL_SIZE)
            wide, tall = (
                box._replace(left=box.left - 1, right=box.right + 1),
                box._replace(top=box.top - 1, bottom=box.bottom + 1),
            )
            touched = (
                name for other, name in placed if wide.overlaps(other) or tall.overlaps(other)
            )
            if name := next(touched, None):
                fault = f"it touches {quoted(name)}; leave a square between them for the wall"
                yield Problem(("room", number, "at"), fault)
            elif max(map(abs, box.grown(GAP * 10))) > MOST_SQUARES_ACROSS:
                yield Problem(("room", number, "at"), "it is at the edge of the map; move it in")
            placed.append((box, room.name))
    spans = (max(room.size or (5, 5)) + GAP for room in dungeon.room if not room.at)
    if sum(spans) > MOST_SQUARES_ACROSS - GAP * 10:
        yield Problem(("room",), "these are too large to lay out; a size is in squares of 10 feet")


def _unknown_things(
    dungeon: Dungeon, monsters: Shelf[MonsterKind], items: Container[str]
) -> Iterator[Problem]:
    for place, part in parts_of(dungeon):
        if isinstance(part, Encounter | Attack):
            lines = part.who if isinstance(part, Encounter) else part.monsters
            for line in lines:
                try:
                    read_groups(line, monsters)
                except Refusal as refusal:
                    yield Problem(place, str(refusal))
        elif isinstance(part, Treasure):
            for key in part.items:
                if key not in items:
                    hint = "; list a thing that is only for selling under valuables"
                    yield Problem((*place, "items"), f"there is no item called {quoted(key)}{hint}")
        elif isinstance(part, Join | Ambush):
            for key in (part.monster,) if isinstance(part, Join) else part.monsters:
                if key not in monsters.known:
                    yield Problem(place, no_such("monster", key, monsters.known))
