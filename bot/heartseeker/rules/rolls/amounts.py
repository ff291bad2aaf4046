"""Dice inside what somebody typed: `2d6 x 10 gp`, or a table's `d4 goblins`."""

import re

from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.events.rulings import AmountRolled
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game
from heartseeker.rules.money import read_money

_MOST_ROLLS = 20
_DICE = re.compile(
    r"(?<!\w)(?P<dice>(?:[1-9]\d?|100)?d[1-9]\d{0,3})(?!\d)"
    r"(?: ?(?P<added>[-+−] ?\d{1,4})(?![\dd]))?"
    r"(?: ?[x×*] ?(?P<times>\d{1,3}(?:,\d{3}){1,2}|\d{1,7})(?![\dd]))?",
    re.I | re.ASCII,
)


def roll_within(game: Game, text: str) -> tuple[str, tuple[Roll, ...]]:
    """The text with a number in place of each set of dice, and the rolls."""
    rolls = []

    def rolled(found: re.Match[str]) -> str:
        rolls.append(game.roll(found["dice"].lower() + (found["added"] or "").replace("−", "-")))
        return str(max(0, rolls[-1].total) * int((found["times"] or "1").replace(",", "")))

    return _DICE.sub(rolled, text, _MOST_ROLLS), tuple(rolls)


def roll_amount(game: Game, typed: str) -> str:
    amount, rolls = roll_within(game, typed)
    if rolls:
        game.tell(AmountRolled(typed.strip(), amount.strip(), rolls))
    return amount


def roll_money(game: Game, typed: str) -> int:
    return read_money(roll_amount(game, typed))


def roll_xp(game: Game, typed: str) -> int:
    digits = re.sub(r"[, ](?=\d{3}\b)", "", roll_amount(game, typed).lower())
    if not (found := re.fullmatch(r" *\+?(-?\d{1,15}) *(?:xp)?\.? *", digits, re.ASCII)):
        raise Refusal(f"I cannot read {quoted(typed)} as xp. Try 250, or dice such as 2d6x10.")
    return int(found[1])
