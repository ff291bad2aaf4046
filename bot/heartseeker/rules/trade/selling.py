"""Selling goods, and returning them to the outfitter."""

from heartseeker.content.entries import Item
from heartseeker.refusal import Refusal
from heartseeker.rules.events.trade import PurseHolds, Sold
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game
from heartseeker.rules.trade import guild, receipts
from heartseeker.rules.trade.equipping import part_with, warn_if_overloaded
from heartseeker.rules.trade.gambles import end_deal, try_luck
from heartseeker.rules.trade.holdings import held_item, require_held
from heartseeker.rules.trade.market import MOST_IN_A_DEAL, Market

_MOST_TREASURES = 30  # kinds in one deal, so that the table is told in one message


def sell(game: Game, item: str, quantity: int = 1, character: str | None = None) -> None:
    hero = game.acting(character)
    sell_item(Market(game, hero), held_item(game, hero, item), quantity)


def sell_item(market: Market, item: Item, quantity: int = 1) -> None:
    market.go_there()
    game, hero = market.game, market.hero
    _check_sale(market, item, quantity)
    luck = try_luck(market, selling=True)
    if luck == "shunned":
        return
    _take_payment(market, item, quantity, halved=luck == "half price")
    game.tell(PurseHolds(hero.who, coins=hero.purse))
    part_with(game, hero, item, quantity)
    warn_if_overloaded(game, hero)
    if market.visit:
        guild.note_sale(game, market.visit, hero, item)
    end_deal(market, luck)


def treasure_to_sell(market: Market) -> list[tuple[Item, int]]:
    """What is good only for selling, with how many, where it can all go in one deal."""
    if market.why_one_at_a_time(selling=True):
        return []
    treasure = [item for item in market.saleable() if _is_only_valuable(item)][:_MOST_TREASURES]
    return [(item, min(market.wanted(item), MOST_IN_A_DEAL)) for item in treasure]


def _is_only_valuable(item: Item) -> bool:
    """A thing with a description may matter to the story, so it is sold only by name."""
    matters = (item.text, item.weapon, item.armour, item.use, item.casts, item.ac_bonus)
    return item.grade == "treasure" and item.price > 0 and not any((*matters, *item.advantages))


def sell_treasure(market: Market) -> None:
    market.go_there()
    game, hero = market.game, market.hero
    for item, quantity in treasure_to_sell(market):
        _take_payment(market, item, quantity)
        part_with(game, hero, item, quantity)
    game.tell(PurseHolds(hero.who, coins=hero.purse))
    warn_if_overloaded(game, hero)


def _take_payment(market: Market, item: Item, quantity: int, *, halved: bool = False) -> None:
    hero, quote = market.hero, market.proceeds(item, quantity, halved=halved)
    hero.purse += quote.total
    _use_up_receipts(market, item, quantity)
    market.game.tell(
        Sold(hero.who, Counted(item.name, quantity), price=quote.total, under_usual=quote.less)
    )


def _check_sale(market: Market, item: Item, quantity: int) -> None:
    if reason := market.why_no_selling():
        raise Refusal(reason)
    market.check_quantity(quantity, selling=True)
    require_held(market.hero, item, quantity)
    if (wanted := market.wanted(item)) < quantity:
        raise Refusal(
            f"The outfitter takes back only what {market.hero.name} bought: "
            f"{wanted:,} × {item.name}. Sell the rest in a settlement."
        )


def _use_up_receipts(market: Market, item: Item, quantity: int) -> None:
    visit, outfit = market.visit_with_receipts, market.hero.outfit
    if visit:
        used = receipts.for_sale(visit, market.hero, item.key, quantity)
        receipts.give_up(visit, market.hero, item.key, len(used))
    if outfit and (still_returnable := outfit.pop(item.key, 0) - quantity) > 0:
        outfit[item.key] = still_returnable
