"""The values inside the English that version 1 stored in an event's `thing` and `note`.

No text makes these fail, since a journal may have been edited, or had a name forgotten in it.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

Json = dict[str, Any]


class Old(NamedTuple):
    thing: str
    note: str
    words: str
    number: int
    rolls: list[Json]


NO_ROLL = {"sides": 1, "faces": [], "total": 0}

_ABILITIES = ("Physical", "Mental", "Aura")
_ALIGNMENTS = ("neutral", "good", "evil")
_FACES = ("skull", "white shield", "black shield")
_SIDES = ("party", "monsters")
_CONDITIONS = (
    *("asleep", "paralysed", "petrified", "poisoned", "diseased", "cursed", "captured"),
    *("at sea", "dead", "enlisted", "guild member", "royal favour"),
)
_HOUSE_RULES = {
    "A roll equal to the score succeeds": "equal_succeeds",
    "Gaining a level spends the xp": "xp_is_spent",
    "A cleric has a prayer at level 1": "cleric_starts_with_prayer",
    "At 0 hp, save or die": "save_or_die",
    "Maximum hp at level 1": "maximum_first_hp",
}
_SECONDS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_COPPER = {"gp": 100, "sp": 10, "cp": 1}
_NUMBER = r"(?<![\d,])\d[\d,]{0,24}"
_MONEY = rf"{_NUMBER} [gsc]p(?: {_NUMBER} [sc]p){{0,2}}"


def _found(text: str, *words: str) -> str | None:
    return next((word for word in words if word in text), None)


def _one_of(text: str, *words: str) -> str:
    return text if text in words else _found(text, *words) or words[0]


def _number(text: str, unit: str = "") -> int:
    """The first number, or the first that is followed by this unit."""
    found = re.search(f"({_NUMBER}){unit and ' '}{unit}", text)
    return int(found[1].replace(",", "")) if found else 0


def _amount(text: str, units: dict[str, int]) -> int:
    return sum(_number(text, unit) * size for unit, size in units.items())


def _counted(text: str) -> list[Any]:
    """`3 × Goblin` or `Torch ×3`."""
    if found := re.fullmatch(f"({_NUMBER}) × (.+)", text):
        return [found[2], _number(found[1])]
    if found := re.fullmatch(f"(.+) ×({_NUMBER})", text):
        return [found[1], _number(found[2])]
    return [text, 1]


def _list(text: str) -> list[Any]:
    return [_counted(part) for part in text.split(", ") if part]


def _people(text: str) -> list[Any]:
    """They had no ids, and a name may hold a comma, so the list stays in one piece."""
    return [[0, text]] if text else []


def _goods(text: str, items: Callable[[str], list[Any]]) -> Json:
    if money := re.search(f"(?:^|, | and ){_MONEY}$", text):
        rest = text[: money.start()]
        return {"goods": [items(rest) if rest else [], _amount(money[0], _COPPER)]}
    return {"goods": [items(text), 0]}


def _vitals(old: Old) -> Json:
    hp, slash, most = old.note.partition("/")
    word = _one_of(old.note, "unhurt", "hurt", "bloodied", "down")
    return {"vitals": [_number(hp), _number(most)] if slash else word}


def _trial(old: Old) -> Json:
    return {"trial": [_one_of(old.thing, *_ABILITIES), "save" in old.thing, "blind" in old.thing]}


def _check(old: Old) -> Json:
    gift = old.note.rpartition("'s advantage")[0]
    edge = _found(old.note.removeprefix(gift), "cancel", "disadvantage", "advantage")
    return _trial(old) | {"gift": gift, "edge": "cancelled" if edge == "cancel" else edge}


def _sheet(old: Old) -> Json:
    _, level, bloodline, class_name, *_ = *old.thing.split(" ", 3), "", "", ""
    scores = re.findall(r"(Physical|Mental|Aura|Spirit) (\d{1,9})", old.note)
    return {
        "level": _number(level),
        "bloodline": bloodline,
        "class_name": class_name,
        "scores": [[name, int(score)] for name, score in scores],
        "hp": _number(old.note, "hp"),
        "purse": _amount(old.note, _COPPER),
    }


def _tally(old: Old) -> Json:
    counts = (part.rpartition(": ") for part in re.split(r"(?<=\d) · ", old.note))
    return {"tally": [[label, _number(votes)] for label, colon, votes in counts if colon]}


def _plan(old: Old) -> Json:
    verb, _, names = old.note.partition(" ")
    if verb in ("attack", "cast", "use", "move", "flee", "pass"):
        return {"plan": [verb, [names] if names else []]}
    return {"plan": ["describe", []]}


def _queue_dropped(old: Old) -> Json:
    if condition := _found(old.note, *(f"they are {each}." for each in _CONDITIONS)):
        return {"cause": "condition", "condition": condition.removeprefix("they are ")[:-1]}
    cause = {"they were hurt.": "hurt", "they changed their mind.": "changed mind"}.get(old.note)
    return {"cause": cause} if cause else {"cause": "refused", "refusal": old.note}


def _orders(old: Old) -> Json:
    tactics = {"spending": "attack", "cast": "all out", "do nothing": "hold", "flee": "flee"}
    return {"tactic": tactics[_one_of(old.note, *tactics)], "at_once": "at once" in old.note}


def _damage(old: Old) -> Json:
    if found := re.search("(?:, )?(blunt|piercing|slashing) is halved$", old.note):
        return {"gift": old.note[: found.start()], "halved": found[1]}
    return {"gift": old.note}


def _boon(old: Old) -> Json:
    modifiers = re.findall(r"([-+]\d{1,9}) (to hit|damage|AC)", old.note)
    lasts = "turn" if old.note.endswith("turn") else "phase"
    return {"lasts": lasts, "modifiers": [[int(amount), of] for amount, of in modifiers]}


def _field_set(old: Old) -> Json:
    before, _, after = old.note.partition(" to ")
    if old.thing == "money":
        purses = {"old": _amount(before, _COPPER), "new": _amount(after, _COPPER)}
        return {"fact": "purse_set", **purses}
    if old.thing in ("class", "bloodline"):
        return {"fact": "calling_set", "field": old.thing, "old": before, "new": after}
    field = _one_of(old.thing, *_ABILITIES, "Spirit", "hp", "maximum hp", "level", "xp")
    return {"field": field, "old": _number(before), "new": _number(after)}


def _initiative(old: Old) -> Json:
    party, monsters, *_ = *old.rolls, NO_ROLL, NO_ROLL
    return {"party": party, "monsters": monsters, "first": _one_of(old.note, "tie", *_SIDES)}


def _score(old: Old) -> Json:
    score = {"Tens of gp": "purse", "Hit points": "hp"}.get(old.thing)
    return {"score": score or _one_of(old.thing, *_ABILITIES, "Spirit")}


def _reaction(old: Old) -> Json:
    reaction = _found(old.thing, "attack", "hostile", "unsure", "friendly")
    return {"reaction": reaction or "helpful"}


def _tenths(text: str) -> int:
    return 10 if "always" in text else _number(text)


def _item(old: Old) -> Json:
    return {"item": [old.thing, max(old.number, 1)]}


def _each(facts: str, parse: Callable[[Old], Json]) -> dict[str, Callable[[Old], Json]]:
    return dict.fromkeys(facts.split(), parse)


PARSERS: dict[str, Callable[[Old], Json]] = {
    "campaign_started": lambda old: {"whole_server": "whole" in old.note},
    **_each(
        "house_rule_on house_rule_off", lambda old: {"rule": _HOUSE_RULES.get(old.thing, old.thing)}
    ),
    "deadline_set": lambda old: {
        "in_fight": "outside" not in old.thing,
        "allowed": _amount(old.note, _SECONDS),
    },
    **_each("roll_wanted rolled_blind call_over", _trial),
    "roll_called": lambda old: (
        _trial(old) | {"edge": _found(old.note, "disadvantage", "advantage")}
    ),
    "call_results": lambda old: {"passed": _people(old.thing), "failed": _people(old.note)},
    "votes_counted": _tally,
    "rolled_secretly": lambda old: {"visibility": _one_of(old.thing, "private", "blind")},
    "score_rolled": _score,
    "character_created": _sheet,
    "retired": lambda old: _sheet(old) | {"xp": _number(old.note, "xp")},
    "retired_with": lambda old: {"taken": _list(old.thing)},
    "speaks": lambda old: {"languages": old.words.split(", ")},
    "xp_shared": lambda old: {
        "total": _number(old.note),
        "among": _number(old.note.partition("among")[2]),
    },
    **_each("score_rose score_stayed", lambda old: {"ability": _one_of(old.thing, *_ABILITIES)}),
    "more_castings": lambda old: {"from_morning": bool(old.note)},
    **_each(
        "prepared castings_renewed",
        lambda old: {"spells": [] if old.thing == "none" else _list(old.thing)},
    ),
    **_each("passed failed", _check),
    **_each("health body_point_lost regenerated follower_joined", _vitals),
    "condition_began": lambda old: {
        "condition": _one_of(old.thing, *_CONDITIONS),
        "rounds": _number(old.note),
    },
    "condition_ended": lambda old: {"condition": _one_of(old.thing, *_CONDITIONS)},
    "fight_began": lambda old: {"monsters": _list(old.thing), "feet": _number(old.note)},
    "reinforcements": lambda old: {"monsters": _list(old.thing)},
    **_each("surprised phase_asked", lambda old: {"side": _one_of(old.note, *_SIDES)}),
    "initiative": _initiative,
    "monster_run": lambda old: {"by_hand": "hand" in old.note},
    "queued": _plan,
    "queue_dropped": _queue_dropped,
    "orders_given": _orders,
    "fate_sealed": lambda old: {"fate": _one_of(old.note, "captured", "left", "dead")},
    "curse_tested": lambda old: {"hit": old.note != "miss"},
    "damaged": _damage,
    "weapon_spent": lambda old: {"thrown": "hand" in old.note},
    **_each("closed_in backed_off", lambda old: {"distance": _number(old.note)}),
    "ruled": lambda old: {"works": old.note != "fails"},
    "boon_given": _boon,
    **_each("item_awarded item_awarded_to_stash", _item),
    "treasure_split": lambda old: {"among": _people(old.thing)},
    "reaction_rolled": _reaction,
    "time_passed": lambda old: {
        "days": _number(old.thing, "day"),
        "rounds": _number(old.thing, "dungeon"),
    },
    "field_set": _field_set,
    "bought": lambda old: _item(old) | {"discount": _amount(old.note, _COPPER)},
    "sold": lambda old: _item(old) | {"under_usual": _amount(old.note, _COPPER)},
    "kit_bought": lambda old: {"items": old.thing.split(", ")},
    **_each(
        "deal_die_rolled combat_die_rolled party_die_rolled",
        lambda old: {"face": _one_of(old.thing, *_FACES)},
    ),
    "slot_emptied": lambda old: {"slot": _one_of(old.thing, "weapon", "armour", "shield")},
    "load_too_heavy": lambda old: {"capacity": _number(old.note)},
    **_each(
        "handed_over left_behind put_in_stash taken_from_stash",
        lambda old: _goods(old.thing, lambda item: [_counted(item)]),
    ),
    **_each("hoard_found take_the_hoard", lambda old: _goods(old.thing, _list)),
    **_each(
        "settlement_reached who_waits_outside",
        lambda old: {"alignment": _one_of(old.note, *_ALIGNMENTS)},
    ),
    "settlement_event": lambda old: {"fact": "settlement_event_began"},
    "alignment_changed": lambda old: {"alignment": _one_of(old.thing, *_ALIGNMENTS)},
    "rested_in_full": lambda old: {"which": _found(old.thing, "unfallen", "fallen") or "everyone"},
    "run_or_stand": lambda old: {"escape": _tenths(old.thing), "win": _tenths(old.note)},
    "robbed": lambda old: {"gear": _list(old.thing)},
}
