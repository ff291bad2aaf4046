"""Going through the values in an event by their types, whatever its kind."""

from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, Union, get_args, get_origin

from heartseeker.rules.events.base import Event
from heartseeker.rules.events.values import Who, Words

E = TypeVar("E", bound=Event)
Rewrite = Callable[[Any, object], object]
"""Takes a value and its declared type, and gives the value to put in its place."""


class FieldType(NamedTuple):
    """`tuple[Who, ...]` and `Who | None` both have `Who` as their `single`."""

    single: Any
    is_many: bool
    is_optional: bool


@cache
def field_types(owner: type[Any]) -> dict[str, FieldType]:
    """Of a kind of event, without its pings and audience, or of a named tuple inside one."""
    if issubclass(owner, Event):
        declared = {each.name: each.type for each in fields(owner) if not each.kw_only}
    else:
        declared = owner.__annotations__
    return {name: _taken_apart(hint) for name, hint in declared.items()}


def _taken_apart(hint: Any) -> FieldType:
    parts = get_args(hint)
    if get_origin(hint) in (Union, UnionType) and parts[1:] == (NoneType,):
        return _taken_apart(parts[0])._replace(is_optional=True)
    is_many = get_origin(hint) is tuple
    return FieldType(parts[0] if is_many else hint, is_many, is_optional=False)


def typed_values(holder: Any) -> Iterator[tuple[str, Any, object]]:
    """Each single value, between the name of its field and its declared type."""
    for name, (single, is_many, _) in field_types(holder.__class__).items():
        held = getattr(holder, name)
        for value in () if held is None else held if is_many else (held,):
            if _has_parts(value):
                yield from ((name, part, hint) for _, part, hint in typed_values(value))
            else:
                yield name, value, single


def words_in(event: Event) -> str:
    """What somebody wrote in it, if anything."""
    return " ".join(value for _, value, hint in typed_values(event) if hint is Words)


def rewritten(event: E, rewrite: Rewrite) -> E:
    return replace(event, **_rewritten_fields(event, rewrite))


def _rewritten_fields(holder: Any, rewrite: Rewrite) -> dict[str, Any]:
    def one(value: Any, hint: object) -> object:
        if _has_parts(value):
            return value._replace(**_rewritten_fields(value, rewrite))
        return rewrite(value, hint)

    return {
        name: tuple(one(each, single) for each in held) if is_many else one(held, single)
        for name, (single, is_many, _) in field_types(holder.__class__).items()
        if (held := getattr(holder, name)) is not None
    }


def _has_parts(value: object) -> bool:
    return isinstance(value, tuple) and not isinstance(value, Who)
