"""What one character may buy and sell just now, and at what price."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from heartseeker.content.entries import Item
from heartseeker.content.settlements import Gamble, Terms
from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.book.hiding import is_hidden, unhidden
from heartseeker.rules.events.visits import MarketBarred
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import FALLEN_BELOW_SPIRIT, Character
from heartseeker.rules.trade import guild, receipts
from heartseeker.rules.trade.presence import (
    is_outfitting,
    visit_here,
    visit_of,
    visitors,
    why_not_free,
)

MOST_IN_A_DEAL = 1000


class Quote(NamedTuple):
    """The price of each item in a deal, and how much a discount or a cap took off in all."""

    prices: list[int]
    less: int = 0

    @property
    def total(self) -> int:
        return sum(self.prices)


class Market:
    """A settlement on its event's terms or, with no `visit`, the outfitter at list price."""

    def __init__(self, game: Game, hero: Character) -> None:
        self.game, self.hero = game, hero
        self.visit = visit_of(game, hero)
        self.terms = self.visit.terms if self.visit else Terms()

    @property
    def visit_with_receipts(self) -> Visit | None:
        """The visit that records what was paid. A new character's shopping counts in it too."""
        return self.visit or visit_here(self.game)

    def go_there(self) -> None:
        """A deal is told where its visit is."""
        if self.visit and not self.game.is_here(self.visit.channel):
            self.game.enter(self.visit.channel)

    def why_unreachable(self) -> str | None:
        if reason := why_not_free(self.game, self.hero):
            return reason
        if self.visit and not self.visit.open:
            when = "has closed" if self.visit.leaving else "opens once the party has arrived"
            return f"The market {when}. /status shows what the table is waiting for."
        if not self.visit and not is_outfitting(self.game, self.hero):
            return "There is no shop out here. Trade opens when the party visits a settlement."
        return None

    def why_closed(self) -> str | None:
        if reason := self.why_unreachable():
            return reason
        if not self.visit:
            return None
        if not self.terms.buy and not self.terms.sell:
            return "There is no trade here. Try the next settlement."
        if self.hero.id in self.visit.done_trading:
            why = "has made their one deal" if self.terms.limit == "one deal" else "is shunned"
            return f"{self.hero.name} {why}, and trades no more here. Try the next settlement."
        return why_unwelcome(self.game, self.visit)

    def why_no_buying(self) -> str | None:
        if reason := self.why_closed():
            return reason
        if not self.terms.buy:
            return "Nothing is on sale here now, though you may sell."
        if self.terms.limit == "one try" and self._has_gambled:
            return f"{self.hero.name} has had their one try at buying here."
        return None

    def why_no_selling(self) -> str | None:
        if reason := self.why_closed():
            return reason
        return None if self.terms.sell else "There is no selling here. Try the next settlement."

    def stocks(self, item: Item) -> bool:
        return item.grade in self._grades and not is_hidden(item)

    @property
    def _grades(self) -> tuple[str, ...]:
        return ("exotic", "basic") if self.terms.exotic else ("basic",)

    def goods(self, like: str = "") -> list[Item]:
        """What is on sale, the rarest first."""
        if self.why_no_buying():
            return []
        items = self.game.catalogue.items.like(like)
        return unhidden([item for grade in self._grades for item in items if item.grade == grade])

    def wanted(self, item: Item) -> int:
        """How many they could sell. Once the adventure is on, the outfitter takes only returns."""
        held = self.hero.gear.get(item.key, 0)
        if self.visit or not self.game.world.adventuring:
            return held
        return min(held, self._returnable(item))

    def saleable(self) -> list[Item]:
        if self.why_no_selling():
            return []
        return [item for item in map(self.game.item, self.hero.gear) if self.wanted(item)]

    def gamble(self, *, selling: bool) -> Gamble | None:
        """The combat die that their next deal would bring."""
        gamble = self.terms.gamble
        if not gamble or (selling and not gamble.on_sales) or (gamble.once and self._has_gambled):
            return None
        return gamble

    def why_one_at_a_time(self, *, selling: bool) -> str | None:
        if self.terms.limit == "one deal" or (self.terms.limit == "one try" and not selling):
            return "The terms here allow one item only."
        if self.gamble(selling=selling):
            return "Each deal here is a gamble, so it is one item at a time."
        return None

    def check_quantity(self, quantity: int, *, selling: bool) -> None:
        require_between(quantity, 1, MOST_IN_A_DEAL, "The quantity")
        if quantity > 1 and (reason := self.why_one_at_a_time(selling=selling)):
            raise Refusal(f"{reason} Leave out the quantity.")

    @property
    def discount(self) -> int:
        return guild.discount_of(self.visit, self.hero) if self.visit else 0

    def cost(self, item: Item, quantity: int = 1, *, halved: bool = False) -> Quote:
        """A guild discount comes off each item, and takes none below half its list price."""
        asking = _at_rate(item.price, self.terms.buy_rate, halved)
        off = min(self.discount, max(0, asking - item.price // 2))
        return Quote([asking - off] * quantity, off * quantity)

    def proceeds(self, item: Item, quantity: int = 1, *, halved: bool = False) -> Quote:
        """What was bought in this visit fetches no more than was paid for it."""
        returned = min(quantity, self._returnable(item))
        offered = _at_rate(item.price, self._selling_rate(item), halved)
        uncapped = [item.price] * returned + [offered] * (quantity - returned)
        visit = self.visit_with_receipts
        caps = receipts.for_sale(visit, self.hero, item.key, quantity) if visit else []
        prices = [*map(min, uncapped, caps), *uncapped[len(caps) :]]
        return Quote(prices, sum(uncapped) - sum(prices))

    def _selling_rate(self, item: Item) -> float:
        if item.grade == "treasure":
            return 1
        if item.grade != "basic" and self.terms.rare_sell_rate is not None:
            return self.terms.rare_sell_rate
        return self.terms.sell_rate

    def _returnable(self, item: Item) -> int:
        return self.hero.outfit.get(item.key, 0) if self.hero.outfit and not self.visit else 0

    @property
    def _has_gambled(self) -> bool:
        return self.visit is not None and self.hero.id in self.visit.gambled


@lru_cache(maxsize=1024)
def _at_rate(price: int, rate: float, halved: bool) -> int:
    # By way of its text, since 100 times the float 0.29 rounds down to 28.
    return price * Fraction(str(rate)) // (2 if halved else 1)


def barred_by_alignment(game: Game, visit: Visit) -> MarketBarred | None:
    if visit.alignment == "neutral":
        return None
    heroes = visitors(game, visit)
    if visit.alignment == "evil" and not any(hero.fallen for hero in heroes):
        return MarketBarred("nobody corrupt")
    for hero in heroes:
        if hero.fallen != (visit.alignment == "evil"):
            return MarketBarred("corrupt" if hero.fallen else "not corrupt", hero.who)
    return None


def why_unwelcome(game: Game, visit: Visit) -> str | None:
    barred = barred_by_alignment(game, visit)
    if barred is None:
        return None
    if barred.whom is None:
        return (
            "This place is evil, and trades only with the corrupt: those whose Spirit is below "
            f"{FALLEN_BELOW_SPIRIT}. Try the next settlement."
        )
    return (
        f"This place is {visit.alignment} and {barred.whom.name} is {barred.cause}, "
        "which stops trade for all. Try the next settlement."
    )
