"""The night that a visit passes, and the hit points and spells that it restores."""

from heartseeker.content.settlements import Healing
from heartseeker.content.words import Condition
from heartseeker.rules.characters.castings import castings_a_day, count_castings, prepare_afresh
from heartseeker.rules.creatures.health import heal, relieve
from heartseeker.rules.days import pass_the_night
from heartseeker.rules.events.visits import (
    CastingsRenewed,
    NobodyHealed,
    RestedInFull,
    RestedPoorly,
    TooCursedToPrepare,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.steps.stack import is_among
from heartseeker.rules.trade.presence import healing_in, visitors

_ENDED_BY_FULL_REST: tuple[Condition, ...] = ("poisoned", "diseased", "drained")


def rest(game: Game, visit: Visit) -> None:
    healing, heroes = healing_in(game, visit), visitors(game, visit)
    pass_the_night(game, heroes + game.in_play(visit.outside))
    _regain_body(game, healing, [hero for hero in heroes if is_among(hero, healing.body)])
    for hero in heroes:
        if is_among(hero, healing.mind):
            _regain_mind(game, hero)


def _regain_body(game: Game, healing: Healing, heroes: list[Character]) -> None:
    """Followers heal with their leader. A follower's Body Point is as many hp as its HD."""
    if not heroes:
        game.tell(NobodyHealed())
        return
    points = None
    if healing.body_points:
        roll = game.roll(healing.body_points)
        points = max(0, roll.total)
        game.tell(RestedPoorly(roll, points))
    else:
        game.tell(RestedInFull(which=healing.body))
    for hero in heroes:
        for creature, level in [(hero, hero.level), *((f, f.hit_dice) for f in hero.followers)]:
            if points is None:
                for condition in _ENDED_BY_FULL_REST:
                    relieve(game, creature, condition)
            if creature.hp < creature.max_hp:
                heal(game, creature, creature.max_hp if points is None else points * level)


def _regain_mind(game: Game, hero: Character) -> None:
    if not castings_a_day(game, hero):
        return
    if "cursed" in hero.conditions:
        game.tell(TooCursedToPrepare(hero.who))
    else:
        prepare_afresh(game, hero)
        game.tell(CastingsRenewed(hero.who, spells=count_castings(game, hero.castings)))
