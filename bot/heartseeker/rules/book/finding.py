"""From a loosely typed topic to the pages that it could mean."""

import re
from collections import Counter
from typing import NamedTuple

from heartseeker.names import HINT_MARK, fold, matches, resembling
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.book.pages import Page

MOST_TOPIC_LENGTH = 200

_FILLER = (
    "a about am an and are at be by can do does for from get happen happens how i if in is it many "
    "me much my of on or rule rules ruling the to we what whats when where who why with work works"
)
_IDLE_WORDS = frozenset(_FILLER.split())


class Finding(NamedTuple):
    """If it is not `sure`, the pages are only candidates, the likeliest first."""

    pages: list[Page]
    sure: bool


def find(typed: str, book: list[Page]) -> Finding:
    if len(typed) > MOST_TOPIC_LENGTH:
        raise Refusal(f"That topic is too long; the limit is {MOST_TOPIC_LENGTH} characters.")
    topic = typed.partition(HINT_MARK)[0]
    wanted = _stems(topic)
    named = [(name, page) for page in book for name in (page.name, *page.also)]
    exact = [page for page in book if fold(page.name) == fold(topic)]
    if exact := exact or [page for name, page in named if wanted and _stems(name) == wanted]:
        return Finding(_once_each(exact), sure=True)

    close = _once_each([page for _, page in matches(topic, named)])
    close = close or _sharing_words(set(wanted), named)
    if not close:
        spellings = resembling(" ".join(_words(topic)), [name for name, _ in named], 5)
        close = [page for spelling in spellings for name, page in named if name == spelling]
        close = _once_each(close + _mentioning(set(wanted), book))
    if not close:
        raise Refusal(
            f"I found nothing about {quoted(typed)}. "
            "Try a word such as attacks, magic, morale, thief or settlements."
        )
    return Finding(close, sure=len(close) == 1)


def _sharing_words(wanted: set[str], named: list[tuple[str, Page]]) -> list[Page]:
    """First the pages whose whole name is in the question, and the longer names before the rest."""
    scored = [
        ((words <= wanted, len(words & wanted)), page)
        for name, page in named
        if (words := set(_stems(name))) & wanted
    ]
    return _once_each([page for _, page in sorted(scored, key=lambda each: each[0], reverse=True)])


def _mentioning(wanted: set[str], book: list[Page]) -> list[Page]:
    shared = Counter[int]()
    for place, page in enumerate(book):
        if page.source != "pack":  # a pack may be a megabyte of text
            shared[place] = len(wanted & set(_stems(" ".join(page.lines + page.rulings))))
    return [book[place] for place, count in shared.most_common() if 2 * count > len(wanted)]


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(text)) if word not in _IDLE_WORDS]


def _stems(text: str) -> list[str]:
    """Rough, but alike for `save`, `saves` and `saving`."""
    return [re.sub(r"(?<=\w{3})(?:ing|e[sd]?|(?<!s)s)$", "", word) for word in _words(text)]


def _once_each(pages: list[Page]) -> list[Page]:
    return list({id(page): page for page in pages}.values())
