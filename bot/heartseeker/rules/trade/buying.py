"""Buying goods, and the offer that a die may leave open."""

from heartseeker.content.entries import Item
from heartseeker.names import fold, matches, no_such, pick
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import prompts
from heartseeker.rules.book.hiding import unhidden
from heartseeker.rules.creatures.inventory import add_item, require_room
from heartseeker.rules.events.trade import (
    Bought,
    OfferDeclined,
    OfferedAtPrice,
    PriceOutOfReach,
    PurseHolds,
)
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game
from heartseeker.rules.money import require_funds
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Choice, Offer
from heartseeker.rules.trade import receipts
from heartseeker.rules.trade.curses import LIFT_CURSE, lift_curse
from heartseeker.rules.trade.equipping import equip_if_better, warn_if_overloaded
from heartseeker.rules.trade.gambles import end_deal, try_luck
from heartseeker.rules.trade.holdings import as_listed
from heartseeker.rules.trade.market import Market, Quote

ACCEPT, DECLINE = Choice("buy", "Buy"), Choice("decline", "Decline")


def buy(game: Game, item: str, quantity: int = 1, character: str | None = None) -> None:
    market = Market(game, game.acting(character))
    buy_item(market, _meant(market, as_listed(game, item)), quantity)


def buy_item(market: Market, item: Item, quantity: int = 1) -> None:
    market.go_there()
    if item is LIFT_CURSE:
        lift_curse(market)
        return
    _check_purchase(market, item, quantity)
    game, hero = market.game, market.hero
    haggling = may_halve(market)
    luck = try_luck(market, selling=False)
    if luck == "shunned":
        return
    quote = market.cost(item, quantity, halved=luck == "half price")
    if quote.total > hero.purse:
        game.tell(PriceOutOfReach(hero.who, item.name, price=quote.total))
    elif haggling and not luck and market.terms.limit == "one try":
        question = OfferedAtPrice(hero.who, item.name, price=quote.total)
        offer = Offer("offer", item.key, quote.total)
        prompts.ask(game, offer, question, [hero], [ACCEPT, DECLINE], DECLINE)
    else:
        _complete(market, item, quote, luck)


def may_halve(market: Market) -> bool:
    gamble = market.gamble(selling=False)
    return gamble is not None and gamble.outcome == "half price"


def least_cost(market: Market, item: Item, quantity: int = 1) -> int:
    """What a purchase would cost if the die, where there is one, fell kindly."""
    return market.cost(item, quantity, halved=may_halve(market)).total


def pay_for(market: Market, item: Item, quote: Quote) -> None:
    """Swaps the money for the goods, and keeps the receipts that a later sale looks at."""
    hero, quantity = market.hero, len(quote.prices)
    add_item(hero, item.key, quantity)
    hero.purse -= quote.total
    if visit := market.visit_with_receipts:
        receipts.keep(visit, hero, item.key, quote.prices)
    if not market.visit and hero.outfit is not None:
        hero.outfit[item.key] = hero.outfit.get(item.key, 0) + quantity


def answer_offer(game: Game, offer: Offer, hero: Character, choice: Choice) -> None:
    item = game.item(offer.item)
    if choice == DECLINE:
        game.tell(OfferDeclined(hero.who, item.name))
        return
    market = Market(game, hero)
    if reason := market.why_closed():
        raise Refusal(reason)
    require_funds(hero.name, hero.purse, offer.price, item.name)
    _complete(market, item, Quote([offer.price], market.cost(item).less), None)


def _meant(market: Market, typed: str) -> Item:
    """Any item may be named, to be told why it is not on sale; but "potion" is the one that is."""
    exact = market.game.catalogue.items.offered.get(fold(typed))
    if exact and market.stocks(exact):
        return exact
    known = [*unhidden(market.game.catalogue.items.like(typed)), LIFT_CURSE]
    found = [item for _, item in matches(typed, ((item.name, item) for item in known))]
    if not found:
        raise no_such("item", typed, [item.name for item in known])
    return pick(typed, list(filter(market.stocks, found)) or found, "item")


def _check_purchase(market: Market, item: Item, quantity: int) -> None:
    hero = market.hero
    if reason := market.why_no_buying():
        raise Refusal(reason)
    if not market.stocks(item):
        where = "sold only in some settlements" if item.grade == "exotic" else "never on sale"
        raise Refusal(f"{item.name} is {item.grade}, and {where}. /shop lists what is sold here.")
    market.check_quantity(quantity, selling=False)
    goods = f"{quantity:,} × {item.name}" if quantity > 1 else item.name
    what = f"{goods}, even at half price," if may_halve(market) else goods
    require_funds(hero.name, hero.purse, least_cost(market, item, quantity), what)
    require_room(hero, item.key)


def _complete(market: Market, item: Item, quote: Quote, luck: str | None) -> None:
    game, hero = market.game, market.hero
    pay_for(market, item, quote)
    game.tell(
        Bought(
            hero.who, Counted(item.name, len(quote.prices)), price=quote.total, discount=quote.less
        )
    )
    game.tell(PurseHolds(hero.who, coins=hero.purse))
    equip_if_better(game, hero, item)
    warn_if_overloaded(game, hero)
    end_deal(market, luck)
