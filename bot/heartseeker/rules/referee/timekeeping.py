"""The referee lets dungeon rounds or days go by."""

from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.adventure.by_hand import explore_for
from heartseeker.rules.days import let_time_pass
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_hand

MOST_ROUNDS = 1000
MOST_DAYS = 3650


@referee_only
def pass_time(game: Game, rounds: int = 0, days: int = 0) -> None:
    heroes = [hero for hero in at_hand(game) if not hero.stance]
    if game.campaign.fights and not any(hero.in_play for hero in heroes):
        raise Refusal("A fight keeps its own time. Finish it, or use /fight end, first.")
    require_between(rounds, 0, MOST_ROUNDS, "The number of rounds")
    require_between(days, 0, MOST_DAYS, "The number of days")
    if not (rounds or days):
        raise Refusal("Say how long: some dungeon rounds of 10 minutes, or some days.")
    let_time_pass(game, heroes, rounds, days)
    explore_for(game, [hero for hero in heroes if hero.in_play], rounds)
