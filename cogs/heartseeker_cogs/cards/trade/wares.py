"""What an item is good for, in the few words that fit beside its price."""

from heartseeker.content.effects import Cure, Damage, Heal
from heartseeker.content.entries import ADJACENT, Item, Weapon
from heartseeker_cogs.ui.text import plain


def summary(item: Item) -> str:
    if item.armour:
        return f"armour class {item.armour.ac:{'+' if item.armour.kind == 'shield' else ''}}"
    if item.weapon:
        return _weapon(item.weapon)
    if item.ac_bonus:
        return f"armour class {item.ac_bonus:+}"
    match item.use.effects if item.use else ():
        case (Heal(dice=dice),):
            return f"heals {plain(dice)}"
        case (Damage(dice=dice, undead_only=undead_only),):
            return f"{plain(dice)} damage{' to undead' if undead_only else ''}"
        case (Cure(conditions=(condition,)),):
            return f"cures the {condition}"
    return ""


def describe(item: Item) -> str:
    advantages = f"Advantage to {', '.join(item.advantages)}." if item.advantages else ""
    return plain(" ".join(filter(None, [item.text, advantages])))


def _weapon(weapon: Weapon) -> str:
    notes = [
        weapon.kind,
        weapon.to_hit and f"{weapon.to_hit:+} to hit",
        weapon.reach > ADJACENT and f"reach {weapon.reach} ft",
        weapon.range and f"{'thrown' if weapon.thrown else 'range'} {weapon.range} ft",
        weapon.two_handed and "two hands",
    ]
    return ", ".join(str(note) for note in notes if note)
