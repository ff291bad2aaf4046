"""The party at a glance, and the list of who plays whom."""

from collections.abc import Iterator

from heartseeker.lists import counted
from heartseeker.rules.adventure.light import time_and_light
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.scenes import all_scenes
from heartseeker.rules.characters.creation import level_and_class
from heartseeker.rules.creatures.modifiers import is_overloaded
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.referee import ItemAwardedToStash, StashOpenedByReferee
from heartseeker.rules.events.steps import HoardStashed
from heartseeker.rules.events.trade import PutInStash
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.places import at_large
from heartseeker.rules.quests import known_quests
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Scene
from heartseeker.rules.trade.handing import reaches_stash, stash_choices
from heartseeker.rules.trade.presence import visit_of
from heartseeker.rules.visit.naming import name_of
from heartseeker_cogs.cards.buttons import create_buttons, party_tap
from heartseeker_cogs.cards.characters.lines import (
    gear_line,
    health_line,
    protection_lines,
    state_of,
)
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.cards.trade.wares import summary
from heartseeker_cogs.ui.card import MOST_IN_MENU, Button, Card, Menu, Row, section
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

_NOBODY = "Nobody has made a character yet."


@Tap.named("open sheet")
def open_sheet_tap(character: int) -> None: ...


@Tap.named("roster")
def roster_tap(page: int) -> None: ...


@Tap.named("take")
def take_tap(choice: str) -> None: ...


def party_card(game: Game, page: int = 0) -> Card:
    heroes = sorted(game.campaign.characters.values(), key=lambda hero: not hero.in_play)
    quests = [f"- {plain(quest.title)}" for quest in known_quests(game)]
    lines = [
        when_and_where(game),
        *([f"\n{_member(game, hero)}" for hero in heroes] or [_NOBODY]),
        *section("Quests", quests),
        *section("In effect", _in_effect(game)),
        *section("The stash", _stash(game)),
    ]
    card = paged(plain(game.world.name), lines, page, party_tap(game, ENTERED), "records")
    card.rows += [*_stash_menu(game), *_rows(game, heroes)]
    return card


def roster_card(game: Game, page: int = 0) -> Card:
    heroes = sorted(game.campaign.characters.values(), key=lambda hero: hero.owner != game.actor)
    current = game.current_character()
    lines = [
        f"**{plain(hero.name)}**, {level_and_class(game, hero)} · <@{hero.owner}>"
        + (" · your current character" if hero is current else "")
        + ("" if hero.in_play else " · out of play")
        for hero in heroes
    ]
    card = paged("Characters", lines or [_NOBODY], page, roster_tap(game, ENTERED), "records")
    card.rows += _rows(game, heroes)
    return card


def when_and_where(game: Game) -> str:
    hero, scene = game.current_character(), prompts.find(game, Scene)
    visit = (hero and visit_of(game, hero)) or game.visit or next(iter(game.campaign.visits), None)
    place = scene.body.place if scene and isinstance(scene.body, Scene) else ""
    if visit and not place:
        place = name_of(game, visit)
    place = place or game.world.place
    day, details = f"**Day {game.world.day:,}**", []
    adventure = game.adventure or next(iter(game.campaign.adventures), None)
    if adventure and not visit:
        place = game.campaign.dungeons[adventure.site].name
        details = time_and_light(game, game.in_play(adventure.characters))
    elif game.world.exploring and not visit:
        details = time_and_light(game, at_large(game) if game.world.exploring.dark else [])
    return " · ".join(filter(None, [day, plain(place), *map(plain, details)]))


def _member(game: Game, hero: Character) -> str:
    if hero.id in game.out_of_sight and hero.owner != game.actor:
        return f"**{plain(hero.name)}** is somewhere else."
    remarks = [show_money(hero.purse), f"played by <@{hero.owner}>"]
    if is_overloaded(hero):
        remarks.append("overloaded")
    if hero.in_play and any(hero.id in visit.outside for visit in game.campaign.visits):
        remarks.append("waiting outside")
    scenes = (each for each in all_scenes(game) if hero.id in each.taking_part)
    place = game.campaign.fight_of(hero) or next(scenes, None) or game.campaign.activity_of(hero)
    if place and place.channel != game.channel and game.sees(place.channel):
        remarks.append(f"in <#{place.channel}>")
    if game.is_away(hero.owner):
        remarks.append("player away")
    lines = [f"**{plain(hero.name)}**, {level_and_class(game, hero)}", health_line(game, hero)]
    lines += [f"↳ {plain(h.name)}, {h.job}: {state_of(game, h)}" for h in hero.followers]
    return "\n".join([*lines, f"-# {' · '.join(remarks)}"])


def _in_effect(game: Game) -> Iterator[str]:
    yield from protection_lines(game)
    for lingering in game.world.lingering:
        if lingering.caster not in game.out_of_sight:
            yield f"{plain(lingering.name)}, for {counted(lingering.rounds, 'more round')}"


def _stash(game: Game) -> Iterator[str]:
    stash = game.campaign.stash
    if not (stash.purse or stash.gear or stash.opened):
        return
    yield show_money(stash.purse)
    yield from (gear_line(game, key, count) for key, count in sorted(stash.gear.items()))
    yield (
        "-# The referee has opened it." if stash.opened else "-# It can be reached in a settlement."
    )


def _stash_menu(game: Game) -> Iterator[Row]:
    hero = game.current_character()
    if hero and game.campaign.stash.gear and reaches_stash(game, visit_of(game, hero)):
        options = [(item.name, key, summary(item)) for key, item in stash_choices(game).items()]
        yield Menu("Take one from the stash", take_tap(game, ENTERED), options[:MOST_IN_MENU])


def stash_button(game: Game) -> list[Button]:
    is_open = game.campaign.stash.gear and reaches_stash(game, game.visit)
    return [Button("See the stash", party_tap(game, 0))] if is_open else []


@next_step(HoardStashed, ItemAwardedToStash, PutInStash, StashOpenedByReferee)
def _offer_stash(game: Game, event: Event) -> list[Button]:
    return stash_button(game)


def _rows(game: Game, heroes: list[Character]) -> Iterator[Row]:
    if 0 < len(heroes) <= MOST_IN_MENU:
        options = [(hero.name, str(hero.id), level_and_class(game, hero)) for hero in heroes]
        yield Menu("Open a sheet", open_sheet_tap(game, ENTERED), options)
    if not game.current_character():
        yield create_buttons(primary=not game.is_referee)
