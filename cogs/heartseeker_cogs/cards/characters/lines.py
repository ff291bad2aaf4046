"""The lines about health, conditions, gear and spells that several cards share."""

from heartseeker.content.entries import Spell
from heartseeker.content.words import Condition
from heartseeker.rules.book.describing import what_it_does
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import (
    WEAKENED,
    armour_class,
    capacity_of,
    load_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.referee.fields import protections
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker_cogs.ui.card import (
    health_bar,
)
from heartseeker_cogs.ui.text import cut_short, plain

_SPELL_LENGTH = 110
_MEANINGS: dict[Condition, str] = {
    "asleep": "they lose their turns until they are woken or hurt",
    "paralysed": "they lose their turns until it wears off",
    "petrified": "they are stone until somebody turns them back",
    "poisoned": f"{WEAKENED} to hit until the next morning",
    "diseased": "they do not heal overnight, until a full rest in a settlement",
    "drained": f"{WEAKENED} to damage, until a full rest in a settlement",
    "charmed": "they will not fight until it wears off",
    "cursed": "each attack must hit twice to count, and a night in a settlement brings no spells "
    "back. A good settlement lifts it for 100 gp",
    "captured": "they can speak, and try once a day to escape",
    "at sea": "they are out of play until they are brought home",
    "dead": "they are out of play",
    "enlisted": "they take no new quest until they have fought a pitched battle",
    "guild member": "up to 100 gp off each item in good and neutral settlements",
    "royal favour": "extra hit points until the next visit to a settlement",
}
_WITH_NO_REFEREE: dict[Condition, str] = {
    "petrified": "stone until the next town",
    "poisoned": "it passes with a night's rest",
    "diseased": "no healing in camp, until a full rest in town",
    "captured": "out of play until they escape, or until the next town",
    "at sea": "out of play until the next town",
    "enlisted": "takes no new quest before the next town",
}


def state_of(game: Game, creature: Creature) -> str:
    """`4/7 hp · armour class 14 · poisoned`."""
    marks = [*creature.conditions, *(plain(boon.name) for boon in creature.boons)]
    if not creature.hp and "dead" not in marks:
        marks.insert(0, "unconscious")
    if isinstance(creature, Character) and creature.fallen:
        marks.append("corrupt")
    return " · ".join([health_of(creature), f"armour class {armour_class(game, creature)}", *marks])


def health_line(game: Game, creature: Creature) -> str:
    return f"{health_bar(creature.hp, creature.max_hp)} {state_of(game, creature)}"


def load_line(hero: Character) -> str:
    coins = load_of(hero) - sum(hero.gear.values())
    line = f"Carrying {load_of(hero):,} of {capacity_of(hero)}"
    return line + (f", of which coins {coins:,}" if coins else "")


def meaning_of(game: Game, condition: Condition) -> str:
    return (_MEANINGS if game.has_referee else _MEANINGS | _WITH_NO_REFEREE)[condition]


def protection_lines(game: Game) -> list[str]:
    return [f"**Protected** from the worst of any {name}" for name, _ in protections(game)]


def gear_line(game: Game, key: str, count: int) -> str:
    item = game.item(key)
    worth = f" (worth {show_money(item.price)})" if item.grade == "treasure" and item.price else ""
    return f"- {plain(item.name)}{f' ×{count:,}' if count > 1 else ''}{worth}"


def spell_hint(spell: Spell) -> str:
    return what_it_does(spell) or spell.text


def spell_line(spell: Spell) -> str:
    return f"-# {plain(cut_short(spell_hint(spell), _SPELL_LENGTH))}"
