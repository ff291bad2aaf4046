"""What the party knows of a dungeon, as shapes for the map and in words."""

from heartseeker.content.adventures import Door, Dungeon, Square, Way
from heartseeker.content.seen import Seen, SeenExit, SeenRoom
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.game import Game
from heartseeker.rules.places import can_read_here, find_activity
from heartseeker.rules.state.adventures import KnownRoom, KnownWay, Site

_LOOKS = {
    "narrow": "narrow opening",
    "double": "double door",
    "portcullis": "portcullis",
    "steel": "steel door",
    "steps": "steps",
    "stairs": "stairs",
}


def site_meant(game: Game) -> tuple[Site, int | None]:
    """The dungeon that the actor's party is at or was last at, and the room that it is in."""
    sites = game.campaign.sites
    adventure = find_activity(game, game.campaign.adventures, "adventure")
    site = sites[adventure.site] if adventure else next(reversed(known_sites(game)), None)
    if site is None or not site.rooms:
        raise Refusal("The party has not been inside a dungeon yet. Try /adventure start.")
    return site, adventure.room if adventure else None


def known_sites(game: Game) -> list[Site]:
    """Those that the actor may know of, with the latest last."""
    return [site for site in game.campaign.sites.values() if _is_known(game, site)]


def _is_known(game: Game, site: Site) -> bool:
    """Away from its private channel, it is known to a referee, or where all the readers know it."""
    if not site.private_to or game.sees(site.private_to):
        return True
    if site.private_to in game.access.hidden:
        return False
    readers = {hero.id for hero in game.party if can_read_here(game, hero)}
    return game.is_referee or (bool(readers) and readers <= set(site.known_to))


def seen_by_party(dungeon: Dungeon, site: Site, party_room: int | None) -> Seen:
    exits: dict[int, SeenExit] = {}
    entered = {room for room, known in site.rooms.items() if known.entered}
    for room in entered:
        for way in dungeon.ways[room]:
            if way.number in site.ways and (way.listed_here or way.number not in exits):
                door = door_as_known(way, site.ways[way.number])
                exits[way.number] = _seen_exit(dungeon, way, door, explored=way.end in entered)
    rooms = {room: _seen_room(dungeon, room, known) for room, known in site.rooms.items()}
    party = None if party_room is None else [*rooms].index(party_room)
    return Seen(tuple(rooms.values()), tuple(exits.values()), party)


def seen_by_referee(dungeon: Dungeon, site: Site, party_room: int | None) -> Seen:
    """All of it. Rooms keep the party's numbers, and the unfound ones are numbered after them."""
    rooms = [
        _seen_room(dungeon, room, known) for room, known in enumerate(all_rooms(dungeon, site))
    ]
    ways = [way for ways in dungeon.ways for way in ways if way.listed_here]
    exits = [_seen_exit(dungeon, way, way.exit.door, explored=True) for way in ways]
    return Seen(tuple(rooms), tuple(exits), party_room)


def all_rooms(dungeon: Dungeon, site: Site) -> list[KnownRoom]:
    rooms, number = [], sum(bool(known.number) for known in site.rooms.values())
    for place, room in enumerate(dungeon.room):
        number += place not in site.rooms and not room.corridor
        rooms.append(site.rooms.get(place) or KnownRoom(0, 0 if room.corridor else number))
    return rooms


def door_as_known(way: Way, known: KnownWay) -> Door:
    """A lock that nobody has tried, or that is open now, is just a door."""
    door = way.exit.door
    if door in ("open", "secret"):
        return door
    return door if known.tried and not known.opened else "door"


def name_of_way(trip: Trip, way: Way) -> str:
    """`locked door north`, `stairs down`."""
    door = door_as_known(way, trip.site.ways[way.number])
    thing = _LOOKS.get(way.exit.look, "passage" if door == "open" else "door")
    words = [door if door not in ("open", "door") else "", thing, way.direction]
    return " ".join(filter(None, words))


def name_of_room(trip: Trip, room: int) -> str:
    number, name = trip.site.rooms[room].number, trip.dungeon.room[room].name
    return f"{name} ({number})" if number else name


def _seen_room(dungeon: Dungeon, place: int, known: KnownRoom) -> SeenRoom:
    room = dungeon.room[place]
    assert room.at and room.size, "a dungeon is laid out before it is played"
    if not known.entered:
        return SeenRoom(known.number, room.at, room.size, room.round, entered=False)
    danger = known.trap == "noticed" or bool(known.lair and known.lair.state != "peaceful")
    shape = room.at, room.size, room.round, room.columns, room.water
    return SeenRoom(known.number, *shape, danger=danger)


def _seen_exit(dungeon: Dungeon, way: Way, door: Door, *, explored: bool) -> SeenExit:
    path = way.exit.path
    beside: Square = next(iter(path if way.listed_here else path[::-1]), None) or (
        way.exit.at or dungeon.room[way.start].at or (0, 0)
    )
    if not explored:
        return SeenExit(beside, way.direction, door, way.exit.look, leads_outside=way.end is None)
    at = way.exit.at or beside
    return SeenExit(at, way.direction, door, way.exit.look, path, True, way.end is None)
