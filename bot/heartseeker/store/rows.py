"""A campaign as JSON rows. Comparing two sets of rows gives both the writes and the undo record."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

import msgspec
from pydantic import BaseModel, TypeAdapter

from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.creatures import Character

Rows = dict[str, bytes]
Changes = dict[str, bytes | None]
"""Rows by key; None is a row that is not there."""

LEDGER = "ledger"
DUNGEONS = "dungeons"
NEVER_UNDONE = (LEDGER, "cast")
ROWS_WITH_EVENTS = ("prompts",)
_CHARACTER = "character:"

_SINGLE_ROWS: dict[str, Any] = {
    each.name: each.type for each in fields(Campaign) if each.name != "characters"
}


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    """Built on first use, so that start-up does not wait for them all."""
    return TypeAdapter(_SINGLE_ROWS.get(key, Character))


@cache
def _writer(key: str) -> Callable[[Any], bytes]:
    """Every action writes every row, and msgspec takes half of pydantic's time.

    It would leave out the kind of an event, though, so a row that holds events needs pydantic.
    """
    if key in ROWS_WITH_EVENTS:
        return _adapter(key).serializer.to_json
    return msgspec.json.Encoder(enc_hook=_content_as_json).encode


def _content_as_json(content: BaseModel) -> msgspec.Raw:
    return msgspec.Raw(content.model_dump_json())


def dump(campaign: Campaign, unchanged: Rows | None = None) -> Rows:
    """The rows in `unchanged` are taken as they are."""
    rows = dict(unchanged or ())
    for key in _SINGLE_ROWS:
        if (value := getattr(campaign, key)) and key not in rows:
            rows[key] = _writer(key)(value)
    write_hero = _writer(_CHARACTER)
    for hero in campaign.characters.values():
        rows[character_key(hero.id)] = write_hero(hero)
    return rows


def load(rows: Rows) -> Campaign:
    singles = {key: _adapter(key).validate_json(rows[key]) for key in _SINGLE_ROWS if key in rows}
    heroes = [load_character(row) for key, row in rows.items() if key not in singles]
    return Campaign(characters={h.id: h for h in sorted(heroes, key=lambda h: h.id)}, **singles)


def character_key(character: int) -> str:
    return f"{_CHARACTER}{character}"


def load_character(row: bytes) -> Character:
    hero: Character = _adapter(_CHARACTER).validate_json(row)
    return hero


def differences(old: Rows, new: Rows) -> Changes:
    if old == new:
        return {}
    changes: Changes = {key: row for key, row in new.items() if old.get(key) != row}
    return changes | dict.fromkeys(old.keys() - new.keys())


def apply(rows: Rows, changes: Changes) -> None:
    for key, row in changes.items():
        if row is None:
            rows.pop(key, None)
        else:
            rows[key] = row
