"""`heartseeker check-pack`."""

import argparse
import json
from pathlib import Path
from random import Random
from typing import Any

from heartseeker.content.catalogue import Pack, standard
from heartseeker.content.dungeons.one_page import read_one_page
from heartseeker.content.entries import Attacks, MonsterKind, blows_of
from heartseeker.content.packs.files import PackFile, read_file
from heartseeker.content.packs.reading import MOST_BYTES, holdings, require_small
from heartseeker.dice.rolling import Dice
from heartseeker.lists import counted
from heartseeker.refusal import Refusal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a TOML pack, spreadsheet, stat blocks or dungeon JSON",
    )
    parser.add_argument("--json", action="store_true", help="print what was read, as JSON")


def run(arguments: argparse.Namespace) -> int:
    try:
        require_small(arguments.file.stat().st_size)
        with arguments.file.open("rb") as file:
            content = file.read(MOST_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise Refusal(f"I cannot read {arguments.file}: {error.strerror}.") from None
    is_dungeon = arguments.file.suffix.lower() == ".json" or b'"rects"' in content
    found = _one_page(content) if is_dungeon else read_file(content, arguments.file.name)
    print(json.dumps(_as_json(found), indent=2) if arguments.json else _as_text(found))
    return 0 if holdings(found.pack) else 1


def _one_page(content: bytes) -> PackFile:
    dungeon = read_one_page(content, standard(), Dice(Random(0)), level=1, party_size=4)
    remark = "This is a One Page Dungeon file. To play it, attach it to /adventure start."
    return PackFile(Pack(adventure=(dungeon,)), [], [remark])


def _as_text(found: PackFile) -> str:
    lines = [f"{each.tally}: {', '.join(each.names)}" for each in holdings(found.pack)]
    for dungeon in found.pack.adventure:
        rooms = sum(not room.corridor for room in dungeon.room)
        lines.append(f"{dungeon.name} has {counted(rooms, 'room')}, and each can be reached.")
    lines += found.remarks
    if found.skipped:
        lines += [f"{len(found.skipped):,} not read:", *map(str, found.skipped)]
    return "\n".join(lines)


def _as_json(found: PackFile) -> dict[str, Any]:
    return {
        "monsters": [_monster(kind) for kind in found.pack.monster],
        "items": [item.model_dump(mode="json") for item in found.pack.item],
        "adventures": [each.model_dump(mode="json") for each in found.pack.adventure],
        "skipped": [each._asdict() for each in found.skipped],
        "remarks": found.remarks,
    }


def _monster(kind: MonsterKind) -> dict[str, Any]:
    usual, *others = map(_blows, kind.turns)
    return kind.model_dump(mode="json") | {"attacks": usual, "or_attacks": others}


def _blows(attacks: Attacks) -> list[dict[str, Any]]:
    return [blow.model_dump(mode="json", exclude={"count"}) for blow in blows_of(attacks)]
