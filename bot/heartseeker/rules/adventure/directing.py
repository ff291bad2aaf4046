"""What people do to an adventure from outside its choices: leave it, take it over, hand it back."""

from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import deciding, features, improvising, meetings, travel
from heartseeker.rules.adventure.choices import LEAVE
from heartseeker.rules.adventure.trip import Trip, trip_meant
from heartseeker.rules.adventure.walking import HAND_BACK, TAKE_OVER
from heartseeker.rules.asking import prompts
from heartseeker.rules.events.adventures import HandedBack, RefereeHasTheFloor, WayCleared
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Choice, Decision, Prompt, RefereeTurn
from heartseeker.rules.steps import engine


def require_the_referee(game: Game) -> None:
    if not game.has_referee:
        raise Refusal("This campaign has no referee, so its secrets are kept from everybody.")
    game.require_referee()


def _refereed_trip(game: Game) -> Trip:
    require_the_referee(game)
    return _out_of_fight(trip_meant(game))


def _out_of_fight(trip: Trip) -> Trip:
    if engine.waits_for_fight(trip.game, trip.adventure):
        raise Refusal("The party is in a fight. Try again when it is over.")
    return trip


def leaving_question(game: Game) -> int:
    """The open question on which a player proposes to leave."""
    _out_of_fight(trip_meant(game))
    decision = prompts.find(game, Decision)
    if decision is None or all(choice.key != LEAVE for choice in decision.choices):
        raise Refusal("The party cannot head home just now. /status shows what it can do.")
    return decision.id


def lead_home(game: Game, at_once: bool = False) -> None:
    """The referee sends the party home: by the known way, or with no more rolls at all."""
    trip = _refereed_trip(game)
    if at_once:
        travel.end_adventure(trip)
        return
    deciding.withdraw(game)
    prompts.withdraw_open(game, RefereeTurn)
    if not trip.is_inside and not trip.adventure.homeward:
        trip.adventure.days_to_go = trip.dungeon.journey.days - trip.adventure.days_to_go
    travel.head_home(trip)


def take_over(game: Game) -> None:
    trip = _refereed_trip(game)
    prompts.withdraw_open(game, RefereeTurn)
    deciding.withdraw(game)
    trip.halt()
    _wait_for_referee(game)


def end_turn(game: Game, body: RefereeTurn, prompt: Prompt, result: Choice) -> None:
    if result == TAKE_OVER:
        _wait_for_referee(game)
    elif game.has_referee:
        game.tell(HandedBack())


def _wait_for_referee(game: Game) -> None:
    turn, question = RefereeTurn("referee"), RefereeHasTheFloor()
    prompts.ask(game, turn, question, [], [HAND_BACK], HAND_BACK, unpinged={game.actor})


def clear_the_way(game: Game) -> None:
    """The story has dealt with the monsters, the trap or the door that is in the party's way."""
    trip = _refereed_trip(game)
    if not can_clear(trip):
        raise Refusal("Nothing is in the party's way here.")
    deciding.withdraw(game)
    if trip.adventure.wanderers:
        meetings.make_peace(trip, trip.adventure.wanderers)
    elif trip.here.lair or (_has_unmet_monsters(trip) and not trip.is_at_trap):
        trip.here.lair, trip.here.monsters_met = None, True
    else:
        improvising.get_past(trip)
    game.tell(WayCleared())


def can_clear(trip: Trip) -> bool:
    return bool(trip.meeting) or _has_unmet_monsters(trip) or "get past" in improvising.aims(trip)


def _has_unmet_monsters(trip: Trip) -> bool:
    return trip.is_inside and bool(trip.room.monsters) and not trip.here.monsters_met


def reveal_hidden(game: Game) -> None:
    trip = _refereed_trip(game)
    if not trip.is_inside or not trip.party or not features.hides_something(trip, trip.room_index):
        raise Refusal("Nothing is hidden here.")
    deciding.withdraw(game)
    features.uncover(trip)
