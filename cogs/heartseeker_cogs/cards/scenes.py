"""A scene's question, and the referee's way to the next one."""

import discord

from heartseeker.rules.asking.scenes import FOLLOW, MOST_PLACE_LENGTH
from heartseeker.rules.events.asking import CallOver, SceneAnswered, VotesCounted
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.fight import FateSealed, FightCalledOff, FightLost, FightWon
from heartseeker.rules.events.visits import VisitEnded
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.state.questions import Prompt
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.cards.prompts import answer_button, prompt_card
from heartseeker_cogs.cards.reports import card_for, next_step
from heartseeker_cogs.ui.card import Button, Card
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Tap


@Tap.named("write")
def write_tap() -> None: ...


@Tap.named("scene")
def scene_tap() -> None: ...


@Tap.named("scene written")
def scene_written_tap(text: str, place: str) -> None: ...


@Tap.named("free")
def free_tap() -> None: ...


@card_for("scene")
def _what_do_you_do(game: Game, prompt: Prompt) -> Card:
    card = prompt_card(game, prompt)
    follow = answer_button(game, prompt, FOLLOW)._replace(primary=False)
    # Not "Reply": Discord's own Reply makes an ordinary message, which the bot cannot read.
    card.rows = [[Button("Write a post", write_tap(game), primary=True), follow]]
    return card


def scene_button(game: Game) -> list[Button]:
    """Offered while the story waits for nothing but the referee."""
    if game.channel in game.campaign.channels_in_play or not game.party:
        return []
    return [Button("Set a scene", scene_tap(game), primary=True)]


@next_step(SceneAnswered, CallOver, VotesCounted, VisitEnded)
@next_step(FightWon, FightLost, FightCalledOff)
def _go_on(game: Game, event: Event) -> list[Button]:
    return [each._replace(label="Referee: next scene") for each in scene_button(game)]


def free_button(game: Game) -> list[Button]:
    if any("captured" in hero.conditions for hero in game.campaign.characters.values()):
        return [Button("Referee: free them", free_tap(game))]
    return []


@next_step(FateSealed)
def _after_defeat(game: Game, event: FateSealed) -> list[Button]:
    freeing = free_button(game) if event.fate == "captured" else []
    return freeing + _go_on(game, event)


@referee_only
def scene_form(game: Game) -> discord.ui.Modal:
    return form(
        "Set a scene",
        scene_written_tap(game, ENTERED, ENTERED),
        Box("text", "What the party sees and hears", MOST_POST_LENGTH, tall=True),
        Box("place", "Where they are, if that has changed", MOST_PLACE_LENGTH, required=False),
    )
