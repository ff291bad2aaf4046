"""A campaign as JSON rows. Comparing two sets of rows gives both the writes and the undo record."""

from typing import Any

from pydantic import TypeAdapter

from heartseeker.rules.campaign import Campaign, Fight, Ledger, Stash, Visit, World
from heartseeker.rules.creatures import Character
from heartseeker.rules.events import Event
from heartseeker.rules.questions import Prompt

Rows = dict[str, bytes]
Changes = dict[str, bytes | None]
"""Rows by key; None is a row that is not there."""

LEDGER = "ledger"
_CHARACTER = "character:"

EVENTS = TypeAdapter(list[Event])
CHANGES = TypeAdapter(Changes)
_CHARACTERS = TypeAdapter(Character)
_SINGLE_ROWS: dict[str, TypeAdapter[Any]] = {
    LEDGER: TypeAdapter(Ledger),
    "world": TypeAdapter(World),
    "stash": TypeAdapter(Stash),
    "prompts": TypeAdapter(list[Prompt]),
    "fight": TypeAdapter(Fight),
    "visit": TypeAdapter(Visit),
}


def dump(campaign: Campaign) -> Rows:
    rows = {
        key: adapter.dump_json(value)
        for key, adapter in _SINGLE_ROWS.items()
        if (value := getattr(campaign, key))
    }
    for hero in campaign.characters.values():
        rows[f"{_CHARACTER}{hero.id}"] = _CHARACTERS.dump_json(hero)
    return rows


def load(rows: Rows) -> Campaign:
    singles = {
        key: row.validate_json(rows[key]) for key, row in _SINGLE_ROWS.items() if key in rows
    }
    heroes = [_CHARACTERS.validate_json(row) for key, row in rows.items() if key not in singles]
    return Campaign(characters={h.id: h for h in sorted(heroes, key=lambda h: h.id)}, **singles)


def differences(old: Rows, new: Rows) -> Changes:
    changes: Changes = {key: row for key, row in new.items() if old.get(key) != row}
    return changes | dict.fromkeys(old.keys() - new.keys())


def apply(rows: Rows, changes: Changes) -> Rows:
    return {key: row for key, row in (rows | changes).items() if row is not None}
