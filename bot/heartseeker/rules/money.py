"""Money is whole copper, typed and shown as gp, sp and cp."""

import re
from fractions import Fraction

from heartseeker.content.words import COPPER_PER_GP
from heartseeker.refusal import Refusal, quoted

MOST_GP = 10_000_000
_COPPER_IN = {"g": COPPER_PER_GP, "s": 10, "c": 1}
_AMOUNT = re.compile(
    r"(\d{1,3}(?:[, ]\d{3})+(?:\.\d\d?)?|\d+(?:\.\d\d?)?|\.\d\d?)(?!\d|[.,]\d) ?"
    r"(gp|gold|g|sp|silver|s|cp|copper|c)?(?: (?:pieces?|coins?))?"
    r"(?: ?(?:,|\+|and|&) ?| |(?<=[a-z])|$)",
    re.ASCII,
)


def read_money(typed: str) -> int:
    """`50`, `2.5 gp`, `1,000 gold` or `3gp 5sp`, in copper. A bare number is gp."""
    text = " ".join(typed.lower().split()).removesuffix(".")
    copper, place = Fraction(0), 0
    while len(text) <= 100 and (amount := _AMOUNT.match(text, place)):
        number, unit = amount.groups()
        if not unit and (place or amount.end() < len(text)):
            break
        copper += Fraction(re.sub("[, ]", "", number)) * _COPPER_IN[(unit or "g")[0]]
        place = amount.end()
    if not text or place < len(text):
        raise Refusal(f"I cannot read {quoted(typed)} as money. Try 50, 2.5 gp or 3 gp 5 sp.")
    if copper.denominator != 1:
        raise Refusal(f"{quoted(typed)} is not a whole number of copper pieces.")
    if copper > MOST_GP * COPPER_PER_GP:
        raise Refusal(f"That is too much money; the limit is {MOST_GP:,} gp at a time.")
    return int(copper)


def fewest_coins(copper: int) -> tuple[int, int, int]:
    gold, rest = divmod(copper, COPPER_PER_GP)
    return gold, *divmod(rest, 10)


def show_money(copper: int) -> str:
    coins = zip(fewest_coins(copper), ("gp", "sp", "cp"), strict=True)
    return " ".join(f"{count:,} {unit}" for count, unit in coins if count) or "0 gp"
