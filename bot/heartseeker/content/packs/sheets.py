"""The rows of a spreadsheet, saved as CSV or TSV, or of a Markdown table."""

import csv
import re
from collections.abc import Iterator

from heartseeker.content.packs.markdown import unmarked
from heartseeker.content.packs.records import Record
from heartseeker.content.stat_lines.labels import Label, add, cut_at_labels, label_of
from heartseeker.content.stat_lines.text import plain
from heartseeker.refusal import Refusal, quoted

ITEM_COLUMNS = {
    "price": r"(?:price|cost|value)(?: (?:in )?[gsc]p)?|gp|gold",
    "type": r"(?:(?:weapon|armou?r|damage|item) )?(?:type|kind|category)",
    "grade": r"grade|rarity",
    "range": r"range(?: ft| feet)?",
    "properties": r"properties|qualities",
}
_COLUMNS = ITEM_COLUMNS | {
    "name": r"(?:(?:monster|creature|item) )?name|monsters?|creatures?|items?|weapon",
    "stats": r"stats|stat ?(?:line|block)",
    "description": r"description|desc|details",
}
_MOST_ROWS_ABOVE_HEADINGS = 20
_LONGEST_ROW_OF_HEADINGS = 5000
_EMPTY = frozenset(["", "-", "--", "n/a", "na", "null"])


def sheet_records(text: str) -> list[Record] | None:
    """None if the text has no row of headings, and so is no spreadsheet."""
    lines = text.split("\n")
    top = [line[:_LONGEST_ROW_OF_HEADINGS] for line in lines[:_MOST_ROWS_ABOVE_HEADINGS]]
    for separator in "\t,;|":
        if any(_are_headings(cells) for cells in _rows(top, separator)):
            return list(_records(_rows(lines, separator), separator))
    return None


def _rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    if separator == "|":
        yield from ([unmarked(cell) for cell in line.split("|")] for line in lines)
        return
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error as error:
        raise Refusal(f"I cannot read line {reader.line_num} of that file: {error}.") from None


def _column(heading: str) -> tuple[str, Label | None]:
    words = " ".join(re.sub(r"[_()*:]|(?<=[a-z])-(?=[a-z])", " ", plain(heading).lower()).split())
    known = (name for name, spellings in _COLUMNS.items() if re.fullmatch(spellings, words))
    name = next(known, None)
    return name or words, None if name else label_of(words)


def _are_headings(cells: list[str]) -> bool:
    columns = [_column(cell) for cell in cells if len(cell) < 50]
    known = [name for name, label in columns if label or name in _COLUMNS]
    return "name" in known and len(set(known)) > 1


def _records(rows: Iterator[list[str]], separator: str) -> Iterator[Record]:
    headings: list[str] = []
    columns: list[tuple[str, Label | None]] = []
    for number, cells in enumerate(rows, 1):
        filled = [cell.strip() for cell in cells if cell.strip(" -:")]
        if not any(cell.isdecimal() for cell in filled) and _are_headings(cells):
            headings, columns = cells, [_column(cell) for cell in cells]
            continue
        if not headings or not filled:
            continue
        is_prose = len(cells) == 1 and separator == "|"
        is_comment = len(filled) == 1 and filled[0].startswith(("#", "```"))
        if is_prose or is_comment or filled[0].lower() in ("total", "totals"):
            continue
        record = Record(number, "")
        try:
            for heading, column, cell in zip(headings, columns, cells, strict=False):
                _fill(record, heading.strip(), column, cell.strip())
        except Refusal as refusal:
            record.fault = str(refusal)
        if extra := [cell for cell in cells[len(columns) :] if cell.strip()]:
            record.fault = (
                f"{quoted(extra[0])} is under no heading. Put quotes around a cell that holds "
                f"“{separator}”."
            )
        yield record


def _fill(record: Record, heading: str, column: tuple[str, Label | None], cell: str) -> None:
    name, label = column
    cell = re.sub(r"^(\d+)\.0$", r"\1", cell)
    if name == "name" and not record.name:
        record.name = cell
    elif plain(cell).lower() in _EMPTY:
        return
    elif name == "stats":
        before, stats = cut_at_labels(plain(cell[:2000]))
        for each, text in stats.items():
            add(record.stats, each, text)
        if before and before != record.name:
            add(record.stats, "special", before)
    elif label:
        add(record.stats, label, f"{heading} {cell}" if label == "unused" else cell)
    else:
        record.cells[name] = cell
