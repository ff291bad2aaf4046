"""The merchants' guild: joining it, staying in it, and its discount."""

from heartseeker.content.entries import Item
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.rules.creatures.health import inflict, relieve
from heartseeker.rules.events.trade import (
    GuildDisappointed,
    GuildDiscountRolled,
    GuildMembershipKept,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character


def roll_discount(game: Game, visit: Visit, hero: Character) -> None:
    """Once for each member in a visit, unless there is no price that it could lower."""
    could_save = visit.terms.buy and visit.terms.buy_rate > 0.5
    if _is_honoured(visit, hero) and could_save and hero.id not in visit.discounts:
        roll = game.roll("d100")
        visit.discounts[hero.id] = roll.total * COPPER_PER_GP
        game.tell(GuildDiscountRolled(hero.who, roll, discount=visit.discounts[hero.id]))


def discount_of(visit: Visit, hero: Character) -> int:
    return visit.discounts.get(hero.id, 0) if _is_honoured(visit, hero) else 0


def note_sale(game: Game, visit: Visit, hero: Character, item: Item) -> None:
    if not visit.terms.guild or item.grade != "exotic" or hero.id in visit.sold_exotic:
        return
    visit.sold_exotic.append(hero.id)
    if "guild member" in hero.conditions:
        game.tell(GuildMembershipKept(hero.who))
    else:
        inflict(game, hero, "guild member")
        roll_discount(game, visit, hero)


def review_membership(game: Game, visit: Visit, hero: Character) -> None:
    if visit.terms.guild and "guild member" in hero.conditions and hero.id not in visit.sold_exotic:
        game.tell(GuildDisappointed(hero.who))
        relieve(game, hero, "guild member")


def _is_honoured(visit: Visit, hero: Character) -> bool:
    return "guild member" in hero.conditions and visit.alignment != "evil"
