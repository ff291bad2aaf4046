"""The clock, the light and a wandering table, for a referee who runs a dungeon with scenes."""

from heartseeker.content.tables import read_table
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.adventure.clock import ROUNDS_BETWEEN_CHECKS, WANDERING_DIE, burn_and_wander
from heartseeker.rules.adventure.light import burn_a_round
from heartseeker.rules.adventure.trip import this_trip
from heartseeker.rules.creatures.rounds import pass_rounds
from heartseeker.rules.events.adventures import ClockStarted, ClockStopped, WanderersRolled
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.referee.tables import Drawn, draw, known_tables
from heartseeker.rules.state.adventures import Exploring
from heartseeker.rules.state.campaign import MINUTES_A_ROUND
from heartseeker.rules.state.creatures import Character


@referee_only
def start_clock(game: Game, wandering: str = "", dark: bool = True) -> None:
    """`wandering` is a random table, or the name of one. Its results may be anything."""
    known = known_tables(game).get(fold(wandering))
    if rows := known.rows if known else wandering.strip():
        read_table(rows)
    game.world.exploring = Exploring(dark, rows or None)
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
            drawn = draw(game, read_table(exploring.wandering)) if have_come else Drawn(0, "", ())
            game.tell(WanderersRolled(roll, drawn.result, drawn.rolls, audience="referee"))
