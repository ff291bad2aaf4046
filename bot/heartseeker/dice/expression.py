"""What a line of dice notation means, once it has been read."""

import operator
from collections.abc import Callable
from typing import NamedTuple, TypeAlias


class Pool(NamedTuple):
    """Dice of one size, added up. An exploding die adds its further rolls to itself."""

    text: str
    dice: int
    sides: int
    keep: int
    highest: bool
    explodes: bool


class Operation(NamedTuple):
    left: "Expression"
    symbol: str
    right: "Expression"


class Brackets(NamedTuple):
    inner: "Expression"


class Negation(NamedTuple):
    inner: "Expression"


Expression: TypeAlias = int | Pool | Operation | Brackets | Negation


class Request(NamedTuple):
    """One roll that was asked for. `against` counts only when there is a `comparison`."""

    expression: Expression
    comparison: str
    against: Expression
    repeats: int
    label: str


ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}

_ENDLESS = 10**18


def bounds(expression: Expression) -> tuple[int, int]:
    """The smallest and largest totals. An exploding pool's largest is merely vast."""
    match expression:
        case int():
            return expression, expression
        case Pool():
            top = _ENDLESS if expression.explodes else expression.sides
            return expression.keep, expression.keep * top
        case Brackets(inner):
            return bounds(inner)
        case Negation(inner):
            low, high = bounds(inner)
            return -high, -low
        case Operation(left, symbol, right):
            rights = bounds(right)
            corners = [ARITHMETIC[symbol](a, b) for a in bounds(left) for b in rights]
            return min(corners), max(corners)
