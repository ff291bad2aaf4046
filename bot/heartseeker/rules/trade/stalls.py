"""Deals made by tapping. A button holds the purse and the price, so a double tap is one deal."""

from hashlib import blake2s
from typing import NamedTuple

from heartseeker.content.entries import Item
from heartseeker.content.words import Entry
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.trade.buying import buy_item, least_cost
from heartseeker.rules.trade.curses import LIFT_CURSE, why_no_lifting
from heartseeker.rules.trade.equipping import equip_item, is_equipped
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.selling import sell_item, sell_treasure, treasure_to_sell

ALL_TREASURE = "TREASURE"
"""The tag of a deal for all of it. An item's own tag has no capitals."""

_LONGEST_TAG = 40
_OUT_OF_DATE = "That tap did nothing: the deal was just made, or its price or purse changed."


class Stall(NamedTuple):
    """One side of a market: what the character could buy there, or else sell."""

    market: Market
    selling: bool

    def why_closed(self) -> str | None:
        return self.market.why_no_selling() if self.selling else self.market.why_no_buying()

    def items(self, like: str = "") -> list[Item]:
        if self.selling:
            return self.market.saleable()
        services = [] if why_no_lifting(self.market) else [LIFT_CURSE]
        return services + self.market.goods(like)

    def find(self, tag: str) -> Item:
        for item in self.items():
            if tag_of(item) == tag:
                return item
        raise Refusal(self.why_closed() or "That is no longer on offer. Choose again.")

    def price(self, item: Item, quantity: int = 1) -> int:
        if item is LIFT_CURSE:
            return item.price
        quote = self.market.proceeds if self.selling else self.market.cost
        return quote(item, quantity).total

    def allows(self, item: Item, quantity: int) -> bool:
        market = self.market
        if item is LIFT_CURSE:
            return quantity == 1 and item.price <= market.hero.purse
        if quantity > 1 and market.why_one_at_a_time(selling=self.selling):
            return False
        if self.selling:
            return quantity <= market.wanted(item)
        return least_cost(market, item, quantity) <= market.hero.purse

    def seen(self, item: Item, quantity: int) -> str:
        """Changes with the price, and with any deal that moves money or this item."""
        hero = self.market.hero
        return _digest(f"{hero.purse} {hero.gear.get(item.key)} {self.price(item, quantity)}", 4)

    def treasure_seen(self) -> str:
        """Changes with what would be sold, so that nothing goes which the card did not name."""
        lots = treasure_to_sell(self.market)
        return _digest(" ".join(item.key + self.seen(item, count) for item, count in lots), 4)


def tag_of(item: Entry) -> str:
    """An item's key, or a stand-in where that would not fit in a button."""
    return item.key if len(item.key.encode()) <= _LONGEST_TAG else _digest(item.key, 12)


def tap_deal(
    game: Game, character_id: int, selling: bool, tag: str, quantity: int, seen: str
) -> None:
    stall = Stall(Market(game, game.acting(character_id)), selling)
    if tag == ALL_TREASURE:
        if stall.treasure_seen() != seen:
            raise Refusal(stall.why_closed() or _OUT_OF_DATE)
        sell_treasure(stall.market)
        return
    item = stall.find(tag)
    if stall.seen(item, quantity) != seen:
        raise Refusal(_OUT_OF_DATE)
    (sell_item if selling else buy_item)(stall.market, item, quantity)


def tap_equip(game: Game, character_id: int, tag: str) -> None:
    hero = game.acting(character_id)
    item = next((item for item in map(game.item, hero.gear) if tag_of(item) == tag), None)
    if item is None:
        raise Refusal(f"{hero.name} no longer has that. /gear equip lists what they do have.")
    if is_equipped(hero, item):
        raise Refusal(f"{hero.name} has equipped the {item.name} already.")
    equip_item(game, hero, item)


def _digest(text: str, size: int) -> str:
    return blake2s(text.encode(), digest_size=size).hexdigest()
