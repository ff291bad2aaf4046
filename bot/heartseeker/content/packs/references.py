"""What no single field shows: names that lead nowhere, and entries that could not be played."""

from collections.abc import Iterator
from typing import Any

from heartseeker.content.adventures import Dungeon
from heartseeker.content.catalogue import Pack, Shelf, standard
from heartseeker.content.dungeons.checks import faults
from heartseeker.content.effects import Linger, Power
from heartseeker.content.entries import Item, MonsterKind, Spell
from heartseeker.content.packs.problems import MOST_LISTED, Problem, no_such
from heartseeker.content.settlements import Ambush, Chase, Recruit, SettlementEvent
from heartseeker.content.stat_lines.groups import read_groups
from heartseeker.content.steps import Attack, Find, Join
from heartseeker.content.tables import RandomTable
from heartseeker.content.words import Entry
from heartseeker.lists import LIST_SEPARATOR
from heartseeker.names import fold
from heartseeker.refusal import Refusal

_MODELS: dict[str, type[Entry]] = {
    "monster": MonsterKind,
    "item": Item,
    "spell": Spell,
    "event": SettlementEvent,
    "adventure": Dungeon,
    "table": RandomTable,
}

Location = tuple[str | int, ...]


def broken_references(tables: dict[str, Any], found: list[Problem]) -> Iterator[Problem]:
    """Checks each entry that is sound in itself. A pack may name its own entries and the game's."""
    game = standard()
    known = {
        "monster": set(game.monsters.known),
        "item": set(game.items.known),
        "spell": set(game.spells.known),
        "settlement": set(game.settlements.known),
    }
    faulty = {problem.place[:2] for problem in found}
    sound: list[tuple[Location, Entry]] = []
    for kind in Pack.model_fields:
        own: set[str] = set()
        for number, row in enumerate(tables.get(kind, []) if (kind,) not in faulty else []):
            if isinstance(row, dict) and isinstance(name := row.get("name"), str):
                if fold(name) in own:
                    yield Problem((kind, number, "name"), f"an earlier {kind} has that name")
                own.add(fold(name))
            if (kind, number) not in faulty:
                sound.append(((kind, number), _MODELS[kind].model_validate(row)))
        known.setdefault(kind, set()).update(own)

    # Only their names matter here, so a monster with a fault of its own still counts.
    unchecked = (game.monsters["goblin"].model_copy(update={"name": n}) for n in known["monster"])
    monsters = Shelf("monster", [*unchecked, *game.monsters.all()])
    missing = 0
    for place, entry in sound:
        yield from (Problem((*place, *keys), fault) for keys, fault in misfits(entry))
        for keys, kind, key in _references(entry):
            if key not in known[kind]:
                missing += 1
                similar = known[kind] if missing <= MOST_LISTED else ()
                yield Problem((*place, *keys), no_such(kind, key, similar))
        if isinstance(entry, SettlementEvent) and missing <= MOST_LISTED:
            for keys, fault in _unreadable_fights(entry, monsters):
                missing += 1
                yield Problem((*place, *keys), fault)
        if isinstance(entry, Dungeon) and missing <= MOST_LISTED:
            for keys, fault in faults(entry, monsters, known["item"]):
                missing += 1
                yield Problem((*place, *keys), fault)


def _references(entry: Entry) -> Iterator[tuple[Location, str, str]]:
    """Where an entry names another, of what kind, and its key."""
    if isinstance(entry, Item):
        if entry.weapon and entry.weapon.ammunition is not None:
            yield ("weapon", "ammunition"), "item", entry.weapon.ammunition
        if entry.casts is not None:
            yield ("casts",), "spell", entry.casts
    elif isinstance(entry, SettlementEvent):
        yield ("settlement",), "settlement", entry.settlement
        for stage in ("arrival", "after", "leaving"):
            for number, step in enumerate(getattr(entry, stage)):
                for field, key in _monsters_in(step):
                    yield (stage, number, field), "monster", key
                for key in step.items if isinstance(step, Find) else ():
                    yield (stage, number, "items"), "item", key


def _unreadable_fights(
    event: SettlementEvent, monsters: Shelf[MonsterKind]
) -> Iterator[tuple[Location, str]]:
    for stage in ("arrival", "after", "leaving"):
        for number, step in enumerate(getattr(event, stage)):
            for line in step.monsters if isinstance(step, Attack) else ():
                try:
                    read_groups(line, monsters)
                except Refusal as refusal:
                    yield (stage, number, "monsters"), str(refusal)


def _monsters_in(step: object) -> list[tuple[str, str]]:
    match step:
        case Recruit():
            return [("followers", key) for key in step.followers]
        case Ambush():
            return [("monsters", key) for key in step.monsters]
        case Join():
            return [("monster", step.monster)]
        case Chase():
            return [("horde", step.horde), ("leader", step.leader)]
    return []


def misfits(entry: Entry) -> Iterator[tuple[Location, str]]:
    breaks_a_list = entry.name[0].isdecimal() or LIST_SEPARATOR.search(entry.name)
    if isinstance(entry, MonsterKind | Spell) and breaks_a_list:
        yield (
            ("name",),
            "it is typed in lists, so it cannot open with a digit, or hold “and” , ; & +",
        )
    if isinstance(entry, Item):
        if entry.weapon and entry.armour:
            yield ("armour",), "an item is a weapon or armour, not both"
        if entry.use and entry.casts:
            yield ("casts",), "an item has a use or casts a spell, not both"
        if entry.weapon and entry.weapon.thrown and not entry.weapon.range:
            yield ("weapon", "range"), "a thrown weapon needs a range"
        if entry.use and _lacks_target(entry.use):
            yield ("use", "target"), "these effects need a target: 'enemy' or 'ally'"
    elif isinstance(entry, Spell):
        if _lacks_target(entry):
            yield ("target",), "these effects need a target: 'enemy' or 'ally'"
        usual = standard().spells.known.get(entry.key, entry)
        if (entry.magic, entry.at_will) != (usual.magic, usual.at_will):
            yield (), f"it replaces the game's own {usual.magic}, so keep its magic and at_will"


def _lacks_target(power: Power) -> bool:
    return power.target == "none" and not all(isinstance(e, Linger) for e in power.effects)
