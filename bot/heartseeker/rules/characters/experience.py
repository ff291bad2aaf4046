"""Gaining xp."""

from collections.abc import Sequence

from heartseeker.content.words import MOST_LEVELS
from heartseeker.rules.events.characters import CanLevelUp, SeveralCanLevelUp, XpGained, XpShared
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.pay import half_shares, paid_hirelings
from heartseeker.rules.state.creatures import Character

XP_PER_LEVEL = 2000
_WORTH_A_REMINDER = 100
"""A smaller gain does not say again that a level is waiting."""


def xp_for_next_level(game: Game, hero: Character) -> int:
    """The same figure whether xp is a running total or is spent."""
    return XP_PER_LEVEL * hero.level


def give_xp(game: Game, hero: Character, xp: int) -> None:
    game.tell(XpGained(hero.who, xp))
    _add(game, [hero], xp)


def share_xp(game: Game, heroes: Sequence[Character], xp: int) -> None:
    """Splits xp evenly, rounding down. A paid hireling takes half a share."""
    if heroes and (each := 2 * xp // half_shares(heroes)):
        among = len(heroes) + len(paid_hirelings(heroes))
        game.tell(XpShared(each, xp, among, alone=None if heroes[1:] else heroes[0].who))
        _add(game, heroes, each)


def _add(game: Game, heroes: Sequence[Character], xp: int) -> None:
    for hero in heroes:
        hero.xp += xp
    ready = [h for h in heroes if h.xp >= xp_for_next_level(game, h) and h.level < MOST_LEVELS]
    is_news = any(hero.xp - xp < xp_for_next_level(game, hero) for hero in ready)
    if is_news or (ready and xp >= _WORTH_A_REMINDER):
        names = tuple(hero.who for hero in ready)
        game.tell(SeveralCanLevelUp(names) if names[1:] else CanLevelUp(names[0]))
