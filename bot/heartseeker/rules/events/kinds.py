"""Every kind of event by its stored name, and how one is written as JSON and read back."""

from collections.abc import Iterable
from functools import cache
from types import ModuleType
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from heartseeker.refusal import quoted
from heartseeker.rules.events import (
    adventures,
    asking,
    campaign,
    characters,
    creatures,
    deeds,
    fight,
    hirelings,
    monsters,
    posts,
    referee,
    rulings,
    steps,
    trade,
    unrefereed,
    visits,
)
from heartseeker.rules.events.base import Event

AREAS = (
    adventures,
    asking,
    campaign,
    characters,
    creatures,
    deeds,
    fight,
    hirelings,
    monsters,
    posts,
    referee,
    rulings,
    steps,
    trade,
    unrefereed,
    visits,
)


def kinds_in(areas: Iterable[ModuleType]) -> dict[str, type[Event]]:
    """A class whose name starts with an underscore only holds fields that several kinds share."""
    kinds: dict[str, type[Event]] = {}
    for area in areas:
        for name, kind in vars(area).items():
            is_event = isinstance(kind, type) and issubclass(kind, Event) and kind is not Event
            if is_event and name[0] != "_" and kinds.setdefault(kind.fact, kind) is not kind:
                raise TypeError(f"Two kinds of event are named {name}.")
    return kinds


KINDS = kinds_in(AREAS)


@cache
def _adapter(fact: str) -> TypeAdapter[Event]:
    """Built on first use, so that start-up does not wait for hundreds of them."""
    return TypeAdapter(KINDS[fact])


def to_stored(event: Event) -> dict[str, Any]:
    stored = _adapter(event.fact).serializer.to_python(event, exclude_defaults=True)
    return {"fact": event.fact, **stored}


def to_json(event: Event) -> bytes:
    """The same as `to_stored`, written in one pass."""
    fields = _adapter(event.fact).serializer.to_json(event, exclude_defaults=True)
    return b'{"fact":"%b"%b%b' % (event.fact.encode(), b"," * (fields != b"{}"), fields[1:])


def from_stored(stored: object) -> Event:
    if not isinstance(stored, dict) or "fact" not in stored:
        raise ValueError("expected an event, with a fact")
    values = dict(stored)
    if (fact := str(values.pop("fact"))) not in KINDS:
        raise ValueError(f"there is no fact {quoted(fact, 30)}")
    event: Event = _adapter(fact).validator.validate_python(values, extra="forbid")
    return event


StoredEvent = Annotated[Event, PlainValidator(from_stored), PlainSerializer(to_stored, Any)]
"""The type of a stored field that holds an event of any kind."""
