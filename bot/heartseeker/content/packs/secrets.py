"""What a file keeps from the players when its author has not said."""

import re
from typing import Any, TypeVar

from heartseeker.content.catalogue import Pack
from heartseeker.content.entries import Item, MonsterKind
from heartseeker.content.words import MOST_SECRET_LENGTH, Hideable

H = TypeVar("H", bound=Hideable)
_CURSE = re.compile(r"^\W*cursed\b|^\W*curse:|\b(?:is|are|'s|secretly|but) cursed\b", re.I)
_SENTENCE_START = re.compile(r"(?<=[.!?\n])(?=\s*[A-Z*_])")


def with_secrets_kept(pack: Pack, hidden: bool | None) -> Pack:
    """`hidden`, if it is given, holds for every monster, item and spell."""
    kinds = ("monster", "item", "spell")
    kept = {kind: tuple(_kept(each, hidden) for each in getattr(pack, kind)) for kind in kinds}
    return pack.model_copy(update=kept)


def _kept(entry: H, hidden: bool | None) -> H:
    changes: dict[str, Any] = _curse_moved(entry) if isinstance(entry, Item) else {}
    if hidden is not None:
        changes["hidden"] = hidden
    elif "hidden" not in entry.model_fields_set and _must_be_found(entry):
        changes["hidden"] = True
    return entry.model_copy(update=changes) if changes else entry


def _must_be_found(entry: Hideable) -> bool:
    if isinstance(entry, Item):
        return entry.grade in ("arcane", "treasure")
    return isinstance(entry, MonsterKind)


def _curse_moved(item: Item) -> dict[str, str]:
    """From the sentence that says it is cursed, its text is a secret, unless it has one."""
    if item.secret or "curse" not in item.text.lower():
        return {}
    sentences = _SENTENCE_START.split(item.text)
    for place, sentence in enumerate(sentences):
        if _CURSE.search(sentence):
            told, secret = "".join(sentences[:place]), "".join(sentences[place:])
            return {"text": told.strip(), "secret": secret.strip()[:MOST_SECRET_LENGTH]}
    return {}
