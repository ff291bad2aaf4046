"""The rows of a spreadsheet, saved as CSV or TSV, or of a Markdown table."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache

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
    "secret": r"secrets?|curse[ds]?|(?:gm|dm|referee)(?:'s)? (?:notes?|only)",
}
# Headings that a stat line would not use as labels.
_STAT_COLUMNS: dict[Label, str] = {
    "hp": r"(?:avg|average|mean) (?:hp|hit points)|health",
    "aac": r"asc ac|(?:ascending armou?r class|armou?r class asc(?:ending)?)",
    "dac": r"desc ac|(?:descending armou?r class|armou?r class desc(?:ending)?)",
    "bonus": r"(?:att|hit|atk|attack) ?(?:mod(?:ifier)?|bonus)",
    "attacks": r"(?:num(?:ber)? )?at(?:tack|t|k)s? ?(?:routine|type|name|(?:/|per )r(?:oun)?d)?",
    "damage": r"(?:attack )?(?:damage|dmg|dam) ?(?:dice|die|roll|/ ?at[tk]\w*)?",
    "morale": r"mor|mrl|morale score",
    "special": r"spec(?:ial)?(?: abilit\w+| qualities)?|powers",
}
_HD_MODIFIER = r"(?:hd|hit dice|hp) (?:mod(?:ifier)?|bonus|plus)"
_Column = tuple[str, Label | None]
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


@lru_cache(maxsize=1024)
def _column(heading: str) -> _Column:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-zP])", " ", plain(heading)).lower().replace(".", "")
    words = " ".join(re.sub(r"[_()*:]|(?<=[a-z])-(?=[a-z])", " ", spaced).split())
    if name := next((n for n, each in _COLUMNS.items() if re.fullmatch(each, words)), None):
        return name, None
    bare = re.sub(r" ?[1-9]$| (?:in )?(?:ft|feet)$", "", words)
    labels = (label for label, each in _STAT_COLUMNS.items() if re.fullmatch(each, bare))
    return words, label_of(bare) or next(labels, None)


def _columns(headings: list[str]) -> list[_Column]:
    """Among monsters, a level stands for HD, and a weapon is an attack."""
    columns = [_column(heading) for heading in headings]
    names, labels = [name for name, _ in columns], {label for _, label in columns}
    has_numbers = labels & {"ac", "aac", "dac", "attacks"} and "price" not in names
    for place, name in enumerate(names):
        if name in ("level", "lvl") and has_numbers and "hd" not in labels:
            columns[place] = name, "hd"
        elif "hd" in labels and plain(headings[place]).lower() in ("weapon", "weapons"):
            columns[place] = "weapon", "attacks"
    return columns


def _are_headings(cells: list[str]) -> bool:
    columns = [_column(cell) for cell in cells if len(cell) < 50]
    known = [name for name, label in columns if label or name in _COLUMNS]
    return "name" in known and len(set(known)) > 1


def _records(rows: Iterator[list[str]], separator: str) -> Iterator[Record]:
    headings: list[str] = []
    columns: list[_Column] = []
    for number, cells in enumerate(rows, 1):
        filled = [cell.strip() for cell in cells if cell.strip(" -:")]
        if not any(cell.isdecimal() for cell in filled) and _are_headings(cells):
            headings, columns = cells, _columns(cells)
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
        _combine_columns(record)
        yield record


def _combine_columns(record: Record) -> None:
    """Some sheets give HD, attacks or movement in two columns."""
    stats, cells = record.stats, record.cells
    for heading in list(cells):
        if re.fullmatch(_HD_MODIFIER, heading) and re.fullmatch(r"[-+]?\d+", cells[heading]):
            if stats.get("hd", "").isdecimal() and (more := int(cells.pop(heading))):
                stats["hd"] += f"{more:+}"
        elif re.fullmatch(r"fly(?:ing)?(?: speed)?", heading) and cells[heading][0] in "123456789":
            add(stats, "move", f"fly {cells.pop(heading)}")
    count, *names = sorted(stats.get("attacks", "").split("; "), key=str.isdecimal, reverse=True)
    if count.isdecimal() and names:
        is_one_name = len(names) == 1 and re.fullmatch(r"[^\d,/]+", names[0])
        stats["attacks"] = f"{count} {names[0]}" if is_one_name else "; ".join(names)


def _fill(record: Record, heading: str, column: _Column, cell: str) -> None:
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
    elif name == "price" and (coin := re.search(r"\b[sc]p\b", heading.lower())):
        record.cells[name] = cell if cell[-1].isalpha() else f"{cell} {coin[0]}"
    elif label:
        add(record.stats, label, f"{heading} {cell}" if label == "unused" else cell)
    else:
        record.cells[name] = cell
