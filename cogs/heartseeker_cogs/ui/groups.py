"""Naming several creatures in few words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from heartseeker.content.catalogue import standard
from heartseeker.names import fold
from heartseeker.plurals import plural
from heartseeker.rules.events.values import Counted

_NUMBERED = re.compile(r"(.+) (\d{1,6})")
_NUMBER_WORDS = dict(
    enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine"], 2)
)


def with_and(words: Iterable[str]) -> str:
    *rest, last = [*words] or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def without_number(name: str) -> str:
    return found[1] if (found := _NUMBERED.fullmatch(name)) else name


def how_many(kind: Counted) -> str:
    """`an ogre`, `three goblins`. A name that the bestiary lacks may be somebody's own."""
    is_common = kind.name.islower() or fold(kind.name) in standard().monsters.known
    name = kind.name.lower() if is_common else kind.name
    if kind.number > 1:
        return f"{_NUMBER_WORDS.get(kind.number, f'{kind.number:,}')} {plural(name)}"
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}" if is_common else name


def names_together(names: Iterable[str]) -> str:
    """`Goblins 1–3, 7 and Ogre`."""
    numbers: dict[str, list[int]] = defaultdict(list)
    for name in dict.fromkeys(names):
        found = _NUMBERED.fullmatch(name)
        if found and found[2][0] != "0":
            numbers[found[1]].append(int(found[2]))
        else:
            numbers[name].append(0)
    return with_and(part for kind, each in numbers.items() for part in _of_a_kind(kind, each))


def _of_a_kind(kind: str, numbers: list[int]) -> list[str]:
    parts = [kind] if 0 in numbers else []
    numbered = sorted(filter(None, numbers))
    spans = []
    for _, pairs in groupby(enumerate(numbered), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        spans += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    if spans:
        spans[0] = f"{plural(kind) if len(numbered) > 1 else kind} {spans[0]}"
    return parts + spans
