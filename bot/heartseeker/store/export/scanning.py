"""Reading a large JSON text one value at a time, so that all of it is never in memory."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

import ijson
from pydantic_core import to_json

from heartseeker.refusal import Refusal
from heartseeker.store.export.format import MOST_TOKENS, MOST_VALUE_BYTES

MOST_DEPTH = 100
_TOO_LARGE = "one value is larger than any that a campaign holds"
_WORDING = {
    "premature EOF": "it ends too soon",
    "trailing garbage": "more follows the end of the export",
    "integer overflow": "a number is too long",
}
_DEPTH_CHANGE = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class Scanner:
    """Whole numbers that it gives fit in 64 bits, and the others are finite."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._line, self._unreturned_bytes = 1, 0
        self._tokens = self._tokens_of(chunks)

    def members(self) -> Iterator[str]:
        """The names in the outermost object. The caller reads each one's value."""
        return (name for kind, name in self._tokens if kind == "map_key")

    def items(self) -> Iterator[bytes]:
        """The JSON of each value in an array."""
        if next(self._tokens)[0] != "start_array":
            raise self.damaged("expected a list")
        return takewhile(bool, iter(self.value, None))

    def value(self) -> bytes:
        """The JSON of the next value, or nothing at the end of an array."""
        builder, depth = ijson.ObjectBuilder(), 0
        for count, (kind, content) in enumerate(self._tokens):
            depth += _DEPTH_CHANGE.get(kind, 0)
            if depth > MOST_DEPTH or count > MOST_TOKENS:
                raise self.damaged(
                    "a value is nested too deeply" if depth > MOST_DEPTH else _TOO_LARGE
                )
            if depth < 0:
                return b""
            builder.event(kind, content)
            if not depth:
                break
        self._unreturned_bytes = 0
        return to_json(builder.value)

    def damaged(self, problem: str) -> Refusal:
        return Refusal(
            f"That file is damaged at line {self._line:,}: {problem}. Nothing has changed."
        )

    def _tokens_of(self, chunks: Iterator[str]) -> Iterator[tuple[str, Any]]:
        tokens = ijson.sendable_list()
        parser = ijson.basic_parse_coro(tokens, use_float=True)
        try:
            # A line at a time, since the parser does not say where a fault is.
            for line in (line for chunk in chunks for line in chunk.encode().splitlines(True)):
                self._unreturned_bytes += len(line)
                if self._unreturned_bytes > MOST_VALUE_BYTES:
                    raise self.damaged(_TOO_LARGE)
                parser.send(line)
                yield from tokens
                tokens.clear()
                self._line += line.endswith(b"\n")
            parser.close()
        except (ijson.JSONError, UnicodeDecodeError) as error:
            yield from tokens
            found = re.search(r"error: ([^\n\\.]+)", str(error))
            problem = found[1] if found else "an escape in a text is no letter"
            raise self.damaged(_WORDING.get(problem, problem)) from None
