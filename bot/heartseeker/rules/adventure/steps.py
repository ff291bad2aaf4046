"""The steps that change a dungeon. Only an adventure's rooms can name them."""

from heartseeker.content import steps as kinds
from heartseeker.rules.adventure import deciding, doors, walking
from heartseeker.rules.adventure.clock import make_noise, spend_rounds
from heartseeker.rules.adventure.trip import Trip, this_trip
from heartseeker.rules.events.adventures import DoorOpened, MapGrew
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character


def unlock(game: Game, step: kinds.Unlock, _: list[Character]) -> None:
    trip = this_trip(game)
    start, end = _room_meant(trip, step.room), trip.dungeon.room_indexes.get(step.to)
    for way in trip.dungeon.ways[start] if start is not None else ():
        if way.end == end and not trip.note_way(way).opened:
            trip.note_way(way).opened = True
            if trip.adventure.room in (start, end):
                game.tell(DoorOpened("by itself"))


def open_by_magic(game: Game, step: kinds.OpenByMagic, _: list[Character]) -> None:
    trip = this_trip(game)
    for way in doors.shut_doors(trip)[:1]:
        deciding.withdraw(game)
        doors.open_door(trip, way, "spell")


def reveal(game: Game, step: kinds.Reveal, _: list[Character]) -> None:
    trip = this_trip(game)
    rooms = {trip.dungeon.room_indexes[room]: None for room in step.rooms}
    if new := [trip.note_room(room) for room in rooms if room not in trip.site.rooms]:
        game.tell(MapGrew(len(new)))


def move(game: Game, step: kinds.Move, _: list[Character]) -> None:
    trip = this_trip(game)
    trip.halt()
    walking.enter(trip, trip.dungeon.room_indexes[step.to])


def pacify(game: Game, step: kinds.Pacify, _: list[Character]) -> None:
    trip = this_trip(game)
    room = _room_meant(trip, step.room)
    if room is not None and room not in trip.site.pacified:
        trip.site.pacified.append(room)
        if known := trip.site.rooms.get(room):
            known.lair = None


def remember(game: Game, step: kinds.Remember, _: list[Character]) -> None:
    facts = this_trip(game).site.facts
    if step.fact not in facts:
        facts.append(step.fact)


def noise(game: Game, step: kinds.Noise, _: list[Character]) -> None:
    make_noise(this_trip(game))


def delay(game: Game, step: kinds.Delay, _: list[Character]) -> None:
    spend_rounds(this_trip(game), step.rounds)


def win(game: Game, step: kinds.Win, _: list[Character]) -> None:
    walking.win(this_trip(game), step.text)


def _room_meant(trip: Trip, named: str | None) -> int | None:
    return trip.dungeon.room_indexes[named] if named else trip.adventure.room
