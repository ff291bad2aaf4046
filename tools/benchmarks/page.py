"""The table of figures in docs/speed.md, with new numbers. The page holds the words and targets."""

import operator
import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "speed.md"
MISSED = ": **missed**"
_ROW = re.compile(r"^\| `([\w-]+)` \| ([^|]+) \|(?:[^|]*\|){3}([^|]*)\|$", re.MULTILINE)
_TARGET = re.compile(r"(at least|at most|under) ([\d,.]+)( [\w ]+)?")
_MEETS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


def table_of(figures, page):
    """A row for each figure that the page lists, in its order. Then the rest, as plain lines."""
    unlisted = {name: pair for name, *pair in figures}
    yield "| Figure | What | Ours | Baseline | Ratio | Target |\n|---|---|--:|--:|--:|---|"
    for name, what, target in _ROW.findall(page):
        if name in unlisted:
            yield _row(name, what, *unlisted.pop(name), target.strip().removesuffix(MISSED))
    yield "\nNot on the page, each with its baseline or limit:"
    yield from (f"{name} {_rounded(a)} {_rounded(b)}" for name, (a, b) in unlisted.items())


def _row(name, what, ours, baseline, target):
    """A target with a unit is for our own figure, which then stands alone. Others are ratios."""
    found = _TARGET.fullmatch(target)
    stands_alone = found and found[3]
    numbers = [ours] if stands_alone else [ours, baseline, ours / baseline]
    if found and not _MEETS[found[1]](numbers[-1], float(found[2].replace(",", ""))):
        target += MISSED
    cells = [f"`{name}`", what, *[*map(_rounded, numbers), "", ""][:3], target]
    return f"| {' | '.join(cells)} |".replace("|  ", "| ")


def _rounded(figure):
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
