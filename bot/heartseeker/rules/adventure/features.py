"""What can be done in a room: its features, and searching it."""

from typing import NamedTuple

from heartseeker.content.adventures import Feature, Option
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.rules.adventure.clock import spend_rounds
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.events.adventures import (
    FeatureSeen,
    NothingHidden,
    PartyPaid,
    SearchFailed,
    SecretDoorFound,
)
from heartseeker.rules.steps import general, treasure


class Offered(NamedTuple):
    places: tuple[int, int]
    """The feature's place in its room, and the option's place in the feature."""
    feature: Feature
    option: Option


def offered(trip: Trip, room: int) -> list[Offered]:
    """The choices that a room's features hold for the party as it is now."""
    known = trip.site.rooms[room]
    return [
        Offered((f, o), feature, option)
        for f, feature in enumerate(trip.dungeon.room[room].features)
        if known.arrived and (known.searched or not feature.hidden)
        for o, option in enumerate(feature.choices)
        if (f, o) not in known.used
        and all(map(trip.has, option.needs))
        and not any(map(trip.has, option.unless))
        and can_pay(trip, option.gp)
    ]


def take(trip: Trip, choice: Offered) -> None:
    (place, _), feature, option = choice
    used_up = [(place, o) for o in range(len(feature.choices))] if option.final else [choice.places]
    trip.here.used += [each for each in used_up if each not in trip.here.used]
    pay(trip, option.gp)
    hero = trip.best_first(option.check)[0] if option.check else None
    if hero and option.check and not trip.check(hero, option.check, option.label):
        general.narrate_then(trip.game, option.failure_text, option.failure_steps, hero)
    else:
        general.narrate_then(trip.game, option.text, option.steps, hero)


def show_features(trip: Trip, *, hidden: bool) -> None:
    for feature in trip.room.features:
        if feature.hidden == hidden:
            trip.game.tell(FeatureSeen(feature.name, feature.text))


def can_pay(trip: Trip, gp: int) -> bool:
    return not gp or sum(hero.purse for hero in trip.party) >= gp * COPPER_PER_GP


def pay(trip: Trip, gp: int) -> None:
    """In equal shares, with the richer making up for the poorer."""
    owed = gp * COPPER_PER_GP
    if owed:
        trip.game.tell(PartyPaid(owed))
    payers = sorted(trip.party, key=lambda hero: hero.purse)
    for done, hero in enumerate(payers):
        share = min(hero.purse, -(-owed // (len(payers) - done)))
        hero.purse -= share
        owed -= share


def hides_something(trip: Trip, room: int) -> bool:
    written = trip.dungeon.room[room]
    return not trip.site.rooms[room].searched and (
        any(feature.hidden for feature in written.features)
        or any(hoard.hidden for hoard in written.loot)
        or any(way.number not in trip.site.ways for way in trip.dungeon.ways[room])
    )


def search(trip: Trip) -> None:
    """The dice are rolled even in a bare room, so that a failure gives nothing away."""
    spend_rounds(trip)
    if trip.first_to_pass(trip.best_first("Mental"), "Mental", "searching"):
        uncover(trip)
    else:
        trip.game.tell(SearchFailed())


def uncover(trip: Trip) -> None:
    """Finds all that the room hides."""
    if not hides_something(trip, trip.room_index):
        trip.game.tell(NothingHidden())
    elif not trip.here.searched:
        for way in trip.dungeon.ways[trip.room_index]:
            if way.number not in trip.site.ways:
                trip.note_way(way)
                trip.game.tell(SecretDoorFound(way.direction or "", way.text))
        show_features(trip, hidden=True)
        for hoard in trip.room.loot:
            if hoard.hidden:
                treasure.take_treasure(trip.game, hoard)
    trip.here.searched = True
