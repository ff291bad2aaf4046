"""Wages and half shares. A hireling with no wage takes neither."""

from collections.abc import Sequence

from heartseeker.rules.events.hirelings import QuitUnpaid, SharesTaken, WagePaid
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character, Monster


def paid_hirelings(heroes: Sequence[Character]) -> list[Monster]:
    return [each for hero in heroes for each in hero.followers if each.wage]


def half_shares(heroes: Sequence[Character]) -> int:
    """How many parts there are, if a character takes two and a hireling one."""
    return 2 * len(heroes) + len(paid_hirelings(heroes))


def after_shares(game: Game, heroes: Sequence[Character], coins: int, unit: int = 1) -> int:
    """What the hirelings leave of coins that were found. `unit` is one coin's worth in copper."""
    hirelings = paid_hirelings(heroes)
    each = coins // half_shares(heroes) if hirelings else 0
    if each:
        game.tell(SharesTaken(tuple(hireling.who for hireling in hirelings), each * unit))
    return coins - each * len(hirelings)


def pay_wages(game: Game, visit: Visit) -> None:
    """As the party sets out, so that there has been a chance to sell loot or dismiss somebody."""
    for hero in game.in_play(visit.characters):
        for hireling in paid_hirelings([hero]):
            if hireling.id > visit.id:  # hired during this visit, and paid then
                continue
            if hero.purse >= hireling.wage:
                hero.purse -= hireling.wage
                game.tell(WagePaid(hero.who, hireling.who, hireling.wage))
            else:
                hero.followers.remove(hireling)
                game.tell(QuitUnpaid(hireling.who, hero.who, hireling.wage))
