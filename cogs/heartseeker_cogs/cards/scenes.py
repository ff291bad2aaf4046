"""A scene's question, and the referee's way to the next one."""

import discord

from heartseeker.rules.events import Event
from heartseeker.rules.game import Game
from heartseeker.rules.questions import Prompt
from heartseeker.rules.scenes import FOLLOW, MOST_PLACE_LENGTH
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.cards.card import Button, Card, address
from heartseeker_cogs.cards.prompts import answer_button, prompt_card
from heartseeker_cogs.cards.reports import next_step, question_card


@question_card("scene")
def _what_do_you_do(game: Game, campaign: int, prompt: Prompt) -> Card:
    card = prompt_card(game, campaign, prompt)
    follow = answer_button(campaign, prompt, FOLLOW)._replace(primary=False)
    # Not "Reply": Discord's own Reply makes an ordinary message, which the bot cannot read.
    card.rows = [[Button("Write a post", address("write", campaign), primary=True), follow]]
    return card


def scene_button(game: Game, campaign: int) -> list[Button]:
    """Offered while the story waits for nothing but the referee."""
    state = game.campaign
    if state.prompts or state.fight or state.visit or not game.party:
        return []
    return [Button("Set a scene", address("scene", campaign), primary=True)]


@next_step("scene_answered", "call_over", "votes_counted", "visit_ended")
@next_step("fight_won", "fight_lost", "fight_called_off")
def _go_on(game: Game, campaign: int, event: Event) -> list[Button]:
    return [each._replace(label="Referee: next scene") for each in scene_button(game, campaign)]


def free_button(game: Game, campaign: int) -> list[Button]:
    if any("captured" in hero.conditions for hero in game.campaign.characters.values()):
        return [Button("Referee: free them", address("free", campaign))]
    return []


@next_step("fate_sealed")
def _after_defeat(game: Game, campaign: int, event: Event) -> list[Button]:
    freeing = free_button(game, campaign) if event.note == "captured" else []
    return freeing + _go_on(game, campaign, event)


def scene_form(campaign: int) -> discord.ui.Modal:
    form = discord.ui.Modal(title="Set a scene", custom_id=address("scene written", campaign))
    form.add_item(
        discord.ui.TextInput(
            label="What the party sees and hears",
            custom_id="text",
            style=discord.TextStyle.paragraph,
            max_length=MOST_POST_LENGTH,
        )
    )
    return form.add_item(
        discord.ui.TextInput(
            label="Where they are, if that has changed",
            custom_id="place",
            required=False,
            max_length=MOST_PLACE_LENGTH,
        )
    )
