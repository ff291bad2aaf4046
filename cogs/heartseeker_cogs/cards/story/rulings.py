"""What the referee is offered when an action works, and the form for a random table."""

from typing import Literal

import discord

from heartseeker.rules.events.rulings import EffectAwaited, EffectOffered
from heartseeker.rules.fight.field import foes_of, nearest_foe
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.questions import Prompt, Ruling
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.cards.menus import under_referee
from heartseeker_cogs.cards.prompts import prompt_card
from heartseeker_cogs.cards.reports import card_for, next_step
from heartseeker_cogs.ui.card import Button, Card, in_rows
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Tap

Effect = Literal["damage", "condition", "bonus", "move"]
_LABELS: dict[Effect, str] = {
    "damage": "Add damage",
    "condition": "Add a condition",
    "bonus": "Add a bonus",
    "move": "Move somebody",
}
_BOXES: dict[Effect, Box] = {
    "damage": Box("effect", "How much damage", 30, hint="4, or dice such as 2d6"),
    "condition": Box("effect", "The condition", 200, hint="prone, -2 to hit, 1 round"),
    "bonus": Box("effect", "The bonus", 200, text="+2 to hit, 1 round"),
    "move": Box("effect", "Feet away from the nearest foe", 12, hint="10, or -10 to move closer"),
}


@Tap.named("effect")
def effect_tap(effect: Effect, character: int) -> None: ...


@Tap.named("effect chosen")
def effect_chosen_tap(effect: Effect, target: str, typed: str) -> None: ...


@Tap.named("table pasted")
def table_pasted_tap(secret: bool, rows: str, name: str) -> None: ...


def _effect_buttons(game: Game, character: int) -> list[Button]:
    hero = game.campaign.characters.get(character)
    effects = [each for each in _BOXES if each != "move" or (hero and hero.stance)]
    return [Button(_LABELS[each], effect_tap(game, each, character)) for each in effects]


@next_step(EffectOffered)
def _offer_effects(game: Game, event: EffectOffered) -> list[Button]:
    return _effect_buttons(game, event.who.id)


@card_for("ruling")
def _ruling_card(game: Game, prompt: Prompt) -> Card:
    card = prompt_card(game, prompt)
    if isinstance(prompt.question, EffectAwaited):
        card.rows = in_rows(_effect_buttons(game, prompt.question.who.id)) + card.rows
    return card


@under_referee("A ruling")
def _effects_before_ruling(game: Game) -> list[Button]:
    """The enemies wait for a ruling, so whatever is done now comes before their turn."""
    acting = [each.body.character for each in game.prompts if isinstance(each.body, Ruling)]
    heroes = acting or (game.fight.characters if game.fight else [])
    return _effect_buttons(game, heroes[0]) if heroes else []


@referee_only
def effect_form(game: Game, effect: Effect, character: int) -> discord.ui.Modal:
    hero = game.character(character)
    likely = hero.name if effect == "bonus" else ""
    if not likely and game.fight and game.fight.includes(hero) and foes_of(game, hero):
        likely = nearest_foe(game, hero).name
    return form(
        _LABELS[effect],
        effect_chosen_tap(game, effect, ENTERED, ENTERED),
        Box("target", "To whom, with commas between names", 400, text=likely),
        _BOXES[effect],
    )


@referee_only
def table_form(game: Game, secret: bool) -> discord.ui.Modal:
    example = "1-2 d4 goblins\n3 An ogre\n4-6 Nothing"
    return form(
        f"Roll on a table, {'in secret' if secret else 'in the open'}",
        table_pasted_tap(game, secret, ENTERED, ENTERED),
        Box(
            "rows", "The table, with a row on each line", MOST_POST_LENGTH, hint=example, tall=True
        ),
        Box("name", "A name, to keep it for next time", 40, required=False),
    )
