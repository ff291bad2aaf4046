"""All that a party can choose just now. Cards and simulated players both read this one list."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from heartseeker.content.adventures import Trap, Way
from heartseeker.rules.adventure import (
    aftermath,
    doors,
    features,
    meetings,
    routes,
    traps,
    travel,
    walking,
)
from heartseeker.rules.adventure.mapping import name_of_room, name_of_way
from heartseeker.rules.adventure.routes import Detour
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.fight import powers
from heartseeker.rules.state.adventures import Meeting
from heartseeker.rules.state.creatures import Character, Deed

LEAVE = "leave"


@dataclass(frozen=True, slots=True)
class PartyChoice:
    key: str
    """It goes into a button, so it holds only what the party knows."""
    label: str
    carry_out: Callable[[], None]
    hint: str = ""
    shown_as: Literal["button", "more", "place"] = "button"
    is_weighty: bool = False
    """A fight, a camp or leaving needs a majority."""


def legal_choices(trip: Trip) -> list[PartyChoice]:
    """The first is the obvious one: a party that always takes it finishes the adventure."""
    if not trip.party:
        return [*_when_captured(trip)]
    if meeting := trip.facing:
        return [*_when_facing(trip, meeting), *_ways_back(trip)]
    if trip.is_at_trap and trip.room.trap:
        return [*_at_trap(trip, trip.room.trap), *_ways_back(trip)]
    if not trip.is_inside:
        return [PartyChoice("on", "Travel on", partial(travel.travel_on, trip)), *_attack(trip)]
    return [*_in_room(trip), *_places(trip)]


def _when_captured(trip: Trip) -> Iterator[PartyChoice]:
    heroes = aftermath.captives(trip)
    best = {a: max((hero.scores[a] for hero in heroes), default=0) for a in aftermath.ESCAPES}
    for ability in sorted(best, key=lambda each: -best[each]):
        escape = partial(aftermath.escape_together, trip, ability)
        yield PartyChoice(f"escape {ability}", f"{aftermath.ESCAPES[ability]} ({ability})", escape)


def _when_facing(trip: Trip, meeting: Meeting) -> list[PartyChoice]:
    fight = PartyChoice("fight", "Fight", partial(meetings.fight, trip, meeting), is_weighty=True)
    peaceable, price = [], meeting.encounter.bribe
    if meeting.mood != "attack" and meetings.can_talk(trip, meeting):
        if not meeting.talked:
            peaceable.append(PartyChoice("talk", "Talk", partial(meetings.talk, trip, meeting)))
        if price and meeting.mood != "friendly" and features.can_pay(trip, price):
            bribe = partial(meetings.bribe, trip, meeting)
            peaceable.append(PartyChoice("bribe", f"Pay them {price:,} gp", bribe))
    sneak = PartyChoice("sneak", "Sneak", partial(meetings.sneak, trip, meeting))
    if meeting.mood in ("unsure", "friendly"):
        return [*peaceable, fight, sneak]
    return [fight, *peaceable, sneak]


def _at_trap(trip: Trip, trap: Trap) -> Iterator[PartyChoice]:
    yield PartyChoice("around", "Edge around it", partial(traps.go_around, trip, trap))
    yield PartyChoice("disarm", "Disarm it", partial(traps.disarm, trip, trap))


def _ways_back(trip: Trip) -> Iterator[PartyChoice]:
    adventure = trip.adventure
    can_back_off = adventure.wanderers or adventure.came_from is not None
    if can_back_off:
        yield PartyChoice("back", "Back off", partial(travel.fall_back, trip))
    if trip.is_inside and (can_back_off or routes.is_way_out(trip, trip.room_index)):
        yield _leave(trip, "more" if can_back_off else "button")


def _attack(trip: Trip) -> Iterator[PartyChoice]:
    """Monsters that the party has slipped past or made peace with can still be attacked."""
    if meeting := trip.meeting:
        label = "Attack by surprise" if meeting.unaware else "Attack them"
        shown_as: Literal["button", "more"] = "button" if meeting.unaware else "more"
        attack = partial(meetings.fight, trip, meeting)
        yield PartyChoice("fight", label, attack, shown_as=shown_as, is_weighty=True)


def _in_room(trip: Trip) -> list[PartyChoice]:
    lead = routes.best_lead(trip)
    onward = [PartyChoice("on", "Lead on", partial(walking.lead_on, trip))] if lead else []
    has_no_open_exit = not lead or lead.cost >= Detour.DOOR_THAT_HELD
    at_doors = [*_at_doors(trip, may_break=has_no_open_exit)]
    local, rest = [*_attack(trip)], []
    if not trip.meeting or trip.meeting.state == "peaceful":
        local, rest = [*_features(trip), *_search(trip), *local], [_camp(trip)]

    business = 0 if trip.site.won else routes.business_in(trip, trip.room_index)
    if trip.site.won or not (lead or business or routes.unexplored_ways(trip, trip.room_index)):
        return [_leave(trip, "button"), *onward, *at_doors, *local, *rest]
    if has_no_open_exit or routes.route_out(trip):
        rest.append(_leave(trip, "more"))
    if business and (not lead or business <= lead.cost):
        return [*at_doors, *local, *onward, *rest]
    return [*at_doors, *onward, *local, *rest]


def _at_doors(trip: Trip, *, may_break: bool) -> Iterator[PartyChoice]:
    caster = doors.who_can_unlock(trip)
    for place, way in enumerate(doors.shut_doors(trip)):
        known, door = trip.site.ways[way.number], f"{way.direction or 'shut'} door"
        if not known.forced:
            force = partial(doors.force, trip, way)
            yield PartyChoice(f"force {known.order}", f"Force the {door} (noisy)", force)
        elif may_break and not routes.is_explored(trip, way):
            work = partial(doors.break_down, trip, way)
            yield PartyChoice(f"break {known.order}", f"Break down the {door} (an hour)", work)
        if caster and place == 0:  # the spell opens the first
            cast = partial(_cast_unlock, trip, way, *caster)
            yield PartyChoice(f"unlock {known.order}", f"Cast Unlock on the {door}", cast)


def _cast_unlock(trip: Trip, way: Way, hero: Character, deed: Deed) -> None:
    powers.invoke(trip.game, hero, deed)
    doors.go_through(trip, way)


def _features(trip: Trip) -> Iterator[PartyChoice]:
    for offered in features.offered(trip, trip.room_index):
        (feature, place), option = offered.places, offered.option
        terms = ", ".join(filter(None, [option.check, f"{option.gp:,} gp" if option.gp else ""]))
        label = f"{option.label} ({terms})" if terms else option.label
        take = partial(features.take, trip, offered)
        yield PartyChoice(f"do {feature} {place}", label, take, offered.feature.name)


def _search(trip: Trip) -> Iterator[PartyChoice]:
    if not trip.here.searched:
        yield PartyChoice("search", "Search", partial(features.search, trip), "Takes ten minutes")


def _camp(trip: Trip) -> PartyChoice:
    hint = "A day and a ration each, for some healing and new spells"
    return PartyChoice("camp", "Camp here", partial(travel.camp, trip), hint, "more", True)


def _leave(trip: Trip, shown_as: Literal["button", "more"]) -> PartyChoice:
    hint = "The dungeon stays as you leave it"
    return PartyChoice(LEAVE, "Head home", partial(travel.head_home, trip), hint, shown_as, True)


def _places(trip: Trip) -> list[PartyChoice]:
    """Every unexplored exit, and then every known room, with the nearest first."""
    exits, rooms = [], []
    for route in routes.nearest_first(trip):
        known, name = trip.site.rooms[route.room], name_of_room(trip, route.room)
        for way in routes.unexplored_ways(trip, route.room):
            if route.before or not routes.is_known_shut(trip, way):
                key = f"exit {trip.site.ways[way.number].order}"
                label = name_of_way(trip, way).capitalize()
                label += f" from room {known.number}" if route.before and known.number else ""
                hint = f"Unexplored, from {name if route.before else 'here'}"
                go = partial(walking.set_off, trip, route, way)
                exits.append(PartyChoice(key, label, go, hint, "place"))
        if route.before and (known.number or known.lair):
            go = partial(walking.set_off, trip, route)
            rooms.append(PartyChoice(f"room {known.order}", f"Back to {name}", go, "", "place"))
    return exits + rooms
