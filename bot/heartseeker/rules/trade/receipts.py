"""What was paid for the goods bought in this visit. A receipt goes wherever its item goes."""

from heartseeker.rules.creatures.inventory import Holder
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character

_STASH = 0


def keep(visit: Visit, holder: Holder, item: str, prices: list[int]) -> None:
    if prices:
        visit.receipts.setdefault(_id_of(holder), {}).setdefault(item, []).extend(prices)


def for_sale(visit: Visit, hero: Character, item: str, quantity: int) -> list[int]:
    """The receipts that a sale would use. What they owned before is sold first."""
    prices, held = sorted(visit.receipts.get(hero.id, {}).get(item, ())), hero.gear.get(item, 0)
    owned_before = max(0, held - len(prices))
    return prices[: max(0, quantity - owned_before)]


def give_up(visit: Visit, holder: Holder, item: str, quantity: int) -> list[int]:
    """Takes away that many of their receipts, or all that there are, the cheapest first."""
    prices = sorted(visit.receipts.get(_id_of(holder), {}).pop(item, ()))
    keep(visit, holder, item, prices[quantity:])
    return prices[:quantity]


def _id_of(holder: Holder) -> int:
    return holder.id if isinstance(holder, Character) else _STASH
