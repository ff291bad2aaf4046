"""The clock, the light and a wandering table, for a referee who runs a dungeon with scenes."""

from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.adventure.clock import ROUNDS_BETWEEN_CHECKS, WANDERING_DIE, burn_and_wander
from heartseeker.rules.adventure.light import burn_a_round
from heartseeker.rules.adventure.trip import this_trip
from heartseeker.rules.creatures.rounds import pass_rounds
from heartseeker.rules.events.adventures import ClockStarted, ClockStopped, WanderersRolled
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.adventures import Exploring
from heartseeker.rules.state.campaign import MINUTES_A_ROUND
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.steps.stack import at_random

MOST_TABLE_LENGTH = 2000


@referee_only
def start_clock(game: Game, wandering: str = "", dark: bool = True) -> None:
    """`wandering` has a semicolon or a new line between its results, which may be anything."""
    require_short(wandering, "wandering table", MOST_TABLE_LENGTH)
    table = [each.strip() for each in wandering.replace("\n", ";").split(";") if each.strip()]
    game.world.exploring = Exploring(dark, table)
    game.tell(ClockStarted(dark))


@referee_only
def stop_clock(game: Game) -> None:
    if not game.world.exploring:
        raise Refusal("The dungeon clock is not running. /adventure clock starts it.")
    game.world.exploring = None
    game.tell(ClockStopped())


def pass_a_scene(game: Game, heroes: list[Character]) -> None:
    """While the clock runs, each scene takes a round. An adventure keeps its own time."""
    if game.world.exploring and not game.stack:
        game.world.minutes += MINUTES_A_ROUND
        pass_rounds(game, heroes, 1)
        explore_for(game, heroes, 1)


def explore_for(game: Game, heroes: list[Character], rounds: int) -> None:
    """Burns light, and rolls in secret for wandering monsters until some come."""
    exploring, have_come = game.world.exploring, False
    if game.adventure:
        burn_and_wander(this_trip(game), rounds)
    if not exploring or game.stack:
        return
    for _ in range(rounds):
        if exploring.dark:
            burn_a_round(game, heroes)
        exploring.rounds += 1
        if exploring.wandering and not have_come and exploring.rounds % ROUNDS_BETWEEN_CHECKS == 0:
            roll = game.roll(WANDERING_DIE)
            have_come = roll.total == 1
            result = at_random(game, exploring.wandering) if have_come else ""
            game.tell(WanderersRolled(roll, result, audience="referee"))
