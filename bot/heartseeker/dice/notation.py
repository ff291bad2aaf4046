"""Reads dice as people type them. Anything left over is refused, never dropped."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NoReturn

from heartseeker.dice import labels
from heartseeker.dice.expression import (
    Brackets,
    Expression,
    Named,
    Negation,
    Operation,
    Pool,
    Request,
    bounds,
    spell_out,
)
from heartseeker.dice.labels import ARITHMETIC_WORDS, COUNT, COUNTS, HIGH_END, LOW_END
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
        **dict.fromkeys("кК", "d"),  # Russian. The German w is left to the patterns.
        **{chr(code): chr(code + 32) for code in range(ord("A"), ord("Z") + 1)},
    }
)
_DICE = r"(?:\d+ ?)?[dw] ?[\d%]|\d+[ -]in[ -]\d"
_HOLDS_DICE = re.compile(rf"(?<!\w)(?:{_DICE})")
_BETWEEN_ROLLS = re.compile(rf";|,(?= *(?:\d+ *# *|\d+ +)?(?:{_DICE}))")
_REPEATS = re.compile(r" *(\d+)(?: *#| +(?=\d+[dw][\d%]))", re.ASCII)
_CHANCE = re.compile(r" *(\d+)[ -]+in[ -]+(\d+)", re.ASCII)
_OPERATOR_WORD = "|".join(map(re.escape, ARITHMETIC_WORDS))
_TOKEN = re.compile(
    rf""" \ * (?:
        (?P<pool> (?:(\d+)\ *)? [dw]\ *(\d+|%) (!?)
                  (?: (?:\ +(?=k[hl]?\d|d[hl]\d))? ([kd][hl]?) (\d+|(?<=[hl])) (!?) )? )
      | (?P<number> \d{{1,3}}(?:,\d{{3}})+(?!\d) | \d+ )
      | (?P<symbol> [<>=]=? | [-+×/()≥≤] | x(?=\ *[\d(]|d\d)
                  | (?:{_OPERATOR_WORD})(?=\ +(?:[\d(]|d\d)) )
    )""",
    re.ASCII | re.VERBOSE,
)
_KEEP_OR_DROP = re.compile(
    rf""" \ *-\ *(?P<letter>[lh])\b
      | ,?\ +(?P<verb>keep|drop)\ +(?:the\ +)?(?={COUNT}|{HIGH_END}|{LOW_END})
        (?P<before>{COUNT})? (?:\ *(?P<end>{HIGH_END}|{LOW_END}))? (?:\ +(?P<after>{COUNT}))?
    """,
    re.ASCII | re.VERBOSE,
)
_WORD = r"[^\W\d_]+"
_NAME_OF_TERM = re.compile(
    rf""" \ *[(\[]? (?<=[ (\[]) (?P<name>{_WORD}(?:\ {_WORD}){{0,2}}?) (?:(?<=\w)[)\]])??
        (?= \ *(?:\(\ *)?\+\ *[\d(dw] | \ *(?:[<>=]=?|[≥≤])\ *[\d(d] | \ +(?:plus|minus)\ +[\dd]
          | \ +\(?-(?:\d+\b|\d*d\d) | \ +-\ +(?:\d*d\d|\d+\ *$) )
    """,
    re.VERBOSE,
)
_LAST_NAME = re.compile(rf" +[(\[]?(?P<name>{_WORD})[)\]]?$")
_BRACKETED_BONUS = re.compile(r" *\( *[-+] *\d*d?\d+ *\)")
_BEFORE_A_LABEL = re.compile(r"[,:.]?(?: |$)|(?:[gsc]p|[hx]p|ft)\b")
_MARKED_LABEL = re.compile(r" +(?:#|!(?= *[^\W\d]))")
_RANGE = re.compile(r"(\d{1,6}) *- *(\d{1,6})\b")
_SPELLINGS = {"x": "×", "≥": ">=", "≤": "<=", "==": "=", **ARITHMETIC_WORDS}
_HOW_TO_WRITE = "Write the dice first and then a label, as in d20+2 stealth."


def holds_dice(typed: str) -> bool:
    """Whether it was meant as a roll, even a faulty one."""
    return bool(_HOLDS_DICE.search(typed.translate(_PLAIN)))


@lru_cache(maxsize=2048)
def parse(typed: str) -> tuple[Request, ...]:
    """The rolls in a line such as `6#4d6d1; d20+1 kick the door`."""
    require_short(typed, "roll", MOST_CHARACTERS)
    requests = []
    dice = rolls = 0
    plain = typed.translate(_PLAIN)
    may_be_several = ";" in plain or "," in plain
    cuts = [found.start() for found in _BETWEEN_ROLLS.finditer(plain)] if may_be_several else []
    for start, end in pairwise([-1, *cuts, len(typed)]):
        if part := typed[start + 1 : end].strip():
            reader = _Reader(part, plain[start + 1 : end].strip())
            request = reader.request()
            requests.append(request)
            rolls += request.repeats
            dice += reader.dice * request.repeats
        if rolls > MOST_REPEATS:
            raise Refusal(f"That is too many rolls at once; the limit is {MOST_REPEATS}.")
    if not requests:
        raise Refusal("There is nothing to roll. Try d20+1 or 3d6.")
    if dice > MOST_DICE:
        raise Refusal(f"That is too many dice; the limit is {MOST_DICE:,}.")
    return tuple(requests)


@lru_cache(maxsize=1024)
def plain_dice(typed: str) -> tuple[int, int, int]:
    """The count, sides and bonus of dice as simple as `2d6+1`, which is all that content uses."""
    # Content has no dice of tens and units, so its d66 has 66 sides, as d066 has anywhere.
    request, *others = parse(re.sub(r"(?<=[dD])(?= *66)( *)", r"\g<1>0", typed))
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

    __slots__ = ("depth", "dice", "named", "plain", "pools", "read_to", "symbol", "token", "typed")

    def __init__(self, typed: str, plain: str) -> None:
        self.typed, self.plain = typed, plain
        self.dice = self.pools = self.depth = self.read_to = 0
        self.named = False
        self.token: re.Match[str] | None = None
        self.symbol = ""

    def request(self) -> Request:
        repeated = _REPEATS.match(self.plain)
        repeats = int(repeated[1]) if repeated else 1
        if not repeats:
            raise Refusal("Rolling 0 times rolls nothing. Try 6#3d6 for six rolls.")
        start = repeated.end() if repeated else 0
        against: Expression = 0
        if chance := _CHANCE.match(self.plain, start):
            expression: Expression = self.dice_of(f"d{chance[2]}", 1, int(chance[2]))
            comparison, against = "<=", int(chance[1])
            self.look(chance.end())
        else:
            self.look(start)
            expression, comparison = self.sum(), ""
            if self.symbol and self.symbol[0] in "<>=":
                comparison = self.symbol
                self.advance()
                against = self.sum()
        if not self.pools:
            raise Refusal(f"{quoted(self.typed)} has no dice to roll. Try {self.likely_dice()}.")
        request = Request(expression, comparison, against, repeats, "")
        return self.labelled(request) if self.read_to < len(self.plain) else request

    def look(self, place: int) -> None:
        self.read_to = place
        self.token = token = _TOKEN.match(self.plain, place)
        symbol = token and token["symbol"]
        self.symbol = _SPELLINGS.get(symbol, symbol) if symbol else ""

    def advance(self) -> None:
        assert self.token
        self.look(self.token.end())

    def sum(self) -> Expression:
        left = self.product()
        while True:
            if (symbol := self.symbol) == "+" or symbol == "-":
                self.advance()
                left = Operation(left, symbol, self.product())
            elif symbol == "(" and _BRACKETED_BONUS.match(self.plain, self.read_to):
                left = Operation(left, "+", self.product())
            else:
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
            self.advance()
        elif token is None or self.symbol:
            self.point("dice or a number")
        elif token["pool"]:
            term = self.pool(token)
        else:
            term = int(token["number"].replace(",", ""))
            self.advance()
        return self.with_name(Negation(term) if negative else term)

    def with_name(self, term: Expression) -> Expression:
        """Words name a term when the sum goes on after them, or when they end a sum of names."""
        if self.token and (self.symbol != "(" or _BRACKETED_BONUS.match(self.plain, self.read_to)):
            return term
        if self.read_to == len(self.plain):
            return term
        found = _NAME_OF_TERM.match(self.plain, self.read_to)
        if not found and self.named and isinstance(term, Pool):
            found = _LAST_NAME.match(self.plain, self.read_to)
        if not found or not labels.can_name_a_term(found["name"]):
            return term
        self.named = True
        self.look(found.end())
        return Named(term, self.typed[found.start("name") : found.end("name")])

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

    def pool(self, token: re.Match[str]) -> Expression:
        text, count, size, bang, selector, selected, late_bang = token.groups()[:7]
        text, dice = text.replace(" ", "").replace("w", "d"), int(count) if count else 1
        is_loose = count and self.plain[token.end(2)] == " " and self.pools
        if is_loose and (size == "1" or token.start(2) == token.start()):
            # In 2d20+3 d1, the d1 could be a drop, a roll of its own, or part of 3d1.
            self.read_to = token.end(2)
            self.refuse_rest(self.typed[self.read_to :])
        self.advance()
        if size in ("66", "666"):
            return self.digits(text, size)
        pool = self.dice_of(text, dice, 100 if size in ("%", "00") else int(size))
        if bang or late_bang:
            if pool.sides == 1:
                raise Refusal(f"{quoted(text)} explodes on every roll, so it would never stop.")
            pool = pool._replace(explodes=True)
        if selector:
            return _selecting(pool, selector, int(selected) if selected else 1)
        if worded := _KEEP_OR_DROP.match(self.plain, self.read_to):
            self.look(worded.end())
            return _selecting_in_words(pool, worded)
        return pool

    def dice_of(self, text: str, dice: int, sides: int) -> Pool:
        if sides > MOST_SIDES:
            raise Refusal(f"That die has too many sides; the limit is {MOST_SIDES:,}.")
        if not sides:
            raise Refusal(f"{quoted(text)} has no sides. A die needs at least one, as in d6.")
        self.dice += dice
        self.pools += 1
        return Pool(text, dice, sides, dice, True, False)

    def digits(self, text: str, size: str) -> Expression:
        """A d66 is two d6, read as tens and units."""
        if text not in (f"d{size}", f"1d{size}"):
            raise Refusal(
                f"A d{size} is read as digits, so it is rolled alone. Try 2#d{size} for two rolls."
            )
        total: Expression = self.dice_of("d6", 1, 6)
        for place in range(1, len(size)):
            total = Operation(Operation(self.dice_of("d6", 1, 6), "×", 10**place), "+", total)
        return Brackets(total)

    def labelled(self, request: Request) -> Request:
        """What is left is the label, unless it would have changed the roll."""
        if marked := _MARKED_LABEL.match(self.plain, self.read_to):
            return request._replace(label=self.typed[marked.end() :].strip())
        rest = self.plain[self.read_to :]
        if not _BEFORE_A_LABEL.match(rest):
            self.refuse_rest(rest)
        start = len(self.plain) - len(rest.lstrip(" ,:."))
        label = self.typed[start:]
        if edge := labels.find_edge(self.plain[start:]):
            label = label[: edge.start()] + label[edge.end() :]
            request = self.with_edge(request, lower=(edge[1] or edge[2]).startswith("adv"))
        if stray := labels.notation_in(label.translate(_PLAIN)):
            self.refuse_rest(stray)
        return request._replace(label=label)

    def with_edge(self, request: Request, *, lower: bool) -> Request:
        """Checks roll under, so advantage keeps the lower die. Nothing else is sure to."""
        pool = request.expression
        if not isinstance(pool, Pool) or pool.text not in ("d20", "1d20", "2d20"):
            self.refuse_edge(request)
        if request.comparison not in ("", "<", "<="):
            self.refuse_edge(request)
        self.dice += 2 - pool.dice
        twice = Pool("2d20", 2, 20, 1, not lower, False)
        edge, end = ("advantage", "lower") if lower else ("disadvantage", "higher")
        return request._replace(expression=Named(twice, f"with {edge}, which keeps the {end}"))

    def refuse_edge(self, request: Request) -> NoReturn:
        bonus = re.search(r"\b1?d20((?: *[-+] *\d+)*)", self.plain)
        after = bonus[1].replace(" ", "") if bonus else ""
        if request.comparison:
            after += request.comparison + spell_out(request.against)
        raise Refusal(
            "In that roll, advantage could mean the higher die or the lower. "
            f"Try 2d20kh1{after} to keep the higher, or 2d20kl1{after} to keep the lower."
        )

    def likely_dice(self) -> str:
        if span := _RANGE.match(self.plain):
            low, high = int(span[1]), int(span[2])
            if 0 < low < high:
                if high % low == 0:
                    return f"{low if low > 1 else ''}d{high // low}"
                return f"d{high - low + 1}+{low - 1}"
        number = self.plain.rstrip(".")
        return f"d{number}" if re.fullmatch(r"[1-9][0-9]{0,2}", number) else "d20+1 or 3d6"

    def refuse_rest(self, rest: str) -> NoReturn:
        raise Refusal(
            f"I read {quoted(self.typed[: self.read_to])} but not {quoted(rest.strip())}. "
            f"{_HOW_TO_WRITE} Part two rolls with ;. "
            "If those words are only a label, put # before them."
        )

    def point(self, wanted: str) -> NoReturn:
        before, after = self.typed[: self.read_to], self.typed[self.read_to :]
        gap = f"{before[-30:]} ▢ {after[:30]}".strip()
        raise Refusal(f"I expected {wanted} at the gap: {gap}\n{_HOW_TO_WRITE}")


def _selecting(pool: Pool, selector: str, number: int) -> Pool:
    if number > pool.dice:
        raise Refusal(f"{quoted(pool.text)} keeps or drops more dice than it rolls. Try 4d6k3.")
    keep = number if selector[0] == "k" else pool.dice - number
    return pool._replace(keep=keep, highest=selector not in ("kl", "dh"))


def _selecting_in_words(pool: Pool, worded: re.Match[str]) -> Pool:
    """`drop lowest`, `keep 3`, `keep the best two` or `-L`."""
    count = worded["before"] or worded["after"] or "1"
    number = COUNTS.get(count) or int(count)
    end = worded["letter"] or ""
    if worded["end"]:
        end = "h" if re.match(HIGH_END, worded["end"]) else "l"
    selector = (worded["verb"] or "drop")[0] + end
    if number >= pool.dice or (worded["before"] and worded["after"]):
        raise Refusal(
            f"I cannot tell which dice {quoted(worded[0].strip(' ,'))} leaves of {pool.text}. "
            "Try 4d6 drop lowest. If those words are only a label, put # before them."
        )
    return _selecting(pool._replace(text=f"{pool.text}{selector}{number}"), selector, number)
