"""Random tables, read as books print them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from heartseeker.content.words import Entry
from heartseeker.dice.notation import plain_dice
from heartseeker.refusal import Refusal, quoted, require_short

D66 = "d66"
MOST_TABLE_LENGTH = 20_000
MOST_RESULT_LENGTH = 1000

_D66_FACES = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
_DASHES = str.maketrans(dict.fromkeys("–—−‐‑", "-"))
_NUMBERS = (
    r"(?P<low>\d{1,4})(?: ?(?:-|to) ?(?P<high>\d{1,4})(?![\dd])|(?P<open>\+| or more| or less))?"
    r"(?P<mark>[.):] ?| ?[-=:] )?(?:(?<= )| |(?<=[.):]))(?=\S)"
)
_ROW = re.compile(_NUMBERS, re.ASCII)
_ROW_IN_A_LINE = re.compile(rf"(?<!\S){_NUMBERS}", re.ASCII)
_DIE_IN_HEADING = re.compile(r"\b[1-9]?d(?:[1-9]\d{0,3}\b|%)", re.I | re.ASCII)
_RULED_LINE = re.compile(r"[-:= ]*")
_FIRST_CELL = re.compile(r"^(\d{1,4}(?:[-–]\d{1,4})?)(?:;|,(?!\s|\d{3}\b|\d+,))")
"""A row's numbers, as a spreadsheet saves them. `1,000 gp` is not such a row."""
_BULLET = re.compile(r"^[-*•] ")


class Row(NamedTuple):
    low: int
    high: int
    text: str


class Table(NamedTuple):
    dice: str
    rows: tuple[Row, ...]

    def result(self, number: int) -> str:
        return next(row.text for row in self.rows if number <= row.high)


@lru_cache(maxsize=256)
def read_table(typed: str) -> Table:
    """Rows are parted by new lines or semicolons. With no numbers, all are equally likely."""
    require_short(typed, "table", MOST_TABLE_LENGTH)
    lines = _lines(typed)
    table = _numbered(lines) or Table(
        f"d{len(lines):03}" if len(lines) == 66 else f"d{len(lines)}",
        tuple(Row(number, number, line) for number, line in enumerate(lines, 1)),
    )
    if not table.rows:
        raise Refusal("That table is empty. Write it like this: 1-2 goblins; 3 an ogre; 4-6 rats.")
    for row in table.rows:
        require_short(row.text, f"result for {row.low}", MOST_RESULT_LENGTH)
    return table


def _lines(typed: str) -> list[str]:
    parts = typed.strip().splitlines()
    if len(parts) == 1:
        parts = parts[0].split(";")
    else:
        parts = [_FIRST_CELL.sub(r"\1. ", part) for part in parts]
    lines = [_BULLET.sub("", " ".join(part.replace("|", " ").split())) for part in parts]
    lines = [line for line in lines if not _RULED_LINE.fullmatch(line)]
    return _unjoined(lines[0]) if len(lines) == 1 else lines


def _unjoined(line: str) -> list[str]:
    """Discord turns the new lines of a pasted option into spaces, so the numbers part the rows."""
    marks: list[re.Match[str]] = []
    for found in _ROW_IN_A_LINE.finditer(line.translate(_DASHES)):
        if not marks:
            marks.append(found)
        elif found.start() > marks[-1].end():
            (low, _), (last_low, last_high) = _span(found), _span(marks[-1])
            is_d66 = _span(marks[0])[0] == _D66_FACES[0] and last_high % 10 == 6
            if low == last_high + (5 if is_d66 else 1):
                marks.append(found)
            elif low == last_low and len(marks) > 1:
                raise Refusal(
                    f"I cannot tell where row {low} begins. Put a semicolon between the rows."
                )
    if len(marks) < 2:
        return [line]
    cuts = [0, *(mark.start() for mark in marks), len(line)]
    return [part for start, end in pairwise(cuts) if (part := line[start:end].strip(" ,"))]


def _span(found: re.Match[str]) -> tuple[int, int]:
    """On a d100, 00 is the highest."""
    low, high = (
        100 if n == "00" else int(n) for n in (found["low"], found["high"] or found["low"])
    )
    return low, high


def _numbered(lines: list[str]) -> Table | None:
    """None if it has no numbers, or only counts, as in `3 goblins; 2 orcs`."""
    rows: list[Row] = []
    heading, is_marked, is_open_ended = "", False, False
    for line in lines:
        if found := _ROW.match(line.translate(_DASHES)):
            rows.append(Row(*_span(found), line[found.end() :]))
            is_open_ended |= bool(found["open"])
            is_marked |= bool(found["mark"] or (found["high"] and len(rows) == 1))
        elif rows:  # a long result runs on to the next line
            rows[-1] = rows[-1]._replace(text=f"{rows[-1].text} {line}")
        else:
            heading += f" {line}"
    if len(rows) < 2:
        return None
    dice = _dice_for(rows, heading)
    if dice and is_open_ended:
        faces = _faces_of(dice)
        rows[0] = rows[0]._replace(low=min(rows[0].low, faces[0]))
        rows[-1] = rows[-1]._replace(high=max(rows[-1].high, faces[-1]))
    fault = _fault_in(rows, dice) if dice else f"no dice roll {rows[0].low} to {rows[-1].high}"
    if not fault:
        return Table(dice, tuple(rows))
    counts_up = rows[0].low == 1 and len(rows) > 2 and sorted(rows) == rows
    if is_marked or is_open_ended or counts_up or len(rows) > 5:
        raise Refusal(f"I cannot roll on that table: {fault}.")
    return None


def _dice_for(rows: list[Row], heading: str) -> str:
    low, high = rows[0].low, rows[-1].high
    if named := _DIE_IN_HEADING.search(heading):
        return named[0].lower().replace("%", "100").removeprefix("1")
    if (low, high) == (_D66_FACES[0], _D66_FACES[-1]):
        return D66
    if low == 1:
        return "d066" if high == 66 else f"d{high}"
    return (
        f"{low}d{high // low}" if low in (2, 3, 4) and high % low == 0 and high >= 4 * low else ""
    )


def _faces_of(dice: str) -> Sequence[int]:
    count, sides, _ = plain_dice(dice)
    return _D66_FACES if dice == D66 else range(count, count * sides + 1)


def _fault_in(rows: list[Row], dice: str) -> str:
    faces = _faces_of(dice)
    for row in rows:
        if row.high < row.low:
            return f"the numbers for {quoted(row.text)} run backwards"
    for row, following in pairwise(rows):
        if following.low <= row.high:
            return f"{following.low} has two results, or is out of order"
    if rows[-1].low > faces[-1] or rows[0].high < faces[0]:
        return f"it has results that {dice} cannot roll"
    covered = {number for row in rows for number in range(row.low, row.high + 1)}
    return next((f"{face} has no result" for face in faces if face not in covered), "")


def _as_lines(rows: Any) -> Any:
    is_list = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
    return "\n".join(rows) if is_list else rows


def _readable(rows: str) -> str:
    try:
        read_table(rows)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return rows


TableText = Annotated[
    str, Field(max_length=MOST_TABLE_LENGTH), AfterValidator(_readable), BeforeValidator(_as_lines)
]


class RandomTable(Entry):
    """One `[[table]]`, or one that a referee pasted and named."""

    rows: TableText
