"""Dungeon rounds, and what they bring: less light, and checks for wandering monsters."""

from heartseeker.rules.adventure.light import burn_a_round
from heartseeker.rules.adventure.trip import Trip
from heartseeker.rules.creatures.modifiers import CHARACTER_SPEED, EXPLORING_PACE, is_overloaded
from heartseeker.rules.creatures.rounds import pass_rounds
from heartseeker.rules.state.campaign import MINUTES_A_ROUND

FEET_A_ROUND = CHARACTER_SPEED * EXPLORING_PACE
ROUNDS_BETWEEN_CHECKS = 3
WANDERING_DIE = "d6"
"""Monsters come on a 1."""


def spend_rounds(trip: Trip, rounds: int = 1) -> None:
    trip.game.world.minutes += rounds * MINUTES_A_ROUND
    pass_rounds(trip.game, trip.party, rounds)
    burn_and_wander(trip, rounds)


def burn_and_wander(trip: Trip, rounds: int) -> None:
    game, adventure, party = trip.game, trip.adventure, trip.party
    if not trip.is_inside:
        return
    for _ in range(rounds):
        if not trip.room.lit:
            burn_a_round(game, party)
        adventure.rounds += 1
        adventure.checks_due += adventure.rounds % ROUNDS_BETWEEN_CHECKS == 0


def spend_feet(trip: Trip, feet: int) -> None:
    adventure = trip.adventure
    slowness = 2 if any(map(is_overloaded, trip.party)) else 1
    rounds, adventure.feet = divmod(adventure.feet + feet * slowness, FEET_A_ROUND)
    if rounds:
        spend_rounds(trip, rounds)


def make_noise(trip: Trip) -> None:
    trip.adventure.checks_due += 1
