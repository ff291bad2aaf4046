"""Whether players who only tap buttons reach the goal of any dungeon, with no referee.

They play as `sensible_play` describes. After a trip that fails they visit a town and go back, as
often as it takes. It plays generated dungeons for each level to 9 and each party of up to six, the
written adventures, and any One Page Dungeon files in the folder that `DUNGEON_FILES` names.
"""

import os
from functools import partial
from pathlib import Path

from heartseeker.content.catalogue import standard
from heartseeker.content.dungeons.generator import generate
from heartseeker.content.dungeons.one_page import read_one_page
from tests.support.sensible_play import SensibleTable, Stuck

GENERATED, TRIES_OF_THE_OTHERS = 1000, 6


def _finished(name, seed, level, make):
    size = seed % 6 + 1
    table = SensibleTable(seed, level, size)
    try:
        table.finish(make(table.catalogue, table.dice, level, size))
    except Stuck as stuck:
        print(f"Stuck in {name}, with seed {seed} at level {level}: {stuck}")
        return False
    return True


def figures():
    """How many were finished, of how many."""
    folder, tries = os.environ.get("DUNGEON_FILES"), range(TRIES_OF_THE_OTHERS)
    files = sorted(Path(folder).glob("*.json")) if folder else []
    kinds = {
        "generated": [("a generated one", n, n // 6 % 9 + 1, generate) for n in range(GENERATED)],
        "written": [
            (each.name, seed, each.level, lambda *_, written=each: written)
            for each in standard().adventures.all()
            for seed in tries
        ],
        "files": [
            (file.name, seed + place * len(tries), place % 9 + 1, partial(read_one_page, content))
            for place, file in enumerate(files)
            for content in [file.read_bytes()]
            for seed in tries
        ],
    }
    return [
        (f"finished_{kind}", sum(_finished(*case) for case in cases), len(cases))
        for kind, cases in kinds.items()
        if cases
    ]
