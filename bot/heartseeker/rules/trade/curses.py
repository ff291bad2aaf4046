"""The lifting of a curse, which a good settlement offers whenever it sells anything."""

from heartseeker.content.entries import Item
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.health import relieve
from heartseeker.rules.events.trade import CurseLiftingPaid, PurseHolds
from heartseeker.rules.money import require_funds
from heartseeker.rules.trade.market import Market

LIFT_CURSE = Item(name="Lift Curse", gp=100)
"""A service, named and priced like goods so that it is bought like them."""


def why_no_lifting(market: Market) -> str | None:
    if "cursed" not in market.hero.conditions:
        return f"{market.hero.name} is not cursed, so there is nothing to lift."
    if not market.visit or market.visit.alignment != "good":
        return "A curse can be lifted only inside a good settlement."
    if not market.terms.buy:
        return "Nothing is on sale here, not even the lifting of a curse. Try the next settlement."
    return market.why_unreachable()


def lift_curse(market: Market) -> None:
    game, hero = market.game, market.hero
    if reason := why_no_lifting(market):
        raise Refusal(reason)
    require_funds(hero.name, hero.purse, LIFT_CURSE.price, "Lifting a curse")
    hero.purse -= LIFT_CURSE.price
    game.tell(CurseLiftingPaid(hero.who, LIFT_CURSE.price))
    game.tell(PurseHolds(hero.who, coins=hero.purse))
    relieve(game, hero, "cursed")
