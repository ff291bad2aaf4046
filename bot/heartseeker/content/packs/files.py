"""Any file that a referee brings: a TOML pack, a spreadsheet, or one stat block after another."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import ValidationError

from heartseeker.content.catalogue import Pack, standard
from heartseeker.content.entries import Item, MonsterKind
from heartseeker.content.packs.blocks import block_records
from heartseeker.content.packs.item_rows import item_table
from heartseeker.content.packs.problems import first_fault
from heartseeker.content.packs.reading import decode, read_pack, require_small
from heartseeker.content.packs.records import Record
from heartseeker.content.packs.references import misfits
from heartseeker.content.packs.secrets import with_secrets_kept
from heartseeker.content.packs.sheets import sheet_records
from heartseeker.content.stat_lines.groups import exactly
from heartseeker.content.stat_lines.labels import add
from heartseeker.content.stat_lines.monsters import read_monster
from heartseeker.content.stat_lines.naming import listable_name
from heartseeker.content.stat_lines.numbers import AC_SUM, UNARMOURED
from heartseeker.content.stat_lines.text import plain
from heartseeker.lists import listed
from heartseeker.names import fold
from heartseeker.refusal import Refusal

MOST_RECORDS = 5000
MOST_LINES = 50_000
_TOML = re.compile(r"""^[ \t]{0,20}name[ \t]*= ?["'“]|^\w{4,10} ?= ?\[\s{0,20}\{""", re.I | re.M)
_YES = frozenset(["yes", "y", "x", "true", "1", "hidden"])


class Skipped(NamedTuple):
    row: int
    name: str
    reason: str

    def __str__(self) -> str:
        return f"Row {self.row}{f' ({self.name})' if self.name else ''}: {self.reason}"


class PackFile(NamedTuple):
    pack: Pack
    skipped: list[Skipped]
    remarks: list[str]
    """What was read, but may not be what its author meant."""


def read_file(content: bytes, filename: str, hidden: bool | None = None) -> PackFile:
    """`hidden`, if it is given, holds for every monster, item and spell in the file."""
    found = _read_any_form(content, filename)
    return found._replace(pack=with_secrets_kept(found.pack, hidden))


def _read_any_form(content: bytes, filename: str) -> PackFile:
    """TOML is taken or refused whole. Of the other forms, each entry stands or falls alone."""
    require_small(len(content))
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise Refusal("That file is not text. Save a spreadsheet as CSV, and a book as plain text.")
    text = decode(content)
    if text.lstrip().startswith("{") and '"rects"' in text:
        raise Refusal("That is a One Page Dungeon file. To play it, attach it to /adventure start.")
    if ".toml" in filename.lower() or _TOML.search(text):
        pack = read_pack(content)
        return PackFile(pack, [], list(_doubts(pack)))
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"That file has over {MOST_LINES:,} lines, the limit. Split it in two.")
    rows = sheet_records(text)
    records = [] if rows and "\t" not in text and "|" not in text else list(block_records(text))
    if rows and len(rows) >= len(records):
        records = rows
    if not text.strip():
        raise Refusal("That file is empty.")
    if rows == [] and not records:
        raise Refusal("That spreadsheet has a row of headings, and nothing under it.")
    if not records:
        raise Refusal(
            "That file is not valid TOML, and I found no monsters or items in it. A spreadsheet "
            "needs a row of headings, such as Name, HD and AC. A stat block needs a name and HD."
        )
    if len(records) > MOST_RECORDS:
        raise Refusal(f"That file has {len(records):,} entries; the limit is {MOST_RECORDS:,}.")
    return _read_records(records, is_sheet=records is rows)


def _doubts(pack: Pack) -> Iterator[str]:
    for kind in pack.monster:
        if kind.ac < UNARMOURED:
            yield (
                f"{kind.name} has AC {kind.ac}, which is easier to hit than no armour. "
                f"If its book counts AC down, write {AC_SUM - kind.ac}."
            )
        if any("bonus" not in attack.model_fields_set for turn in kind.turns for attack in turn):
            yield f"{kind.name} has an attack with no bonus, which counts as +0."


def _read_records(records: list[Record], *, is_sheet: bool) -> PackFile:
    holds_items = is_sheet and not any(each.stats.keys() & {"hd", "hp"} for each in records)
    holds_items &= not any(each.stats.keys() & {"attacks", "morale", "xp"} for each in records)
    remarks = _settle_armour(records)
    entries: dict[str, Item | MonsterKind] = {}
    skipped = []
    assumed: defaultdict[str, list[str]] = defaultdict(list)
    for record in records:
        try:
            if record.fault or not record.name.strip():
                raise Refusal(record.fault or "It has no name.")
            entry = _item(record) if holds_items else _monster(record, entries, assumed)
            if not is_sheet and _is_reprint(entry, entries.get(entry.key)):
                continue
            if entry.key in entries:
                raise Refusal("An earlier entry has that name.")
            for _, fault in misfits(entry):
                raise Refusal(f"{fault[0].upper()}{fault[1:]}.")
            entries[entry.key] = entry
        except ValidationError as invalid:
            skipped.append(Skipped(record.row, plain(record.name)[:60], f"{first_fault(invalid)}."))
        except Refusal as refusal:
            skipped.append(Skipped(record.row, plain(record.name)[:60], str(refusal)))
    remarks += [
        f"I found no {what} for {listed(names)}, so I used the usual."
        for what, names in assumed.items()
    ]
    if holds_items:
        unused = {column: None for each in records for column in [*each.cells, *each.stats]}
        remarks += [f"Items have no use for these columns: {listed(unused)}."] if unused else []
    elif unknown := {column: None for each in records for column in each.cells if column}:
        remarks.append(f"These columns are kept only as notes: {listed(unknown)}.")
    pack = Pack.model_validate({"item" if holds_items else "monster": tuple(entries.values())})
    return PackFile(pack, skipped, remarks)


def _is_reprint(entry: Item | MonsterKind, earlier: Item | MonsterKind | None) -> bool:
    """Some books follow a monster's block with the same numbers on one line."""
    numbers = {"hd", "hp", "ac", "attacks"}
    return bool(
        earlier and earlier.model_dump(include=numbers) == entry.model_dump(include=numbers)
    )


def _settle_armour(records: list[Record]) -> list[str]:
    """One low AC could count either way. A whole book with none above 10 counts down."""
    lone = [
        (record, int(found[0]))
        for record in records
        if "aac" not in record.stats
        and (found := re.match(r"-?\d{1,3}(?!\d| ?\[)", plain(record.stats.get("ac", ""))))
    ]
    if sum(ac < UNARMOURED for _, ac in lone) < 3 or any(ac > UNARMOURED for _, ac in lone):
        return []
    for record, _ in lone:
        record.stats["dac"] = record.stats.pop("ac")
    return [f"No AC here is above 10, so I took them to count down: AC 7 is {AC_SUM - 7} here."]


def _item(record: Record) -> Item:
    return Item.model_validate(_secrets(record) | item_table(record))


def _monster(
    record: Record, earlier: dict[str, Item | MonsterKind], assumed: defaultdict[str, list[str]]
) -> MonsterKind:
    """A book may list one monster at several sizes. Those after the first are named by HD."""
    name, description = listable_name(record.name), record.cells.pop("description", "")
    known = exactly(name, standard().monsters)
    if not record.stats.keys() & {"hd", "hp"}:
        raise Refusal("It has no HD.")
    own: dict[str, Any] = {"hidden": not known} | _secrets(record)
    own |= {"text": record.cells.pop("text")} if "text" in record.cells else {}
    about = "\n".join(filter(None, [description, own.pop("secret")]))
    for heading, cell in list(record.cells.items()):
        if cell.lower() in _YES:
            add(record.stats, "special", heading)
            del record.cells[heading]
        elif cell.lower() not in ("no", "false"):
            add(record.stats, "unused", f"{heading} {cell[:200]}")
    kind, _, missing = read_monster(known.name if known else name, record.stats, known, about)
    for what in missing:
        assumed[what].append(kind.name)
    first = earlier.get(fold(kind.name))
    if isinstance(first, MonsterKind) and first.hd != kind.hd:
        own["name"] = f"{kind.name} ({kind.hd} HD)"
    return MonsterKind.model_validate(dict(kind) | own)


def _secrets(record: Record) -> dict[str, Any]:
    said = record.cells.pop("hidden", "").lower()
    return {"secret": record.cells.pop("secret", "")} | ({"hidden": said in _YES} if said else {})
