"""Whether a task in a player's own words is one at which they are gifted."""

import re
from functools import cache
from itertools import takewhile

from heartseeker.content.catalogue import read_data
from heartseeker.names import fold

_ABOUT_SOMEBODY_ELSE = frozenset(["notice", "spot", "hear", "stop", "prevent", "resist"])
"""Whatever follows one of these is not the character's own deed, as in `hear them sneaking`."""


def other_wordings(gift: str) -> list[str]:
    return _wordings().get(fold(gift), [])


def is_a_case_of(task: str, gift: str) -> bool:
    """`sneaking past the guard` is a case of `move silently`."""
    words = re.findall(r"\w+", fold(task))
    if fold(gift) in _wordings():  # a pack may well give advantage to spot or to resist
        words = list(takewhile(lambda word: word not in _ABOUT_SOMEBODY_ELSE, words))
    return any(_fits(wording, " ".join(words)) for wording in (gift, *other_wordings(gift)))


def _fits(wording: str, task: str) -> bool:
    words = [word for word in re.findall(r"\w+", fold(wording)) if word != "a"]
    return bool(words) and all(re.search(_with_any_ending(word), task) for word in words)


def _with_any_ending(word: str) -> str:
    stem = word.removesuffix("e") or word
    plural = "es" if word.endswith(("s", "x", "ch", "sh")) else "s"
    return rf"\b(?:{word}(?:{plural}|ly)?|(?:{stem}|{word}{word[-1]})(?:ed|ing))\b"


@cache
def _wordings() -> dict[str, list[str]]:
    return read_data("tasks")
