"""Time outside fights: dungeon rounds, days, and the mornings that they bring."""

import sys

from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.adventure.by_hand import explore_for
from heartseeker.rules.characters.castings import prepare_afresh, tell_prepared
from heartseeker.rules.creatures.health import heal, relieve
from heartseeker.rules.creatures.rounds import pass_rounds
from heartseeker.rules.events.referee import MorningCame, TimePassed
from heartseeker.rules.events.visits import NightPassed
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_hand
from heartseeker.rules.state.campaign import MINUTES_A_DAY, MINUTES_A_ROUND
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.steps.stack import is_among
from heartseeker.rules.trade.presence import healing_in, visit_of

MINUTES_A_MORNING = 6 * 60
HP_A_DAY = 3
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


def let_time_pass(game: Game, heroes: list[Character], rounds: int = 0, days: int = 0) -> None:
    """A day begins with its morning. Days end on one, and enough rounds run into one."""
    world, first_day = game.world, game.world.day
    if days:
        world.minutes = (first_day - 1 + days) * MINUTES_A_DAY
    world.minutes += rounds * MINUTES_A_ROUND
    game.tell(TimePassed(world.day, days, rounds))
    pass_rounds(game, heroes, sys.maxsize if days else rounds)
    if mornings := world.day - first_day:
        _wake(game, heroes, mornings)
    if world.minutes % MINUTES_A_DAY >= MINUTES_A_MORNING:
        for hero in heroes:
            hero.may_prepare = False


def pass_the_night(game: Game, heroes: list[Character]) -> None:
    """It restores nothing. Whoever calls for it decides what the night's rest gives."""
    game.world.minutes = game.world.day * MINUTES_A_DAY
    game.tell(NightPassed(game.world.day))
    pass_rounds(game, heroes, sys.maxsize)


def _wake(game: Game, heroes: list[Character], mornings: int) -> None:
    game.tell(MorningCame(hp=HP_A_DAY * mornings))
    for hero in heroes:
        if "dead" in hero.conditions:
            continue
        allowed = healing_in(game, visit_of(game, hero))
        for creature in hero.with_followers:
            relieve(game, creature, "poisoned")
            may_heal = is_among(hero, allowed.body) and "diseased" not in creature.conditions
            if creature.hp < creature.max_hp and may_heal:
                heal(game, creature, HP_A_DAY * mornings)
        if is_among(hero, allowed.mind):
            prepare_afresh(game, hero)
            tell_prepared(game, hero)
