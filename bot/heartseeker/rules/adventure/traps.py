"""Traps. The party is always careful, so nobody has to say that they look for them."""

from heartseeker.content.adventures import Trap
from heartseeker.content.steps import Injury
from heartseeker.rules.adventure.clock import spend_rounds
from heartseeker.rules.adventure.trip import THIEVERY, Trip
from heartseeker.rules.events.adventures import TrapMadeSafe, TrapNoticed, TrapSprung
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.steps import general

ROUNDS_TO_GO_AROUND = 3


def look_out_for(trip: Trip, trap: Trap) -> None:
    scout = _expert(trip)
    if _tries(trip, scout, "watching for traps"):
        trip.here.trap = "noticed"
        trip.game.tell(TrapNoticed(scout.who, trap.name, trap.clue))
        trip.halt()
    else:
        _spring(trip, trap, None)


def disarm(trip: Trip, trap: Trap) -> None:
    hero = _expert(trip)
    if _tries(trip, hero, "disarming the trap"):
        trip.here.trap = "safe"
        trip.game.tell(TrapMadeSafe(trap.name, disarmed=True))
    else:
        _spring(trip, trap, hero)


def go_around(trip: Trip, trap: Trap) -> None:
    """It is safe, but it costs light, and gives wandering monsters a chance."""
    trip.here.trap = "safe"
    trip.game.tell(TrapMadeSafe(trap.name, disarmed=False))
    spend_rounds(trip, ROUNDS_TO_GO_AROUND)


def _expert(trip: Trip) -> Character:
    return trip.best_first("Mental", THIEVERY)[0]


def _tries(trip: Trip, hero: Character, task: str) -> bool:
    return trip.check(hero, "Mental", task, trip.has_gift(hero, THIEVERY))


def _spring(trip: Trip, trap: Trap, hero: Character | None) -> None:
    trip.here.trap = "safe"
    trip.game.tell(TrapSprung(trap.name, trap.text))
    if trap.damage or trap.condition:
        save = trap.save or "Physical"
        injury = Injury(damage=trap.damage, condition=trap.condition, save=save, whom=trap.whom)
        general.harm(trip.game, injury, [hero] if hero else trip.able)
    general.narrate_then(trip.game, "", trap.steps, hero)
