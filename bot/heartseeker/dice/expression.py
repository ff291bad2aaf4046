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


class Named(NamedTuple):
    """A term with words after it, as in `1d8 slashing`."""

    inner: "Expression"
    name: str


Expression: TypeAlias = int | Pool | Operation | Brackets | Negation | Named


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


def bounds(expression: Expression, vast: int = 10**18) -> tuple[int, int]:
    """The smallest and largest totals, where an exploding die's largest is merely `vast`."""
    match expression:
        case int():
            return expression, expression
        case Pool():
            top = vast if expression.explodes else expression.sides
            return expression.keep, expression.keep * top
        case Brackets(inner) | Named(inner):
            return bounds(inner, vast)
        case Negation(inner):
            low, high = bounds(inner, vast)
            return -high, -low
        case Operation(left, symbol, right):
            rights = bounds(right, vast)
            corners = [ARITHMETIC[symbol](a, b) for a in bounds(left, vast) for b in rights]
            return min(corners), max(corners)


def spell_out(expression: Expression) -> str:
    match expression:
        case int():
            return str(expression)
        case Pool():
            return expression.text
        case Brackets(inner):
            return f"({spell_out(inner)})"
        case Named(inner, name):
            return f"{spell_out(inner)} {name}"
        case Negation(inner):
            return f"-{spell_out(inner)}"
        case Operation(left, symbol, right):
            return f"{spell_out(left)} {symbol} {spell_out(right)}"
