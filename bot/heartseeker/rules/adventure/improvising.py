"""Something else: a plan that the referee rules on or, with no referee, one check for one aim."""

from typing import Literal

from heartseeker.content.words import Ability
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import deciding, doors, features, meetings
from heartseeker.rules.adventure.clock import spend_rounds
from heartseeker.rules.adventure.trip import Trip, this_trip
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.rulings import CHECKS, FAILS, WORKS, ability_to_check
from heartseeker.rules.events.adventures import (
    Distracted,
    PlanAsked,
    PlanProposed,
    PlanRuled,
    SearchFailed,
    TrapMadeSafe,
)
from heartseeker.rules.events.rulings import EffectOffered
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import require_able
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Plan, Prompt
from heartseeker.rules.writing import tidy_words

Aim = Literal["get past", "find", "distract"]
MOST_PLAN_LENGTH = 1000
_DROPPED = Choice("dropped", "nothing comes of it")
_RULINGS = [WORKS, FAILS, *CHECKS]


def aims(trip: Trip) -> list[Aim]:
    """What there is to attempt here."""
    if not trip.party:
        return []
    if meeting := trip.facing:
        return ["get past"] if meeting.unaware else ["get past", "distract"]
    if trip.is_at_trap:
        return ["get past"]
    found: list[Aim] = ["get past"] if doors.shut_doors(trip) else []
    if trip.is_inside and trip.here.arrived and not trip.here.searched:
        found.append("find")
    return found


def own_character(game: Game, decision: int) -> tuple[Trip, Character]:
    """The actor's character in the party that this question is for."""
    trip, current = deciding.trip_deciding(game, decision), game.current_character()
    own = [hero for hero in trip.party if hero.owner == game.actor]
    if not own:
        raise Refusal("You have no character who is free to act in this adventure.")
    hero = max(own, key=lambda hero: (hero.can_act, hero is current))
    require_able(hero)
    return trip, hero


def propose(game: Game, decision: int, text: str) -> None:
    """The party's question stays open, so that nobody has to wait for the ruling."""
    _, hero = own_character(game, decision)
    words = tidy_words(text, "plan", MOST_PLAN_LENGTH)
    if prompts.find(game, Plan):
        raise Refusal("The referee has yet to rule on another plan. You can add to it with /say.")
    game.tell(PlanProposed(hero.who, words))
    prompts.ask(game, Plan("plan", hero.id), PlanAsked(hero.who), [], _RULINGS, _DROPPED)


def rule_on(game: Game, body: Plan, prompt: Prompt, ruling: Choice) -> None:
    """A plan that works gets the party past whatever is in its way. The referee tells the rest."""
    trip = this_trip(game)
    hero = next((hero for hero in trip.party if hero.id == body.character), None)
    if hero is None or ruling == _DROPPED:
        return
    ability = ability_to_check(ruling)
    works = trip.check(hero, ability, "") if ability else ruling == WORKS
    game.tell(PlanRuled(hero.who, works))
    if works and "get past" in aims(trip):
        deciding.withdraw(game)
        get_past(trip)
    elif works:
        game.tell(EffectOffered(hero.who))


def attempt(game: Game, decision: int, aim: Aim, ability: Ability) -> None:
    trip, hero = own_character(game, decision)
    if game.has_referee:
        raise Refusal("This campaign has a referee. Tap Something else to tell them your plan.")
    if aim not in aims(trip):
        raise Refusal("There is nothing like that to try here.")
    if hero.id in trip.adventure.improvised:
        raise Refusal(f"{hero.name} has had their try. The party has to choose what it does now.")
    trip.adventure.improvised.append(hero.id)
    deciding.withdraw(game)
    spend_rounds(trip)
    meeting = trip.facing
    # Getting a whole party past monsters unseen is harder than catching them off guard.
    advantage = -1 if meeting and aim == "get past" else 0
    if not trip.check(
        hero, ability, f"trying to {aim}" + " something" * (aim == "find"), advantage
    ):
        if meeting:
            meetings.provoke(trip, meeting)
        elif aim == "find":
            game.tell(SearchFailed())
    elif aim == "find":
        features.uncover(trip)
    elif aim == "distract" and meeting:
        meeting.unaware = True
        game.tell(Distracted(hero.who))
    else:
        get_past(trip)


def get_past(trip: Trip) -> None:
    if meeting := trip.facing:
        meetings.slip_past(trip, meeting)
    elif trip.is_at_trap and trip.room.trap:
        trip.here.trap = "safe"
        trip.game.tell(TrapMadeSafe(trip.room.trap.name, disarmed=True))
    elif shut := doors.shut_doors(trip):
        doors.open_door(trip, shut[0], "by itself")
