"""The course of an adventure: everything is played by itself until the party has to decide."""

from heartseeker.rules.adventure import aftermath, deciding, travel, walking
from heartseeker.rules.adventure.starting import note_who_is_here
from heartseeker.rules.adventure.trip import Trip, trip_of
from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.state.adventures import Adventure
from heartseeker.rules.state.questions import Decision, RefereeTurn, StepChoice
from heartseeker.rules.steps import engine


def advance_adventure(game: Game, adventure: Adventure) -> bool:
    """Takes the adventure one step on, and says whether there was a step to take."""
    trip = trip_of(game, adventure)
    note_who_is_here(trip)
    if engine.waits_for_fight(game, adventure):
        deciding.withdraw(game)
        return False
    if adventure.outcome:
        aftermath.after_fight(trip)
        return True
    if adventure.steps or prompts.find(game, StepChoice):
        return engine.play_next_step(game, adventure)
    if prompts.find(game, RefereeTurn):
        return False
    if _deal_with_losses(trip):
        return True
    if decision := prompts.find(game, Decision):
        return deciding.settle(trip, decision)
    if trip.party and _play_on(trip):
        return True
    deciding.ask(trip)
    return False


def _deal_with_losses(trip: Trip) -> bool:
    """A party that is wholly captured is asked how it escapes, like any other decision."""
    captives, can_act = aftermath.captives(trip), any(hero.can_act for hero in trip.party)
    if captives and trip.party:
        aftermath.escape_alone(trip, captives[0])
    elif not captives and not can_act:
        deciding.withdraw(trip.game)
        aftermath.lie_helpless(trip)
    else:
        return False
    return True


def _play_on(trip: Trip) -> bool:
    """Does the next thing that holds no choice. Says whether there was one."""
    adventure = trip.adventure
    if trip.is_inside and walking.play_room(trip):
        return True
    if trip.facing or trip.is_at_trap:
        return False
    if adventure.route:
        walking.take_next_way(trip)
    elif adventure.wanderers and not adventure.homeward:
        return False
    elif not trip.is_inside:
        travel.travel_on(trip)
    elif adventure.homeward:
        travel.walk_homeward(trip)
    elif adventure.leading_on:
        walking.go_on_or_stop(trip)
    else:
        return False
    return True
