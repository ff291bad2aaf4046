"""A character's sheet, and what its owner can do from it."""

from collections import Counter
from collections.abc import Iterator

import discord

from heartseeker.content.entries import Item
from heartseeker.content.words import ABILITIES, MOST_LEVELS
from heartseeker.lists import counted, listed
from heartseeker.rules.characters.advancement import can_level_up
from heartseeker.rules.characters.castings import castings_a_day, known_spells
from heartseeker.rules.characters.creation import MOST_CHARACTER_NAME_LENGTH, level_and_class
from heartseeker.rules.characters.editing import MOST_NOTES_LENGTH
from heartseeker.rules.characters.experience import xp_for_next_level
from heartseeker.rules.characters.languages import extra_languages, free_languages, languages_of
from heartseeker.rules.characters.retiring import about_to_retire
from heartseeker.rules.creatures.modifiers import (
    GIFTED_SCORE,
    attack_bonuses,
    cannot_use,
    damage_bonuses,
    is_missile,
    is_overloaded,
    speed,
)
from heartseeker.rules.events.characters import CanLevelUp, SeveralCanLevelUp
from heartseeker.rules.events.values import Counted
from heartseeker.rules.fight.tactics import describe_orders
from heartseeker.rules.fight.weapons import BARE_HANDS, weapons_of
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.money import show_money
from heartseeker.rules.state.creatures import Character
from heartseeker_cogs.cards.buttons import edit_sheet_tap, sheet_tap
from heartseeker_cogs.cards.characters.lines import (
    health_line,
    load_line,
    meaning_of,
    protection_lines,
    spell_line,
    state_of,
)
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.cards.trade.kit import kit_buttons, kit_line
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, in_even_rows, section
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_MOST_WEAPONS = 4


@Tap.named("sheet edited")
def sheet_edited_tap(character: int, name: str, languages: str, notes: str) -> None: ...


@Tap.named("level up")
def level_up_tap(character: int) -> None: ...


@Tap.named("retire")
def retire_tap(character: int) -> None: ...


@Tap.named("gear")
def gear_tap(character: int, page: int) -> None: ...


@Tap.named("prepare menu")
def prepare_menu_tap(character: int, page: int) -> None: ...


@Tap.named("cast menu")
def cast_menu_tap(character: int) -> None: ...


def sheet_card(game: Game, character: Naming, page: int = 0) -> Card:
    hero = game.character(character)
    is_theirs = hero.owner == game.actor or game.is_referee
    lines = [
        *_essentials(game, hero),
        *section("Just now", _marks(game, hero)),
        *section("Hirelings", _hirelings(game, hero)),
        *section("Abilities: roll under them on a d20", _abilities(game, hero)),
        *section("Attack", _attacks(game, hero)),
        *section("Magic today", _magic(game, hero)),
        *section(load_line(hero), _belongings(game, hero, is_theirs)),
        *section("Private notes", [plain(hero.notes)] * is_theirs),
        "",
        *_small_print(game, hero),
    ]
    title = f"{plain(hero.name)} · {plain(level_and_class(game, hero))}"
    card = paged(title, lines, page, sheet_tap(game, hero.id, ENTERED), "records")
    if hero.portrait and hero.portrait.url:
        card.embeds[0].thumbnail = hero.portrait.url
    if is_theirs:
        card.rows += in_even_rows(list(_buttons(game, hero)))
    return card


def _buttons(game: Game, hero: Character) -> Iterator[Button]:
    if can_level_up(game, hero):
        yield level_up_button(game, hero)
    yield from kit_buttons(game, hero)
    if hero.can_act and not hero.stance and list(_magic(game, hero)):
        yield Button("Cast", cast_menu_tap(game, hero.id))
    if hero.may_prepare and castings_a_day(game, hero):
        yield Button("Prepare", prepare_menu_tap(game, hero.id, 0))
    yield Button("Gear", gear_tap(game, hero.id, 0))
    yield Button("Edit", edit_sheet_tap(game, hero.id))


def _essentials(game: Game, hero: Character) -> Iterator[str]:
    yield health_line(game, hero)
    goal = f" of {xp_for_next_level(game, hero):,} for level {hero.level + 1}"
    yield f"{hero.xp:,} xp{goal if hero.level < MOST_LEVELS else ''}"


def _abilities(game: Game, hero: Character) -> Iterator[str]:
    calling = game.class_of(hero)
    yield " · ".join(f"{ability} **{hero.scores[ability]}**" for ability in ABILITIES)
    gifts = [f"to {plain(task)}" for task in calling.advantages]
    gifts += [f"on {ability} saves" for ability in calling.save_advantages]
    if gifts:
        yield f"-# Rolls twice and keeps the better {', '.join(gifts)}."
    if hero.scores["Aura"] >= GIFTED_SCORE:
        yield "-# Strangers take to them: +1 on reaction rolls."


def _attacks(game: Game, hero: Character) -> Iterator[str]:
    calling = game.class_of(hero)
    usable = [item for item in weapons_of(game, hero) if not cannot_use(game, hero, item)]
    armed = sorted(usable[:-1], key=lambda item: item.key != hero.weapon)
    yield from (_attack(game, hero, item) for item in armed[:_MOST_WEAPONS] or [BARE_HANDS])
    if (margin := calling.extra_attack_margin) is not None and hero.level > margin:
        yield f"-# Attacks twice against weak enemies, of HD {hero.level - margin} or less."
    if calling.surprise_die:
        yield f"-# Deals d{calling.surprise_die} more damage to a surprised enemy."


def _attack(game: Game, hero: Character, item: Item) -> str:
    assert item.weapon
    weapon, ranged = item.weapon, is_missile(item.weapon)
    to_hit = weapon.to_hit + sum(n for _, n in attack_bonuses(game, hero, hero, ranged=ranged))
    damage = weapon.damage + sum(n for _, n in damage_bonuses(hero))
    dice = f"d20{_plus(to_hit)} to hit, d{game.class_of(hero).die}{_plus(damage)} damage"
    return f"{plain(item.name)}: {dice}" + f", up to {weapon.range} ft" * ranged


def _plus(bonus: int) -> str:
    return f"{bonus:+}" if bonus else ""


def _magic(game: Game, hero: Character) -> Iterator[str]:
    if not game.class_of(hero).casting:
        return
    left = Counter(hero.castings)
    for key in dict.fromkeys(hero.prepared + hero.castings):
        spell = game.catalogue.spells[key]
        yield f"{plain(spell.name)}, {left[key] or 'none'} left"
        if left[key]:
            yield spell_line(spell)
    if at_will := [spell.name for spell in known_spells(game, hero) if spell.at_will]:
        yield f"{plain(', '.join(at_will))}, as often as you like"


def _marks(game: Game, hero: Character) -> Iterator[str]:
    for condition, rounds in hero.conditions.items():
        left = f" for {counted(rounds, 'more round')}" if rounds else ""
        yield f"**{condition.capitalize()}**{left}: {meaning_of(game, condition)}"
    if hero.fallen:
        yield "**Corrupt**: their Spirit is below 5, so good settlements will not trade with them"
    if is_overloaded(hero):
        yield "**Overloaded**: they move at half speed until they carry less"
    yield from protection_lines(game)
    for mark in hero.marks:
        lasts = [f"{counted(mark.rounds, 'round')} left"] if mark.rounds else []
        if terms := ", ".join([*map(str, mark.modifiers), *lasts]):
            yield f"**{plain(mark.name.capitalize())}**: {terms}"
    for key in hero.gear:
        if key in game.campaign.stash.inventions and (item := game.item(key)).text:
            yield f"**{plain(item.name)}**: {plain(item.text)}"


def _hirelings(game: Game, hero: Character) -> Iterator[str]:
    for hireling in hero.followers:
        yield f"{plain(hireling.name)}, {hireling.job}: {state_of(game, hireling)}"


def _belongings(game: Game, hero: Character, is_theirs: bool) -> Iterator[str]:
    held = (hero.weapon, hero.armour, hero.shield)
    keys = sorted(hero.gear, key=lambda key: (key not in held, key))
    things = (Counted(game.item(key).name, hero.gear[key]).count_last() for key in keys)
    yield plain(listed([show_money(hero.purse), *things], MOST_IN_MENU))
    yield kit_line(game, hero) * is_theirs


def _small_print(game: Game, hero: Character) -> Iterator[str]:
    to_choose = f", and {free} more to choose" if (free := free_languages(hero)) else ""
    yield (
        f"-# Spirit {hero.spirit} · moves {speed(game, hero)} ft a turn · "
        f"speaks {plain(', '.join(languages_of(game, hero)))}{to_choose}"
    )
    yield f"-# Played by <@{hero.owner}>. {describe_orders(hero.orders)}"


def retirement_card(game: Game, character: Naming) -> Card:
    hero = about_to_retire(game, character)
    warning = (
        f"They leave the campaign with their {show_money(hero.purse)}, their gear and any "
        "hirelings, so first hand over what should stay, with `/gear give`. "
        "Only `/referee undo` brings them back."
    )
    buttons = [
        Button("Retire", retire_tap(game, hero.id), primary=True),
        Button("Keep them", sheet_tap(game, hero.id, 0)),
    ]
    return Card([Embed(warning, f"Retire {plain(hero.name)}?", "question")], [buttons])


def level_up_button(game: Game, hero: Character) -> Button:
    return Button(f"Level up {hero.name}", level_up_tap(game, hero.id), primary=True)


@next_step(CanLevelUp)
def offer_level(game: Game, event: CanLevelUp) -> list[Button]:
    hero = game.campaign.characters.get(event.who.id)
    return [level_up_button(game, hero)] if hero and can_level_up(game, hero) else []


@next_step(SeveralCanLevelUp)
def offer_levels(game: Game, event: SeveralCanLevelUp) -> list[Button]:
    offers = (button for who in event.heroes for button in offer_level(game, CanLevelUp(who)))
    return [button._replace(primary=False) for button in offers]


def edit_form(game: Game, character: Naming) -> discord.ui.Modal:
    hero = game.acting(character)
    extra = f"Extra languages ({extra_languages(hero)})"
    return form(
        f"Edit {hero.name}",
        sheet_edited_tap(game, hero.id, ENTERED, ENTERED, ENTERED),
        Box("name", "Name", MOST_CHARACTER_NAME_LENGTH, hero.name),
        Box("languages", extra, None, ", ".join(hero.languages), required=False),
        Box("notes", "Private notes", MOST_NOTES_LENGTH, hero.notes, required=False, tall=True),
    )
