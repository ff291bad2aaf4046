"""Events as sentences, from the phrase book. `docs/architecture.md` shows how to write one."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from operator import attrgetter
from string import Formatter
from typing import Any, Literal, get_args, get_origin, get_type_hints

from heartseeker.content.catalogue import read_data
from heartseeker.lists import counted
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.fields import FieldType, field_types
from heartseeker.rules.events.kinds import KINDS
from heartseeker.rules.state.events import Viewer
from heartseeker_cogs.ui.paragraphs import CARRIES_ON, paragraphs
from heartseeker_cogs.ui.styles import STYLES, Style
from heartseeker_cogs.ui.text import cut_short

Fill = Callable[[Event, int], str]
"""Takes an event, and the length to cut each of its texts to, or 0."""
Wordings = Mapping[str, Mapping[str, str]]
"""For some fields, the words for each value that the field can have."""
_Piece = str | Fill


class PhraseError(Exception):
    """The phrase book and the kinds of event do not agree."""


@cache
def phrase_book() -> dict[str, Fill]:
    """Called at start-up, so that a mistake stops the bot then and not in the middle of play."""
    written: dict[str, Any] = {}
    for file in files("heartseeker_data").joinpath("phrases").iterdir():
        more = read_data(f"phrases/{file.name.removesuffix('.toml')}")
        if twice := more.keys() & written.keys():
            raise PhraseError(f"These have two phrases: {', '.join(sorted(twice))}")
        written |= more
    if lone := written.keys() ^ KINDS.keys():
        raise PhraseError(f"These lack a phrase or a class: {', '.join(sorted(lone))}")
    return {fact: read_phrase(KINDS[fact], phrase) for fact, phrase in written.items()}


def read_phrase(kind: type[Event], phrase: str | Mapping[str, Any]) -> Fill:
    wordings: dict[str, Any] = {"says": phrase} if isinstance(phrase, str) else dict(phrase)
    owner: type = kind
    try:
        says = wordings.pop("says")
        if unknown := wordings.keys() - field_types(owner).keys():
            raise KeyError(min(unknown))
        return _template(field_types(owner), says, wordings)
    except KeyError as error:
        raise PhraseError(f"{kind.fact}: there is no {error}") from None
    except ValueError as error:
        raise PhraseError(f"{kind.fact}: {error}") from None


def _template(types: Mapping[str, FieldType], text: str, wordings: Wordings) -> Fill:
    pieces: list[_Piece] = []
    for place, part in enumerate(re.split(r"\[\[(.*?)\]\]", text, flags=re.DOTALL)):
        in_brackets = bool(place % 2)
        clause: list[_Piece] = []
        for words, path, style, _ in Formatter().parse(part):
            clause += [words] if words else []
            clause += [_field(types, path, style or "", wordings, in_brackets)] if path else []
        pieces += [_optional(clause)] if in_brackets else clause

    def fill(event: Event, most: int) -> str:
        said = ""
        for piece in pieces:
            said += piece if isinstance(piece, str) else piece(event, most)
        return said

    return fill


def _optional(clause: list[_Piece]) -> Fill:
    """It is left out if any of its fields is empty."""

    def fill(event: Event, most: int) -> str:
        said = ""
        for piece in clause:
            if not (words := piece if isinstance(piece, str) else piece(event, most)):
                return ""
            said += words
        return said

    return fill


def _field(
    types: Mapping[str, FieldType], path: str, style: str, wordings: Wordings, in_brackets: bool
) -> Fill:
    name, _, part = path.partition(".")
    single, is_many, is_optional = types[name]
    if is_optional and not in_brackets and "none" not in wordings.get(path, ()):
        raise ValueError(f"{name} may be None, so it belongs in [[double brackets]]")
    if path in wordings:
        return _worded(types, name, wordings)
    show, separator, finish, shorten = _style(
        get_type_hints(single, include_extras=True)[part] if part else single, style, path
    )

    def fill(event: Event, most: int) -> str:
        held = getattr(event, name)
        if in_brackets and not held:
            return ""
        if is_many:
            text = separator.join(map(show, map(attrgetter(part), held) if part else held))
        else:
            text = show(getattr(held, part) if part else held)
        if most and shorten:
            return shorten(text, most)
        return finish(cut_short(text, most) if most else text)

    return fill


def _style(single: object, style: str, path: str) -> Style:
    if found := STYLES.get((single, style)):
        return found
    if single is int and style.startswith("#"):
        return Style(lambda number: counted(number, style[1:]), finish=str)
    if get_origin(single) is Literal and not style:
        return Style()
    raise ValueError(f"{{{path}{style and ':'}{style}}} needs a wording, or a style in STYLES")


def _worded(types: Mapping[str, FieldType], name: str, wordings: Wordings) -> Fill:
    """Inside its own wordings, a field stands for its value."""
    field, own = types[name], wordings[name]
    keys: dict[object, str]
    if is_by_value := get_origin(field.single) is Literal and not field.is_many:
        keys = {value: str(value) for value in get_args(field.single)}
        keys |= {None: "none"} if field.is_optional and "none" in own else {}
    elif field.single is bool:
        keys = {True: "true", False: "false"}
    else:
        keys = {True: "some", False: "none"}
    if own.keys() != set(keys.values()):
        raise ValueError(f"{name} needs a wording for each of: {', '.join(keys.values())}")
    others = {other: words for other, words in wordings.items() if other != name}
    known = {**types, name: field._replace(is_optional=False)}
    fills = {
        value: _template(types if key == "none" else known, own[key], others)
        for value, key in keys.items()
    }

    def fill(event: Event, most: int) -> str:
        held = getattr(event, name)
        chosen = fills.get(held if is_by_value else bool(held))
        return chosen(event, most) if chosen else ""

    return fill


def sentence(event: Event, most: int = 0) -> str:
    """With `most`, each text in it is put on one line and cut to that length."""
    return phrase_book()[event.fact](event, most).removeprefix(CARRIES_ON)


def story(events: Iterable[Event], viewer: Viewer) -> list[str]:
    """What this viewer may know of these events, a paragraph each."""
    book = phrase_book()
    return paragraphs(viewer.sees(events), lambda event: book[event.fact](event, 0))
