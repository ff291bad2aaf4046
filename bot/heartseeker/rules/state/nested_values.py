"""Visiting every value in the state, so that a new field needs no line of its own to be seen."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from pydantic import BaseModel


def values_in(value: object) -> Iterator[object]:
    """The value itself, and all that it holds at any depth, keys included."""
    yield value
    parts: list[object] = []
    if is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value)]
    elif isinstance(value, BaseModel):
        parts = list(vars(value).values())
    elif isinstance(value, dict):
        parts = [*value, *value.values()]
    elif isinstance(value, list | tuple | set | frozenset):
        parts = list(value)
    for part in parts:
        yield from values_in(part)
