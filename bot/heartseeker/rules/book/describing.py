"""An entry of the catalogue, in sentences."""

from collections.abc import Iterable

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.effects import Cure, Damage, Effect, Heal, Inflict, Linger, Modify, Power
from heartseeker.content.entries import (
    ADJACENT,
    Breath,
    CharacterClass,
    Item,
    MonsterAttack,
    MonsterKind,
    Spell,
    Weapon,
)
from heartseeker.content.settlements import Settlement, SettlementEvent
from heartseeker.content.words import Grade
from heartseeker.lists import listed
from heartseeker.rules.book.figures import castings_by_level
from heartseeker.rules.creatures.modifiers import EXPLORING_PACE
from heartseeker.rules.money import show_money

_WHERE_SOLD: dict[Grade, str] = {
    "basic": "sold wherever there is trade",
    "exotic": "sold only where an event says so",
    "arcane": "found, and never sold to characters",
    "treasure": "found, and never sold to characters",
}


def describe_class(hero_class: CharacterClass) -> list[str]:
    margin, casting = hero_class.extra_attack_margin, hero_class.casting
    return _said(
        f"Class die: d{hero_class.die}, for hit points and for damage.",
        margin is not None
        and f"A second attack, if your level is the enemy's HD + {margin} or more.",
        hero_class.surprise_die
        and f"An extra d{hero_class.surprise_die} of damage when surprising.",
        hero_class.ranged_bonus and f"{hero_class.ranged_bonus:+} to hit at range.",
        hero_class.advantages and f"Advantage to {listed(hero_class.advantages)}.",
        hero_class.save_advantages and f"Advantage on {listed(hero_class.save_advantages)} saves.",
        casting
        and f"{casting.magic.title()}s a day at levels 1 to 10: {castings_by_level(casting)}.",
        f"Armour: {listed(hero_class.armour)}.",
        f"Weapons: {listed(hero_class.weapons)}.",
    )


def describe_spell(spell: Spell) -> list[str]:
    return _said(spell.at_will and "Cast at will, with nothing prepared.", *_power(spell))


def what_it_does(power: Power) -> str:
    """For a menu, with the effects first. It is empty for a power that takes no target."""
    if power.target == "none":
        return ""
    whom = f"Up to {power.creatures} creatures" if power.creatures else "One creature"
    reach = "next to you" if power.range == ADJACENT else f"within {power.range} ft"
    thrown = ", if your throw hits" * power.thrown
    return " ".join([*map(_effect, power.effects), f"{whom} {reach}{thrown}."])


def describe_item(item: Item, catalogue: Catalogue) -> list[str]:
    armour, shield = item.armour, item.armour and item.armour.kind == "shield"
    return _said(
        f"List price {show_money(item.price)}. {item.grade.title()}: {_WHERE_SOLD[item.grade]}.",
        *(_weapon(item.weapon, catalogue) if item.weapon else ()),
        armour and (f"{armour.ac:+} AC." if shield else f"AC {armour.ac}, as {armour.kind}."),
        item.ac_bonus and f"{item.ac_bonus:+} AC while you carry it.",
        item.advantages and f"Advantage to {listed(item.advantages)} while you carry it.",
        *(["One use.", *_power(item.use)] if item.use else ()),
        item.casts and f"One casting of {catalogue.spells[item.casts].name}.",
    )


def describe_monster(kind: MonsterKind) -> list[str]:
    hp = f" ({kind.hp} hp)" if kind.hp else ""
    turns = (listed(map(_attack, turn)) for turn in kind.turns)
    return _said(
        f"HD {kind.hd}{hp}, AC {kind.ac}, {kind.xp:,} xp.",
        f"Attacks: {'; or else '.join(turns)}.",
        f"Saves: {listed(f'{ability} {score}' for ability, score in kind.scores.items())}.",
        f"Moves {kind.move}/{kind.move * EXPLORING_PACE}{', and flies' * kind.flies}.",
        kind.undead and "Undead.",
        kind.immune and f"Cannot be {_or(kind.immune)}.",
        kind.half_damage_from and f"Half damage from {_or(kind.half_damage_from)} weapons.",
        kind.no_damage_from and f"No damage from {_or(kind.no_damage_from)} weapons.",
        kind.only_magic_harms and "Only magic harms it.",
        kind.fearless and "It never tests morale.",
        kind.daylight_to_hit and f"{kind.daylight_to_hit:+} to hit in daylight.",
        kind.surprises_on_d6 and f"Surprises on {kind.surprises_on_d6} or less on a d6.",
        kind.regenerates and f"Regains {kind.regenerates} hp a turn, once it has been at half.",
        kind.gaze and f"Gaze: {_effect(kind.gaze)}",
        kind.breath and _breath(kind.breath),
        kind.note and f"For you to play: {kind.note}",
    )


def _attack(attack: MonsterAttack) -> str:
    count = f"{attack.count} × " if attack.count > 1 else ""
    reach = f" at {attack.reach}'" if attack.reach != ADJACENT else ""
    effects = (_effect(each).rstrip(".") for each in attack.effects)
    harm = [attack.damage if attack.damage != "0" else "no damage"]
    harm += [each[0].lower() + each[1:] for each in effects]
    return f"{count}{attack.name} {attack.bonus:+} ({'; '.join(harm)}){reach}"


def describe_settlement(place: Settlement, events: Iterable[SettlementEvent]) -> list[str]:
    here = (f"{e.number or ''} {e.name}".strip() for e in events if e.settlement == place.key)
    return [f"The place is {place.alignment}.", f"Events: {listed(here)}."]


def describe_event(event: SettlementEvent, catalogue: Catalogue) -> list[str]:
    place = catalogue.settlements[event.settlement]
    number = f", event {event.number}" if event.number else ""
    return _said(f"{place.name} ({place.alignment}){number}.", event.terms)


def _weapon(weapon: Weapon, catalogue: Catalogue) -> list[str]:
    return _said(
        f"A {weapon.kind} weapon{', for two hands' * weapon.two_handed}. It deals your class die.",
        weapon.reach != ADJACENT and f"Reach {weapon.reach}'.",
        weapon.range and f"{'Can be thrown' if weapon.thrown else 'Range'} {weapon.range}'.",
        weapon.to_hit and f"{weapon.to_hit:+} to hit.",
        weapon.damage and f"{weapon.damage:+} damage.",
        weapon.ammunition and f"Needs: {catalogue.items[weapon.ammunition].name}.",
    )


def _power(power: Power) -> list[str]:
    whom = f"{power.creatures} creatures" if power.creatures else "one creature"
    reach = "adjacent" if power.range == ADJACENT else f"within {power.range}'"
    return _said(
        power.target != "none" and f"Target: {whom}, {reach}.",
        power.thrown and "Thrown, with a roll to hit.",
        *map(_effect, power.effects),
    )


def _effect(effect: Effect) -> str:
    match effect:
        case Damage():
            return f"Deals {effect.dice} damage{', to the undead only' * effect.undead_only}."
        case Heal():
            return (
                f"Heals {effect.dice} hp{', or deals as much to the undead' * effect.harms_undead}."
            )
        case Modify():
            amounts = {"to hit": effect.attack, "damage": effect.damage, "AC": effect.ac}
            changes = listed(f"{amount:+} {what}" for what, amount in amounts.items() if amount)
            turn = effect.lasts == "turn"
            lasts = "on the target's next turn" if turn else "through its enemies' next phase"
            return f"{changes or 'No change'} {lasts}."
        case Inflict():
            unless = f", unless it passes its {effect.save} save" if effect.save else ""
            lasting = f" for {effect.rounds} rounds" if effect.rounds else ""
            return f"The target is {effect.condition}{lasting}{unless}."
        case Cure():
            return f"The target is no longer {_or(effect.conditions)}."
        case Linger():
            return f"Lasts {effect.rounds} rounds."


def _breath(breath: Breath) -> str:
    limits = _said(
        breath.on_d6 and f"on {breath.on_d6} or less on a d6",
        breath.per_day and f"{breath.per_day} a day",
    )
    blow = f"all in its cone make a {breath.save} save or take" if breath.save else ""
    blow = blow or f"one attack at {breath.bonus:+} for"
    return f"{breath.name.capitalize()}, {listed(limits)}, {breath.range}': {blow} {breath.damage}."


def _or(words: Iterable[str]) -> str:
    return " or ".join(dict.fromkeys(words))


def _said(*sentences: object) -> list[str]:
    """Leaves out those whose condition did not hold."""
    return [sentence for sentence in sentences if sentence and isinstance(sentence, str)]
