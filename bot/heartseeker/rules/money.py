"""Money is whole copper, typed and shown as gp, sp and cp."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from heartseeker.content.words import COPPER_PER_GP
from heartseeker.refusal import Refusal, quoted

MOST_GP = 10_000_000
_COPPER_IN = {"g": COPPER_PER_GP, "s": 10, "c": 1}
_MOST_TYPED = 100
_AMOUNT = re.compile(
    r"((?:[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)|\d+)(?:\.\d\d?)?|\.\d\d?)(?!\d|[.,]\d) ?"
    r"(?:(gp|gold|g|sp|silver|s|cp|copper|c)s?\.?)?(?: (?:pieces?|coins?))?"
    r"(?: ?(?:, and|,|\+|and|&) ?| |(?<=[a-z])|\.?$)",
    re.ASCII,
)


def read_money(typed: str) -> int:
    """`50`, `2.5 gp`, `1,000 gold` or `3gp 5sp`, in copper. A bare number is gp."""
    copper = _copper_in(typed)
    if copper is None:
        raise Refusal(f"I cannot read {quoted(typed)} as money. Try 50, 2.5 gp or 3 gp 5 sp.")
    if copper.denominator != 1:
        raise Refusal(f"{quoted(typed)} is not a whole number of copper pieces.")
    if copper > MOST_GP * COPPER_PER_GP:
        raise Refusal(f"That is too much money; the limit is {MOST_GP:,} gp at a time.")
    return int(copper)


def is_money(typed: str) -> bool:
    return _copper_in(typed) is not None


def require_funds(payer: str, purse: int, price: int, what: str) -> None:
    if price > purse:
        raise Refusal(
            f"{what} costs {show_money(price)}, and {payer} has {show_money(purse)}. "
            "Sell something, or ask a companion to /gear give the rest."
        )


def fewest_coins(copper: int) -> tuple[int, int, int]:
    gold, rest = divmod(copper, COPPER_PER_GP)
    return gold, *divmod(rest, 10)


@lru_cache(maxsize=4096)
def show_money(copper: int) -> str:
    coins = zip(fewest_coins(copper), ("gp", "sp", "cp"), strict=True)
    return " ".join(f"{count:,} {unit}" for count, unit in coins if count) or "0 gp"


def _copper_in(typed: str) -> Fraction | None:
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    if not text or len(text) > _MOST_TYPED:
        return None
    copper, place = Fraction(0), 0
    while place < len(text):
        amount = _AMOUNT.match(text, place)
        if amount is None:
            return None
        number, unit = amount.groups()
        if not unit and (place or amount.end() < len(text)):
            return None
        copper += Fraction(re.sub("[, ]", "", number)) * _COPPER_IN[(unit or "g")[0]]
        place = amount.end()
    return copper
