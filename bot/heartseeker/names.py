"""Finding a thing by its name, as people type names on phones."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar

from heartseeker.refusal import Refusal, quoted, require_short

HINT_MARK = " · "
"""Parts a name from its hint in autocomplete. Phones sometimes send both back."""

_MOST_CANDIDATES = 8
_MOST_WORTH_NAMING = 500
_MOST_COMPARED_CLOSELY = 1000
_PLAIN_WORDS = re.compile("[A-Za-z0-9]+(?: [A-Za-z0-9]+)*")
_ACCENTS = re.compile("[\u0300-\u036f]")
_PUNCTUATION = str.maketrans({**dict.fromkeys("'‘’‛ʼ`´\"“”"), **dict.fromkeys("-‐–—_", " ")})
_SENTENCE_ENDS = ".,;:!?。、 "
_KINDS_OF_MATCH: tuple[Callable[[str, str], bool], ...] = (
    str.__eq__,
    lambda name, wanted: name.replace(" ", "") == wanted.replace(" ", ""),
    str.startswith,
    lambda name, wanted: f" {wanted}" in name,
)


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T")
N = TypeVar("N", bound=Named)
S = TypeVar("S", bound=str)


@lru_cache(maxsize=65536)  # room for every name in the largest packs
def fold(name: str) -> str:
    """A name without its case, accents, quotes or stray spaces. Content is keyed by this."""
    if _PLAIN_WORDS.fullmatch(name):  # as most are, and it saves loading a pack much time
        return name.lower()
    letters = unicodedata.normalize("NFKD", name.translate(_PUNCTUATION)).casefold()
    return " ".join(_ACCENTS.sub("", letters).split())


def bare(typed: str) -> str:
    """A typed name, folded, without its hint or the full stop that a phone puts after it."""
    return fold(typed.partition(HINT_MARK)[0]).rstrip(_SENTENCE_ENDS)


def matches(typed: str, named: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
    """The best kind of match that there is: exact, else by prefix, else by a later word.

    In each kind, a match with the punctuation that was typed comes before one without.
    """
    spellings = dict.fromkeys(filter(None, [fold(typed.partition(HINT_MARK)[0]), bare(typed)]))
    letters = _letters_of(typed)
    folded = [(name, pair) for pair in named if letters in (name := fold(pair[0])).replace(" ", "")]
    for fits in _KINDS_OF_MATCH:
        for wanted in spellings:
            if found := [pair for name, pair in folded if fits(name, wanted)]:
                return found
    return []


def pick_from(typed: str, named: Sequence[tuple[str, T]], what: str) -> T:
    """The one thing that `typed` names. An unclear name is refused with the candidates."""
    found = matches(typed, named)
    if len(found) == 1:
        return found[0][1]
    if found:
        raise Refusal(f"{quoted(typed)} could be {_either([n for n, _ in found])}. Which one?")
    raise no_such(what, typed, [name for name, _ in named])


def no_such(what: str, typed: str, names: Sequence[str]) -> Refusal:
    close = resembling(typed, names, 3)
    if close:
        hint = f" Did you mean {_either(close)}?"
    else:
        hint = f" Try {_either(names)}." if 0 < len(names) <= _MOST_WORTH_NAMING else ""
    return Refusal(f"There is no {what} called {quoted(typed)}.{hint}")


def pick(typed: str, things: Iterable[N], what: str) -> N:
    return pick_from(typed, [(thing.name, thing) for thing in things], what)


def pick_word(typed: str, words: Iterable[S], what: str) -> S:
    return pick_from(typed, [(word, word) for word in words], what)


def resembling(typed: str, names: Sequence[str], most: int) -> list[str]:
    from rapidfuzz import process  # only a misspelling needs it, so start-up does not pay

    if len(names) > _MOST_COMPARED_CLOSELY:
        names = [names[place] for place in _roughly_closest(typed, list(map(fold, names)))]
    found = process.extract(typed[:100], names, processor=fold, limit=most, score_cutoff=70)
    return [name for name, _, _ in found]


def shortlist(typed: str, by_folded_name: Mapping[str, T]) -> list[T]:
    """Leaves out, from very many things, most of those that `typed` cannot mean."""
    if len(by_folded_name) <= _MOST_COMPARED_CLOSELY or not (letters := _letters_of(typed)):
        return list(by_folded_name.values())
    names = list(by_folded_name)
    kept = {place for place, name in enumerate(names) if letters in name.replace(" ", "")}
    if len(kept) < _MOST_COMPARED_CLOSELY:
        kept.update(_roughly_closest(typed, names))
    return [by_folded_name[names[place]] for place in sorted(kept)]


def _letters_of(typed: str) -> str:
    """Every kind of match holds these, and few names do."""
    return bare(typed).replace(" ", "")


def _roughly_closest(typed: str, folded: list[str]) -> list[int]:
    from rapidfuzz import fuzz, process

    most = _MOST_COMPARED_CLOSELY
    found = process.extract(fold(typed[:100]), folded, scorer=fuzz.ratio, limit=most)
    return [place for _, _, place in found]


def tidy_name(typed: str, what: str, most: int) -> str:
    """A new name, on one line and within its limit."""
    name = " ".join(typed.split())
    if not any(map(_is_visible, fold(name))):
        raise Refusal(f"The {what} is empty. Type at least one letter.")
    require_short(name, what, most)
    if HINT_MARK in name:
        raise Refusal(f"The {what} cannot hold “{HINT_MARK.strip()}” between spaces.")
    return name


def _is_visible(letter: str) -> bool:
    return letter.isprintable() and unicodedata.category(letter)[0] != "M"


def _either(names: Sequence[str]) -> str:
    if len(names) > _MOST_CANDIDATES:
        return f"{', '.join(names[:_MOST_CANDIDATES])} or {len(names) - _MOST_CANDIDATES} more"
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
