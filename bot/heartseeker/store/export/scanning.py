"""Walking a large JSON text value by value. Parsing it in one call would stall every table."""

import json
import re
from collections.abc import Iterator

from heartseeker.refusal import Refusal

MOST_VALUE_LENGTH = 32_000_000
MOST_COMMAS = 200_000
"""A long string, such as a pack, is quick to read. It is many small parts that take time."""
_NOT_SPACE = re.compile(r"\S")
_DECODER = json.JSONDecoder()


class Scanner:
    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = 0
        self._lines_dropped = 0

    def next_mark(self) -> str:
        """The next character that is not space, without passing it. Empty at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            if not self._read_more():
                return ""
        self._at = found.start()
        return found[0]

    def members(self) -> Iterator[str]:
        """The names in an object. The caller reads each one's value."""
        for _ in self._between("{", "}"):
            if self.next_mark() != '"':
                raise self.damaged("expected a name in double quotes")
            name = json.loads(self.value())
            self._pass(":")
            yield name

    def items(self) -> Iterator[str]:
        """The text of each value in an array."""
        return (self.value() for _ in self._between("[", "]"))

    def value(self) -> str:
        """The text of the next value."""
        self.next_mark()
        while True:
            try:
                _, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                ahead = error.pos - self._at
                # Only near the end, or in an open string, can the rest of the file put it right.
                may_be_cut = len(self._text) - error.pos < 16 or "Unterminated" in error.msg
                if not (may_be_cut and self._read_more()):
                    self._at += ahead
                    problem = error.msg.removesuffix(" at").lower()
                    raise self.damaged("it ends too soon" if may_be_cut else problem) from None
            except (RecursionError, ValueError):
                raise self.damaged("a value is nested too deeply, or a number too long") from None
            else:
                if end < len(self._text) or not self._read_more():
                    start, self._at = self._at, end
                    return self._text[start:end]

    def damaged(self, problem: str) -> Refusal:
        line = self._lines_dropped + self._text.count("\n", 0, self._at) + 1
        return Refusal(f"That file is damaged at line {line:,}: {problem}. Nothing has changed.")

    def _between(self, opening: str, closing: str) -> Iterator[None]:
        self._pass(opening)
        if self.next_mark() != closing:
            yield
            while self.next_mark() == ",":
                self._pass(",")
                yield
        self._pass(closing)

    def _pass(self, mark: str) -> None:
        found = self.next_mark()
        if found != mark:
            raise self.damaged(f"expected {mark} or a comma" if found else "it ends too soon")
        self._at += 1

    def _read_more(self) -> bool:
        """At least doubles what is unread, so that a long value is parsed only a few times."""
        unread = self._text[self._at :]
        if len(unread) > MOST_VALUE_LENGTH or unread.count(",") > MOST_COMMAS:
            raise self.damaged("one value is larger than any that a campaign holds")
        more: list[str] = []
        wanted, commas = min(len(unread), MOST_VALUE_LENGTH - len(unread)), 0
        for chunk in self._chunks:
            more.append(chunk)
            wanted, commas = wanted - len(chunk), commas + chunk.count(",")
            if wanted < 0 or commas > MOST_COMMAS:
                break
        if more:
            self._lines_dropped += self._text.count("\n", 0, self._at)
            self._text, self._at = unread + "".join(more), 0
        return bool(more)
