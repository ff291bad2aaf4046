"""Reads dice as people type them. Anything left over is refused, never dropped."""

import re
from functools import lru_cache
from typing import NoReturn

from heartseeker.dice.expression import (
    Brackets,
    Expression,
    Negation,
    Operation,
    Pool,
    Request,
    bounds,
)
from heartseeker.refusal import Refusal, quoted, require_short

MOST_CHARACTERS = 500
MOST_DICE = 10_000
MOST_SIDES = 1_000_000
MOST_BRACKETS = 20
MOST_REPEATS = 50

# One character for one, so that a place in the plain text is the same place in the typed text.
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑", "-"),
        **dict.fromkeys("*✕✖", "×"),
        **dict.fromkeys("\t\n\r\u00a0\u202f\u2009\u3000", " "),
        "÷": "/",
        **{chr(code): chr(code + 32) for code in range(ord("A"), ord("Z") + 1)},
    }
)
_REPEATS = re.compile(r" *(\d+)(?: *#| +(?=\d+d[\d%]))", re.ASCII)
_TOKEN = re.compile(
    r""" \ * (?:
        (?P<pool> (?:(\d+)\ *)? d\ *(\d+|%) (!?)
                  (?: (?:\ +(?=[kd][hl]\d))? ([kd][hl]?) (\d+|(?<=[hl])) (!?) )? )
      | (?P<number> \d+ )
      | (?P<symbol> [<>=]=? | [-+×/()≥≤] | x(?=\ *[\d(]|d\d) )
    )""",
    re.ASCII | re.VERBOSE,
)
_STRAY_NOTATION = re.compile(
    r"[-+×/)<>=≥≤!#%]|\( *[\dd]\d*[-+×/)d\d]|(?:\d*[a-z]{0,2}\d+|\d*d%)(?![a-z0-9]*[a-z]{2})"
)
_SPELLINGS = {"x": "×", "≥": ">=", "≤": "<=", "==": "="}


@lru_cache(maxsize=2048)
def parse(typed: str) -> tuple[Request, ...]:
    """The rolls in a line such as `6#4d6d1; d20+1 kick the door`."""
    require_short(typed, "roll", MOST_CHARACTERS)
    requests = []
    dice = rolls = 0
    for part in typed.split(";"):
        if part := part.strip():
            reader = _Reader(part)
            request = reader.request()
            requests.append(request)
            rolls += request.repeats
            dice += reader.dice * request.repeats
    if not requests:
        raise Refusal("There is nothing to roll. Try d20+1 or 3d6.")
    if rolls > MOST_REPEATS:
        raise Refusal(f"That is too many rolls at once; the limit is {MOST_REPEATS}.")
    if dice > MOST_DICE:
        raise Refusal(f"That is too many dice; the limit is {MOST_DICE:,}.")
    return tuple(requests)


@lru_cache(maxsize=1024)
def plain_dice(typed: str) -> tuple[int, int, int]:
    """The count, sides and bonus of dice as simple as `2d6+1`, which is all that content uses."""
    request, *others = parse(typed)
    pool, bonus = request.expression, 0
    if isinstance(pool, Operation) and isinstance(pool.right, int) and pool.symbol in "+-":
        bonus = pool.right if pool.symbol == "+" else -pool.right
        pool = pool.left
    alone = not (others or request.comparison or request.label or request.repeats > 1)
    if alone and isinstance(pool, Pool) and pool.keep == pool.dice and not pool.explodes:
        return pool.dice, pool.sides, bonus
    raise Refusal(f"{quoted(typed)} is not plain dice such as d6 or 2d8+1.")


class _Reader:
    """Recursive descent, with one token in hand."""

    __slots__ = ("depth", "dice", "plain", "read_to", "symbol", "token", "typed")

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.plain = typed.translate(_PLAIN)
        self.dice = self.depth = self.read_to = 0
        self.token: re.Match[str] | None = None
        self.symbol = ""

    def request(self) -> Request:
        repeated = _REPEATS.match(self.plain)
        repeats = int(repeated[1]) if repeated else 1
        if not repeats:
            raise Refusal("Rolling 0 times rolls nothing. Try 6#3d6 for six rolls.")
        self.look(repeated.end() if repeated else 0)
        expression = self.sum()
        comparison = self.symbol
        if comparison and comparison[0] in "<>=":
            self.advance()
            return Request(expression, comparison, self.sum(), repeats, self.label())
        return Request(expression, "", 0, repeats, self.label())

    def look(self, place: int) -> None:
        self.read_to = place
        self.token = token = _TOKEN.match(self.plain, place)
        symbol = (token["symbol"] or "") if token else ""
        self.symbol = _SPELLINGS.get(symbol, symbol)

    def advance(self) -> None:
        assert self.token
        self.look(self.token.end())

    def sum(self) -> Expression:
        left = self.product()
        while (symbol := self.symbol) == "+" or symbol == "-":
            self.advance()
            left = Operation(left, symbol, self.product())
        return left

    def product(self) -> Expression:
        left = self.term()
        while (symbol := self.symbol) == "×" or symbol == "/":
            self.advance()
            right = self.term()
            if symbol == "/":
                low, high = bounds(right)
                if low <= 0 <= high:
                    raise Refusal(f"{quoted(self.typed)} can divide by zero.")
            left = Operation(left, symbol, right)
        return left

    def term(self) -> Expression:
        negative = False
        while self.symbol == "+" or self.symbol == "-":
            negative ^= self.symbol == "-"
            self.advance()
        token = self.token
        term: Expression
        if self.symbol == "(":
            term = self.brackets()
        elif token is None or self.symbol:
            self.point("dice or a number")
        else:
            term = self.pool(token) if token["pool"] else int(token["number"])
        self.advance()
        return Negation(term) if negative else term

    def brackets(self) -> Brackets:
        self.depth += 1
        if self.depth > MOST_BRACKETS:
            raise Refusal(f"Those brackets go too deep; the limit is {MOST_BRACKETS} levels.")
        self.advance()
        inner = self.sum()
        if self.symbol != ")":
            self.point("a closing bracket")
        self.depth -= 1
        return Brackets(inner)

    def pool(self, token: re.Match[str]) -> Pool:
        text, count, size, bang, selector, selected, late_bang = token.groups()[:7]
        dice = int(count) if count else 1
        sides = 100 if size == "%" else int(size)
        explodes = bool(bang or late_bang)
        if sides > MOST_SIDES:
            raise Refusal(f"That die has too many sides; the limit is {MOST_SIDES:,}.")
        if not sides:
            raise Refusal(f"{quoted(text)} has no sides. A die needs at least one.")
        if explodes and sides == 1:
            raise Refusal(f"{quoted(text)} explodes on every roll, so it would never stop.")
        keep, highest = dice, True
        if selector:
            number = int(selected) if selected else 1
            if number > dice:
                raise Refusal(f"{quoted(text)} keeps or drops more dice than it rolls.")
            keep = number if selector[0] == "k" else dice - number
            highest = selector not in ("kl", "dh")
        self.dice += dice
        return Pool(text.replace(" ", ""), dice, sides, keep, highest, explodes)

    def label(self) -> str:
        rest = self.plain[self.read_to :]
        if rest and (rest[0] != " " or _STRAY_NOTATION.match(rest.lstrip())):
            raise Refusal(
                f"I read {quoted(self.typed[: self.read_to])} but not {quoted(rest.strip())}. "
                "Join dice with + or ;, and put a space before a label."
            )
        return self.typed[self.read_to :].strip()

    def point(self, wanted: str) -> NoReturn:
        before, after = self.typed[: self.read_to], self.typed[self.read_to :]
        raise Refusal(f"I expected {wanted} at the gap: {before[-30:]} ▢ {after[:30]}".rstrip())
