"""Days and nights passing outside a fight, and the rest that they bring."""

import sys

from heartseeker.rules.characters.castings import prepare_afresh, tell_prepared
from heartseeker.rules.creatures.health import heal, relieve
from heartseeker.rules.creatures.inventory import remove_item
from heartseeker.rules.creatures.rounds import pass_rounds
from heartseeker.rules.events.adventures import WentHungry
from heartseeker.rules.events.referee import MorningCame, TimePassed
from heartseeker.rules.events.values import Who
from heartseeker.rules.events.visits import NightPassed
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import MINUTES_A_DAY, MINUTES_A_ROUND
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker.rules.steps.stack import is_among
from heartseeker.rules.trade.presence import healing_in, visit_of

RATIONS = "rations"
MINUTES_A_MORNING = 6 * 60
HP_A_DAY = 3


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


def _wake(game: Game, heroes: list[Character], mornings: int) -> None:
    game.tell(MorningCame(hp=HP_A_DAY * mornings))
    for hero in heroes:
        if "dead" in hero.conditions:
            continue
        allowed = healing_in(game, visit_of(game, hero))
        for creature in hero.with_followers:
            relieve(game, creature, "poisoned")
            if is_among(hero, allowed.body) and heals_by_resting(creature):
                heal(game, creature, HP_A_DAY * mornings)
        if is_among(hero, allowed.mind):
            prepare_afresh(game, hero)
            tell_prepared(game, hero)


def pass_the_night(game: Game, heroes: list[Character]) -> None:
    """It restores nothing. Whoever calls for it decides what the night's rest gives."""
    game.world.minutes = game.world.day * MINUTES_A_DAY
    game.tell(NightPassed(game.world.day))
    pass_rounds(game, heroes, sys.maxsize)


def eat_and_sleep(game: Game, party: list[Character]) -> None:
    """Everybody eats, heals if they ate, and prepares their castings anew."""
    hungry: list[Who] = []
    pass_the_night(game, party)
    for hero in sorted(party, key=lambda hero: hero.hp / hero.max_hp):  # the worst hurt eats first
        hero.light = 0
        prepare_afresh(game, hero)
        is_fed = _eat(hero, party)
        hungry += [] if is_fed else [hero.who]
        for each in hero.with_followers:
            relieve(game, each, "poisoned")
            if is_fed and heals_by_resting(each):
                each.hp = min(each.max_hp, each.hp + HP_A_DAY)
    if hungry:
        game.tell(WentHungry(tuple(hungry)))


def _eat(hero: Character, party: list[Character]) -> bool:
    carrier = max([hero, *party], key=lambda each: each.gear.get(RATIONS, 0))
    if RATIONS not in carrier.gear:
        return False
    remove_item(carrier, RATIONS)
    return True


def heals_by_resting(creature: Creature) -> bool:
    return creature.hp < creature.max_hp and "diseased" not in creature.conditions
