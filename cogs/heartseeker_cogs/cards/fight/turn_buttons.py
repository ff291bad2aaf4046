"""The buttons that take a turn. They name the phase, so a late or second tap does nothing."""

from typing import Literal

from heartseeker.rules.asking import prompts
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.fight import options
from heartseeker.rules.fight.field import (
    has_turn,
    heroes_in_fight,
    is_on_field,
    is_standing,
    members,
)
from heartseeker.rules.fight.taps import TappedDeed, next_of_each_player
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.questions import Phase, Prompt
from heartseeker_cogs.cards.menus import more_button, referee_button, under_more, under_referee
from heartseeker_cogs.ui.card import MOST_IN_MENU, MOST_IN_ROW, Button, Card, Menu, Row
from heartseeker_cogs.ui.taps import ENTERED, Tap
from heartseeker_cogs.ui.text import plain

Choosing = Literal["cast", "use", "move", "flee", "anything"]


@Tap.named("strike")
def strike_tap(prompt: int, up_next: str, foe: int) -> None: ...


@Tap.named("choose")
def choose_tap(prompt: int, hero: int, what: Choosing) -> None: ...


@Tap.named("deed")
def deed_tap(prompt: int, hero: int, verb: TappedDeed, target: int) -> None: ...


@Tap.named("heal")
def heal_tap(prompt: int, fallen: int) -> None: ...


@Tap.named("turn")
def turn_tap(prompt: int, hero: int, verb: str) -> None: ...


@Tap.named("target")
def target_tap(prompt: int, hero: int, foe: int) -> None: ...


@Tap.named("field")
def field_tap(page: int) -> None: ...


@Tap.named("next")
def next_tap(prompt: int) -> None: ...


@Tap.named("monster")
def monster_tap(prompt: int, monster: int) -> None: ...


@Tap.named("end fight")
def end_fight_tap(fight: int) -> None: ...


def turn_rows(game: Game, prompt: Prompt, hero: Character | None = None) -> list[Row]:
    """For whoever taps them or, in a private card, for one character."""
    if not prompt.asked:
        return _monsters_rows(game, prompt)
    waiting = [hero] if hero else [game.campaign.characters[each] for each in prompt.asked]
    whose = hero.id if hero else 0

    def choosing(what: Choosing) -> Button:
        return Button(what.title(), choose_tap(game, prompt.id, whose, what))

    up_next = ".".join(map(str, next_of_each_player(waiting)))
    attack, target = (
        turn_tap(game, prompt.id, whose, "attack")
        if hero
        else strike_tap(game, prompt.id, up_next, 0),
        target_tap(game, prompt.id, whose, ENTERED)
        if hero
        else strike_tap(game, prompt.id, up_next, ENTERED),
    )
    verbs: list[Choosing] = ["cast", "use"]
    powers = [
        choosing(verb)
        for verb in verbs
        if any(options.has_something_to(game, each, verb) for each in waiting)
    ]
    usual = [Button("Attack", attack, True), *powers[:1], choosing("move"), choosing("flee")]
    last = _pass(game, prompt, whose) if hero else more_button(game)
    rows: list[Row] = [usual, [*_urgent(game, prompt, waiting, whose), *powers[1:], last]]
    foes = [foe for foe in members(game, "monsters") if is_standing(foe)][:MOST_IN_MENU]
    if len(foes) > 1:
        choices = [(foe.name, str(foe.id), health_of(foe)) for foe in foes]
        rows.append(Menu("Attack a chosen enemy", target, choices))
    return rows


def add_turn_buttons(card: Card, game: Game, prompt: Prompt) -> None:
    """Under a message that has no fight card. One who plays alone is told whom they will move."""
    card.rows += turn_rows(game, prompt)
    waiting = [game.campaign.characters[each] for each in prompt.asked]
    owners = {hero.owner for hero in waiting}
    if card.embeds and len(owners) == 1 and len(game.characters_of(*owners)) > 1:
        first = card.embeds[0]
        first.description = f"{first.description}\n-# {plain(waiting[0].name)} is next."


def _pass(game: Game, prompt: Prompt, hero: int) -> Button:
    return Button("Pass", deed_tap(game, prompt.id, hero, "pass", 0))


def _urgent(game: Game, prompt: Prompt, waiting: list[Character], whose: int) -> list[Button]:
    buttons = []
    if options.faces_a_gaze(game) and any(h.stance and not h.stance.averting for h in waiting):
        buttons.append(Button("Avert eyes", deed_tap(game, prompt.id, whose, "avert eyes", 0)))
    down = [hero for hero in heroes_in_fight(game) if not hero.hp and is_on_field(hero)]
    if down and any(options.remedies(game, hero) for hero in waiting):
        buttons += [Button(f"Heal {h.name}", heal_tap(game, prompt.id, h.id)) for h in down]
    return buttons[: MOST_IN_ROW - 2]


def _monsters_rows(game: Game, prompt: Prompt) -> list[Row]:
    waiting = [each for each in members(game, "monsters") if has_turn(each)][:MOST_IN_MENU]
    buttons = [Button("Let them play", next_tap(game, prompt.id), True), referee_button(game)]
    choices = [(each.name, str(each.id), health_of(each)) for each in waiting]
    menu = Menu("Play a monster yourself", monster_tap(game, prompt.id, ENTERED), choices)
    return [buttons, menu] if choices else [buttons]


@under_more("A fight")
def _rarer_turns(game: Game) -> list[Button]:
    if not game.fight:
        return []
    buttons = [Button("Details", field_tap(game, 0)), *[referee_button(game)] * game.is_referee]
    prompt = prompts.find(game, Phase)
    own = [hero for hero in game.characters_of(game.actor) if prompt and hero.id in prompt.asked]
    if not prompt or not own:
        return buttons
    first, *others = sorted(own, key=lambda hero: hero.id)
    turns = [_pass(game, prompt, first.id)]
    if first.stance and first.stance.averting:
        turns.append(Button("Look up again", deed_tap(game, prompt.id, first.id, "look", 0)))
    turns += [
        Button(f"Play {hero.name} first", choose_tap(game, prompt.id, hero.id, "anything"))
        for hero in others[:MOST_IN_ROW]
    ]
    return turns + buttons


@under_referee("A fight")
def _referees_controls(game: Game) -> list[Button]:
    if not game.fight:
        return []
    prompt = prompts.find(game, Phase)
    hurry = [Button("Go on without waiting", next_tap(game, prompt.id))] if prompt else []
    ending = Button("End the fight", end_fight_tap(game, game.fight.id))
    return [*hurry, Button("Details", field_tap(game, 0)), ending]
