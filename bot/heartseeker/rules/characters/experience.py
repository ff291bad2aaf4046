"""Gaining xp."""

from collections.abc import Sequence

from heartseeker.content.words import MOST_LEVELS
from heartseeker.rules.events.characters import CanLevelUp, XpGained, XpShared
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.pay import half_shares, paid_hirelings
from heartseeker.rules.state.creatures import Character

XP_PER_LEVEL = 2000


def xp_for_next_level(game: Game, hero: Character) -> int:
    """The same figure whether xp is a running total or is spent."""
    return XP_PER_LEVEL * hero.level


def give_xp(game: Game, hero: Character, xp: int) -> None:
    game.tell(XpGained(hero.who, xp))
    _add(game, hero, xp)


def share_xp(game: Game, heroes: Sequence[Character], xp: int) -> None:
    """Splits xp evenly, rounding down. A paid hireling takes half a share."""
    if heroes and xp:
        each = 2 * xp // half_shares(heroes)
        game.tell(XpShared(each, total=xp, among=len(heroes) + len(paid_hirelings(heroes))))
        for hero in heroes:
            _add(game, hero, each)


def _add(game: Game, hero: Character, xp: int) -> None:
    hero.xp += xp
    if hero.xp >= xp_for_next_level(game, hero) and hero.level < MOST_LEVELS:
        game.tell(CanLevelUp(hero.who))
