"""A character's sheet, and what its owner can do from it."""

from collections.abc import Iterator

import discord

from heartseeker.content.words import MOST_LEVELS, Condition
from heartseeker.rules.characters.advancement import can_level_up
from heartseeker.rules.characters.castings import castings_a_day, list_castings
from heartseeker.rules.characters.creation import (
    MOST_CHARACTER_NAME_LENGTH,
    calling_of,
    list_scores,
)
from heartseeker.rules.characters.editing import MOST_NOTES_LENGTH
from heartseeker.rules.characters.experience import xp_for_next_level
from heartseeker.rules.characters.languages import extra_languages, free_languages, languages_of
from heartseeker.rules.characters.retiring import about_to_retire
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.creatures.modifiers import (
    EXPLORING_PACE,
    GIFTED_SCORE,
    armour_class,
    cannot_use,
    capacity_of,
    is_overloaded,
    load_of,
    speed,
)
from heartseeker.rules.events.characters import CanLevelUp
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.money import show_money
from heartseeker.rules.referee.fields import protections
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker.rules.trade.kit import kit_for
from heartseeker_cogs.cards.buttons import edit_sheet_tap, kit_button, sheet_tap
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import Button, Card, embed, in_rows, paged
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_MEANINGS: dict[Condition, str] = {
    "asleep": "loses turns until woken or hurt",
    "paralysed": "loses turns",
    "petrified": "stone until the referee ends it",
    "poisoned": "the referee says what it does",
    "diseased": "the referee says what it does",
    "cursed": "a hit must be rolled twice, and settlements restore no castings; "
    "a good settlement lifts it for 100 gp",
    "captured": "out of play until freed",
    "at sea": "out of play until the referee brings them back",
    "dead": "out of play",
    "enlisted": "takes no new quest until a pitched battle has been fought",
    "guild member": "d100 gp off in good and neutral settlements",
    "royal favour": "extra hit points until the next visit",
}


@Tap.named("sheet edited")
def sheet_edited_tap(character: int, name: str, languages: str, notes: str) -> None: ...


@Tap.named("level up")
def level_up_tap(character: int) -> None: ...


@Tap.named("retire")
def retire_tap(character: int) -> None: ...


def sheet_card(game: Game, character: Naming, page: int = 0) -> Card:
    hero = game.character(character)
    is_theirs = hero.owner == game.actor or game.is_referee
    lines = [*_essentials(game, hero), *_marks(game, hero), *_belongings(game, hero)]
    if hero.notes and is_theirs:
        lines += ["", "**Notes** (only for their player and the referee)", plain(hero.notes)]
    card = paged(plain(hero.name), lines, page, sheet_tap(game, hero.id, ENTERED))
    if hero.portrait and hero.portrait.url:
        card.embeds[0].set_thumbnail(url=hero.portrait.url)
    if is_theirs:
        buttons = [Button("Edit", edit_sheet_tap(game, hero.id))]
        if can_level_up(game, hero):
            buttons.append(level_up_button(game, hero))
        if not hero.outfit and kit_for(game, hero):
            buttons.append(kit_button(game, hero.id))
        card.rows += in_rows(buttons)
    return card


def state_of(game: Game, creature: Creature) -> str:
    """`4/7 hp · AC 14 · poisoned`."""
    marks = [*creature.conditions, *(plain(boon.name) for boon in creature.boons)]
    if not creature.hp and "dead" not in marks:
        marks.insert(0, "unconscious")
    if isinstance(creature, Character) and creature.fallen:
        marks.append("corrupt")
    return " · ".join([health_of(creature), f"AC {armour_class(game, creature)}", *marks])


def protection_lines(game: Game) -> list[str]:
    return [f"**Protected** from the worst of any {name}" for name, _ in protections(game)]


def gear_line(game: Game, key: str, count: int) -> str:
    item = game.item(key)
    worth = f" (worth {show_money(item.price)})" if item.grade == "treasure" and item.price else ""
    return f"- {plain(item.name)}{f' ×{count:,}' if count > 1 else ''}{worth}"


def _essentials(game: Game, hero: Character) -> Iterator[str]:
    yield f"A {calling_of(game, hero)}, played by <@{hero.owner}>"
    yield f"**{state_of(game, hero)}**"
    yield list_scores(hero)
    goal = f" of {xp_for_next_level(game, hero):,} for level {hero.level + 1}"
    yield f"**Xp** {hero.xp:,}{goal if hero.level < MOST_LEVELS else ''}"
    yield f"**Gifts** {'; '.join(_gifts(game, hero))}"
    if places := castings_a_day(game, hero):
        yield f"**Castings left** {plain(list_castings(game, hero.castings))}"
        yield f"**Each morning** ({places}) {plain(list_castings(game, hero.prepared))}"
    to_choose = f", and {free} more to choose" if (free := free_languages(hero)) else ""
    yield f"**Speaks** {plain(', '.join(languages_of(game, hero)))}{to_choose}"
    timing = "at once, each turn" if hero.orders.at_once else "if the deadline passes"
    yield f"**Orders** {hero.orders.tactic}, {timing}"


def _gifts(game: Game, hero: Character) -> Iterator[str]:
    calling = game.class_of(hero)
    yield f"deals d{calling.die} with any weapon that the class can use"
    if hero.level // 2:
        yield f"+{hero.level // 2} to hit for level"
    if hero.scores["Physical"] >= GIFTED_SCORE:
        yield "+1 to hit and to damage for Physical"
    if hero.scores["Aura"] >= GIFTED_SCORE:
        yield "+1 on reaction rolls for Aura"
    if (margin := calling.extra_attack_margin) is not None:
        yield f"a second attack when level is at least the enemy's HD + {margin}"
    if calling.surprise_die:
        yield f"+d{calling.surprise_die} damage when surprising"
    if calling.ranged_bonus:
        yield f"+{calling.ranged_bonus} to hit at range"
    if calling.advantages:
        yield f"advantage to {', '.join(calling.advantages)}"
    for ability in calling.save_advantages:
        yield f"advantage on {ability} saves"


def _marks(game: Game, hero: Character) -> Iterator[str]:
    for condition, rounds in hero.conditions.items():
        left = f" (rounds left: {rounds})" if rounds else ""
        yield f"**{condition.capitalize()}**{left}: {_MEANINGS[condition]}"
    if hero.fallen:
        yield "**Corrupt**: with so little Spirit, can trade only in neutral and evil settlements"
    yield from protection_lines(game)
    for follower in hero.followers:
        yield f"**Follower** {plain(follower.name)}: {state_of(game, follower)}"


def _belongings(game: Game, hero: Character) -> Iterator[str]:
    feet = speed(game, hero)
    load = f"{load_of(hero):,} of {capacity_of(hero)}{', overloaded' * is_overloaded(hero)}"
    yield ""
    yield f"**Money** {show_money(hero.purse)}"
    yield f"**Load** {load} · **Moves** {feet}/{feet * EXPLORING_PACE} feet"
    held = {hero.weapon: ", in hand", hero.armour: ", worn", hero.shield: ", on the arm"}
    for key in sorted(hero.gear, key=lambda key: (key not in held, key)):
        unusable = ", not for this class" if cannot_use(game, hero, game.item(key)) else ""
        yield gear_line(game, key, hero.gear[key]) + held.get(key, unusable)


def retirement_card(game: Game, character: Naming) -> Card:
    hero = about_to_retire(game, character)
    warning = (
        f"They leave the campaign with their {show_money(hero.purse)}, their gear and any "
        "followers, so first hand over what should stay, with `/gear give`. "
        "Only `/referee undo` brings them back."
    )
    buttons = [
        Button("Retire", retire_tap(game, hero.id), primary=True),
        Button("Keep them", sheet_tap(game, hero.id, 0)),
    ]
    return Card([embed(warning, f"Retire {plain(hero.name)}?", "question")], [buttons])


def level_up_button(game: Game, hero: Character) -> Button:
    return Button(f"Level up {hero.name}", level_up_tap(game, hero.id), primary=True)


@next_step(CanLevelUp)
def offer_level(game: Game, event: CanLevelUp) -> list[Button]:
    hero = game.campaign.characters.get(event.who.id)
    return [level_up_button(game, hero)] if hero and can_level_up(game, hero) else []


def edit_form(game: Game, character: Naming) -> discord.ui.Modal:
    hero = game.acting(character)
    extra, about_notes = (
        f"Extra languages ({extra_languages(hero)})",
        "Notes, for you and the referee",
    )
    return form(
        f"Edit {hero.name}",
        sheet_edited_tap(game, hero.id, ENTERED, ENTERED, ENTERED),
        Box("name", "Name", MOST_CHARACTER_NAME_LENGTH, hero.name),
        Box("languages", extra, None, ", ".join(hero.languages), required=False),
        Box("notes", about_notes, MOST_NOTES_LENGTH, hero.notes, required=False, tall=True),
    )
