"""An item from a row of a spreadsheet."""

import re
from typing import Any, get_args

from heartseeker.content.packs.records import Record
from heartseeker.content.stat_lines.monsters import weapon_kind
from heartseeker.content.stat_lines.numbers import read_armour_class
from heartseeker.content.stat_lines.text import plain
from heartseeker.content.words import ArmourKind, WeaponKind
from heartseeker.refusal import Refusal, quoted

_GP_PER_COIN = {"p": 10, "g": 1, "e": 0.5, "s": 0.1, "c": 0.01}
_ARMOUR_BY_AC = dict(enumerate(get_args(ArmourKind)[:-1], 11))


def item_table(record: Record) -> dict[str, Any]:
    """The item as a TOML pack would give it. Takes the cells that it uses out of the record."""
    cells, stats = record.cells, record.stats
    table: dict[str, Any] = {"name": record.name}
    if price := cells.pop("price", ""):
        table["gp"] = _gold(price)
    else:
        table["grade"] = "treasure"  # or else every shop would give it away
    if grade := cells.pop("grade", ""):
        table["grade"] = grade.lower()
    text = [cells.pop("description", ""), cells.pop("text", ""), stats.pop("special", "")]
    table["text"] = "\n".join(filter(None, text))
    said = f"{cells.pop('type', '')} {cells.pop('properties', '')}".lower()
    name = record.name.lower()
    kind = next((each for each in get_args(WeaponKind) if each in said), None)
    if "shield" in said or ("ac" in stats and "shield" in name):
        table["armour"] = {"kind": "shield", "ac": stats.pop("ac", "1")}
    elif stats.keys() & {"ac", "aac", "dac"}:
        ac = read_armour_class({k: plain(v).lower() for k, v in stats.items()}, record.name)
        record.stats = {key: value for key, value in stats.items() if not key.endswith("ac")}
        kinds = [each for each in get_args(ArmourKind) if each in f"{said} {name}"]
        usual = _ARMOUR_BY_AC[min(max(ac.ascending, 11), 16)]
        table["armour"] = {"kind": kinds[-1] if kinds else usual, "ac": ac.ascending}
    elif kind or "damage" in stats or re.search(r"weapon|melee|missile|ranged", said):
        if not (kind := kind or weapon_kind(name)):
            raise Refusal("Give this weapon's type: blunt, piercing or slashing.")
        feet = [int(each) for each in re.findall(r"\d{1,5}", cells.pop("range", ""))]
        is_missile = re.search(r"bow|sling", name) or re.search(r"missile|ranged", said)
        table["weapon"] = {
            "kind": kind,
            "range": max(feet, default=0),
            "thrown": bool(feet and max(feet)) and ("thrown" in said or not is_missile),
            "two_handed": bool(re.search(r"two.hand|\b2h", f"{said} {name}")),
            "to_hit": stats.pop("bonus", 0),
        }
    elif re.search(r"armou?r", said):
        raise Refusal("Give this armour's AC.")
    return table


def _gold(price: str) -> float:
    """Neither 1,500 nor 1.500 is one and a half, since no coin is a thousandth of a gold piece."""
    found = re.fullmatch(
        r"(\d{1,3}(?:[,. ']\d{3})+(?!\d)|\d{0,9})(?:[.,](\d{1,2}))? ?(?:([pgesc])[a-z]*\.?)?",
        plain(price).lower().strip("$£€ "),
    )
    if not found or not (found[1] or found[2]) or re.match(r"0[.,]\d{3}", price):
        raise Refusal(f"I cannot read the price {quoted(price)}. Try 12, 1.5 or 5 sp.")
    whole = re.sub(r"\D", "", found[1])
    return round(float(f"0{whole}.{found[2] or 0}") * _GP_PER_COIN[found[3] or "g"], 2)
