"""Doors that will not open: a key, a thief, Unlock, force, and in the end an hour's work."""

from heartseeker.content.adventures import Way
from heartseeker.rules.adventure.clock import make_noise, spend_rounds
from heartseeker.rules.adventure.routes import has_keys, is_known_shut, is_shut
from heartseeker.rules.adventure.trip import THIEVERY, Trip
from heartseeker.rules.events.adventures import DoorHeld, DoorOpened, DoorShut, Opening
from heartseeker.rules.state.creatures import Character, Deed

UNLOCK = "unlock"
ROUNDS_TO_BREAK_DOWN = 6


def shut_doors(trip: Trip) -> list[Way]:
    """Those in the party's room that it has found to be shut."""
    ways = trip.ways_from(trip.place) if trip.is_inside else []
    return [way for way in ways if is_known_shut(trip, way)]


def try_door(trip: Trip, way: Way) -> bool:
    """Does whatever holds no choice, and says whether the way is open."""
    known, door = trip.site.ways[way.number], way.exit.door
    if is_shut(trip, way) and has_keys(trip, way):
        open_door(trip, way, "key")
    elif is_shut(trip, way):
        trip.game.tell(DoorShut(way.direction or "", door))
        thieves = [hero for hero in trip.able if trip.has_gift(hero, THIEVERY)]
        if door == "locked" and thieves and not known.picked:
            known.picked = True
            spend_rounds(trip)
            favour = 0 if way.exit.keys else 1  # a lock that has a key of its own is a good one
            if trip.first_to_pass(thieves, "Physical", "picking the lock", favour):
                open_door(trip, way, "picked")
    known.tried, known.opened = True, not is_shut(trip, way)
    return known.opened


def force(trip: Trip, way: Way) -> None:
    """Everybody has one try."""
    trip.site.ways[way.number].forced = True
    spend_rounds(trip)
    make_noise(trip)
    favour = 0 if way.exit.door == "stuck" else -1
    if trip.first_to_pass(trip.best_first("Physical"), "Physical", "forcing the door", favour):
        go_through(trip, way, "forced")
    else:
        trip.game.tell(DoorHeld())


def break_down(trip: Trip, way: Way) -> None:
    spend_rounds(trip, ROUNDS_TO_BREAK_DOWN)
    make_noise(trip)
    go_through(trip, way, "broken")


def who_can_unlock(trip: Trip) -> tuple[Character, Deed] | None:
    """A prepared spell is spent before a scroll is."""
    game = trip.game
    magic = game.catalogue.spells[UNLOCK].magic
    casters = [h for h in trip.able if (c := game.class_of(h).casting) and c.magic == magic]
    spells = [(hero, Deed("cast", thing=UNLOCK)) for hero in casters if UNLOCK in hero.castings]
    scrolls = [
        (hero, Deed("use", thing=key))
        for hero in casters
        for key in hero.gear
        if game.item(key).casts == UNLOCK
    ]
    return next(iter(spells + scrolls), None)


def open_door(trip: Trip, way: Way, how: Opening) -> None:
    trip.note_way(way).opened = True
    trip.game.tell(DoorOpened(how, ", ".join(way.exit.keys) if how == "key" else ""))


def go_through(trip: Trip, way: Way, how: Opening) -> None:
    open_door(trip, way, how)
    if way.end is not None:
        trip.adventure.route, trip.adventure.leading_on = [way.number], True
