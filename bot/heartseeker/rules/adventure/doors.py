"""Doors that will not open: a key, a thief, Unlock, force, and in the end an hour's work."""

from heartseeker.content.adventures import Way
from heartseeker.rules.adventure.clock import make_noise, spend_rounds
from heartseeker.rules.adventure.routes import has_keys, is_explored, is_known_shut, is_shut
from heartseeker.rules.adventure.trip import THIEVERY, Trip
from heartseeker.rules.creatures.modifiers import can_cast
from heartseeker.rules.events.adventures import DoorHeld, DoorOpened, DoorShut, Opening
from heartseeker.rules.state.creatures import Character, Deed

ROUNDS_TO_BREAK_DOWN = 6


def shut_doors(trip: Trip) -> list[Way]:
    """Those in the party's room that it has found to be shut, the unexplored ones first."""
    ways = trip.ways_from(trip.room_index) if trip.is_inside else []
    shut = [way for way in ways if is_known_shut(trip, way)]
    return sorted(shut, key=lambda way: is_explored(trip, way))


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
            advantage = 0 if way.exit.keys else 1  # a lock that has a key of its own is a good one
            if trip.first_to_pass(thieves, "Physical", "picking the lock", advantage):
                open_door(trip, way, "picked")
    known.tried, known.opened = True, not is_shut(trip, way)
    return known.opened


def force(trip: Trip, way: Way) -> None:
    """Everybody has one try."""
    trip.site.ways[way.number].forced = True
    spend_rounds(trip)
    make_noise(trip)
    advantage = 0 if way.exit.door == "stuck" else -1
    if trip.first_to_pass(trip.best_first("Physical"), "Physical", "forcing the door", advantage):
        open_door(trip, way, "forced")
        go_through(trip, way)
    else:
        trip.game.tell(DoorHeld())


def break_down(trip: Trip, way: Way) -> None:
    spend_rounds(trip, ROUNDS_TO_BREAK_DOWN)
    make_noise(trip)
    open_door(trip, way, "broken")
    go_through(trip, way)


def who_can_unlock(trip: Trip) -> tuple[Character, Deed] | None:
    """A prepared spell is spent before a scroll is."""
    game, spells = trip.game, trip.game.catalogue.spells
    for hero in trip.able:
        if key := next((key for key in hero.castings if spells[key].opens), None):
            return hero, Deed("cast", thing=key)
    for hero in trip.able:
        for item in map(game.item, hero.gear):
            spell = spells[item.casts] if item.casts else None
            if spell and spell.opens and can_cast(game, hero, spell):
                return hero, Deed("use", thing=item.key)
    return None


def open_door(trip: Trip, way: Way, how: Opening) -> None:
    trip.note_way(way).opened = True
    trip.game.tell(DoorOpened(how, ", ".join(way.exit.keys) if how == "key" else ""))


def go_through(trip: Trip, way: Way) -> None:
    if way.end is not None:
        trip.adventure.route, trip.adventure.leading_on = [way.number], True
