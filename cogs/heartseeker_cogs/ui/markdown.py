"""Discord's markdown as a row of pieces, so that it can be made safe, shortened and split.

The rules follow Discord's own, which are not CommonMark: the leftmost mark that has a partner
wins, and emphasis may run over blank lines.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

SPOILER = "||"
_NOT_BACKSLASH = r"(?:\\[\s\S]|[^\\])"
# Where two rules match at one place, the first wins. Each names the part inside its marks.
_RULES = {
    "whole": (
        r"(?P<whole>\\[^0-9A-Za-z\s]|<(?:@[!&]?|#)\d+>|<a?:\w+:\d+>|<t:-?\d+(?::[a-zA-Z])?>"
        r"|<https?://[^\s<>|`*\[\]\\]+>|https?://[^\s<>|`*\[\]\\]*[^\s<>|`*\[\]\\.,:;\"')])"
    ),
    "fenced": r"```(?P<fenced>[\s\S]+?)```",
    "code": r"(?P<ticks>``?)(?!`)(?P<code>[\s\S]*?[^`])(?P=ticks)(?!`)",
    "quote": r"(?P<quote>^ *>>> [\s\S]*|^ *> .*(?:\n *> .*)*)",
    "line": r"^ *(?:#{1,3}|-#|[-*]|\d{1,9}\.) +(?P<line>\S.*)",
    "starred": r"\*(?=\S)(?P<starred>(?:\s*+(?:\*\*|\\[\s\S]|[^\s*\\]))+?)\*(?!\*)",
    "bold": rf"\*\*(?P<bold>{_NOT_BACKSLASH}+?)\*\*(?!\*)",
    "underlined": rf"__(?P<underlined>{_NOT_BACKSLASH}+?)__(?!_)",
    "italic": r"\b_(?P<italic>(?:__|\\[\s\S]|[^_\\])+?)_\b",
    "struck": r"~~(?P<struck>[\s\S]+?)~~",
    "spoiler": r"\|\|(?P<spoiler>[\s\S]+?)\|\|",
}
_QUOTE_MARK = re.compile(r"^ *> ", re.MULTILINE)


class Piece(NamedTuple):
    """`whole` is a link, a mention, an emoji or an escape. `lead` starts a heading or the like."""

    kind: Literal["text", "code", "whole", "open", "close", "lead"]
    text: str


@cache
def _pattern(without: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join(_RULES[rule] for rule in _RULES if rule not in without), re.M)


def pieces_of(text: str) -> Iterator[Piece]:
    """Every `open` gets its `close`. A mark that has no partner is left in the `text`."""
    return _between(text, 0, len(text), frozenset())


def _between(text: str, start: int, end: int, without: frozenset[str]) -> Iterator[Piece]:
    """Takes positions and not a slice, so that `^` still means the start of a line."""
    for found in _pattern(without).finditer(text, start, end):
        yield Piece("text", text[start : found.start()])
        start, rule = found.end(), str(found.lastgroup)
        before, after = text[found.start() : found.start(rule)], text[found.end(rule) : start]
        if rule == "whole":
            yield Piece("whole", found[0])
        elif rule == "quote":
            yield from _quoted(found[0], without | {rule})
        elif rule in ("fenced", "code"):
            yield from (Piece("open", before), Piece("code", found[rule]), Piece("close", after))
        elif rule == "line":
            yield Piece("lead", before.replace("*", "-"))
            yield from _between(text, *found.span(rule), without | {rule})
        else:
            yield Piece("open", before)
            yield from _between(text, *found.span(rule), without | {rule})
            yield Piece("close", after)
    yield Piece("text", text[start:end])


def _quoted(block: str, without: frozenset[str]) -> Iterator[Piece]:
    """Marks each line, since `>>>` would also quote whatever follows the text."""
    block = block.lstrip(" ")
    inside = block[4:] if block.startswith(">>> ") else _QUOTE_MARK.sub("", block)
    yield Piece("lead", "> ")
    for piece in _between(inside, 0, len(inside), without):
        first, *more = piece.text.split("\n")
        yield piece._replace(text=first)
        for line in more:
            yield from (piece._replace(text="\n"), Piece("lead", "> "), piece._replace(text=line))


def length_of(text: str) -> int:
    """As Discord may count it, with two for most emoji."""
    return len(text.encode("utf-16-le", "replace")) // 2


def split_markdown(text: str, length: int) -> list[str]:
    """Parts of about that length at most. A spoiler or emphasis that is cut goes on in the next."""
    parts: list[str] = []
    steps = list(_steps(text, max(1, length // 4)))
    start, reopened = 0, ""
    while start < len(steps):
        end = _end_of_part(steps, start, length - len(reopened))
        marks = steps[end - 1][1]
        body = "".join(step for step, _ in steps[start:end])
        body = body.lstrip(" \n") if start else body
        parts.append(reopened + body.rstrip() + "".join(reversed(marks)))
        start, reopened = end, "".join(marks)
    return parts


_Step = tuple[str, tuple[str, ...]]
"""What cannot be cut, and the marks that are open after it."""


def _steps(text: str, longest: int) -> Iterator[_Step]:
    """A mark stays with the word that it touches, so that no part has an empty pair."""
    marks: tuple[str, ...] = ()
    held, is_complete = "", False
    # Long parts go a few words at a time, since a huge roll has tens of thousands.
    few = rf"\S[^\n]{{0,{longest // 16}}}(?<=\S)(?!\S)"
    words = re.compile(rf"\s{{1,{longest}}}|{few}|\S{{1,{longest}}}")
    for kind, piece in pieces_of(text):
        is_breakable = kind in ("text", "code") or len(piece) > max(longest, 100)
        for word in words.findall(piece) if is_breakable else [piece]:
            if is_complete and kind != "close":
                yield held, marks
                held = ""
            held, is_complete = held + word, kind not in ("open", "lead")
            marks = (*marks, word) if kind == "open" else marks[:-1] if kind == "close" else marks
    if held:
        yield held, marks


def _end_of_part(steps: list[_Step], start: int, room: int) -> int:
    """After the last line that fits, or else the last word, if that fills half of the room."""
    used = 0
    breaks: dict[str, int] = {}
    for place in range(start, len(steps)):
        step, marks = steps[place]
        used += length_of(step)
        if place > start and used + sum(map(len, marks)) > room:
            return breaks.get("line") or breaks.get("word") or place
        if step.isspace() and used > room // 2:
            breaks["line" if "\n" in step else "word"] = place + 1
    return len(steps)
