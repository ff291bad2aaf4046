"""From a loosely typed topic to the pages that it could mean."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from heartseeker.names import HINT_MARK, bare, fold, matches
from heartseeker.refusal import Refusal, quoted, require_short
from heartseeker.rules.book.pages import Page

MOST_TOPIC_LENGTH = 200

_FILLER = (
    "a about am an and are at be by can do does for from get happen happens how i if in is it many "
    "me mean means much my of on or rule rules ruling should the to we what whats when where which "
    "who why with work works"
)
_IDLE_WORDS = frozenset(_FILLER.split())
_ENDING = re.compile(r"(?<=\w{3})(?:ing|e[sd]?|(?<!s)s)$")


class Finding(NamedTuple):
    """If it is not `sure`, the pages are only candidates, the likeliest first."""

    pages: list[Page]
    sure: bool


def find(typed: str, book: list[Page]) -> Finding:
    require_short(typed, "topic", MOST_TOPIC_LENGTH)
    topic = typed.partition(HINT_MARK)[0]
    wanted = _stems(topic)
    named = [(name, page) for page in book for name in (page.name, *page.also)]
    exact = [page for page in book if fold(page.name) == fold(topic)]
    exact = exact or [page for name, page in named if fold(name) == bare(topic)]
    if exact := exact or [page for name, page in named if wanted and _stems(name) == wanted]:
        return Finding(_once_each(exact), sure=True)

    close = _once_each(
        [page for _, page in matches(topic, named)]
        or _misspelt(" ".join(_words(topic)), named)
        or _named_within(wanted, named)
    )
    if close:
        return Finding(close, sure=len(close) == 1)
    sharing = [page for name, page in named if set(_stems(name)) & set(wanted)]
    if related := _once_each(_mentioning(set(wanted), book) + sharing):
        return Finding(related, sure=False)
    raise Refusal(
        f"I found nothing about {quoted(typed)}. "
        "Try a word such as attacks, magic, thief or settlements. /help lists the commands."
    )


def _misspelt(topic: str, named: list[tuple[str, Page]]) -> list[Page]:
    from rapidfuzz import fuzz, process

    names = [name for name, _ in named]
    alike = process.extract(topic, names, scorer=fuzz.ratio, processor=fold, score_cutoff=80)
    return [named[place][1] for _, _, place in alike]


def _named_within(wanted: tuple[str, ...], named: list[tuple[str, Page]]) -> list[Page]:
    """The pages whose whole name is in the question, in the question's order.

    A name that is part of a longer one there gives way to it, as `roll` does to `roll under`.
    """
    inside = [
        (wanted.index(words[0]), -len(words), place)
        for place, (name, _) in enumerate(named)
        if (words := _stems(name)) and set(words) <= set(wanted)
    ]
    names = [set(_stems(named[place][0])) for _, _, place in inside]
    longest = (
        each
        for each, name in zip(inside, names, strict=True)
        if not any(name < other for other in names)
    )
    return [named[place][1] for _, _, place in sorted(longest)]


def _mentioning(wanted: set[str], book: list[Page]) -> list[Page]:
    shared = Counter[int]()
    for place, page in enumerate(book):
        if page.source != "pack":  # a pack may be a megabyte of text
            shared[place] = len(wanted & set(_stems(" ".join(page.lines + page.rulings))))
    return [book[place] for place, count in shared.most_common() if 2 * count > len(wanted)]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(text)) if word not in _IDLE_WORDS]


@lru_cache(maxsize=65536)
def _stems(text: str) -> tuple[str, ...]:
    """Rough, but alike for `save`, `saves` and `saving`."""
    return tuple(_ENDING.sub("", word) for word in _words(text))


def _once_each(pages: list[Page]) -> list[Page]:
    return list({id(page): page for page in pages}.values())
