"""The one error handler, for commands, buttons, menus and forms."""

import discord
from discord import app_commands

from heartseeker.play.cache import NoCampaign
from heartseeker.play.session import Session
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.answers import WhichCharacter
from heartseeker_cogs.cards.buttons import status_button
from heartseeker_cogs.cards.errors import error_card, refusal_card
from heartseeker_cogs.cards.guidance.help import begin_tap
from heartseeker_cogs.cards.prompts import which_character_rows
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.cards.ways_on import way_on_from, ways_named_in
from heartseeker_cogs.dispatch.forms import hand_back
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.card import MOST_ROWS, Button, Card, in_rows

UNKNOWN_COMMAND = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)


class NotInstalled(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This server has my commands, but I am not a member of it, so nothing was done. "
            "Somebody with Manage Server can add me with this link:"
        )


async def report_error(interaction: Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    elif isinstance(error, UNKNOWN_COMMAND):
        error = Refusal("That command has changed. Reload Discord, then try again.")
    elif isinstance(error, app_commands.TransformerError):
        error = Refusal("One of those options names somebody or something that is not here.")
    try:
        card = (
            await _way_on(interaction, error) if isinstance(error, Refusal) else error_card(error)
        )
    except Exception as another:
        card = error_card(another)
    is_form = interaction.type is discord.InteractionType.modal_submit
    if is_form:
        hand_back(interaction, card)
    await send_private(interaction, card, in_place=not is_form)


async def _way_on(interaction: Interaction, refusal: Refusal) -> Card:
    """A refusal, with the buttons that would work instead."""
    card = refusal_card(refusal)
    session: Session | None = interaction.extras.get("session")
    if isinstance(refusal, NotInstalled):
        card.embeds[0].description = f"{refusal} {interaction.client.invite_link}"
    elif isinstance(refusal, NoCampaign) and interaction.permissions.manage_guild:
        card.rows = [[Button("Start a campaign", begin_tap(None), primary=True)]]
    elif session and isinstance(refusal, WhichCharacter):
        card.rows = which_character_rows(await session.look(), refusal)
    elif session and (offer := way_on_from(refusal)):
        card.rows = in_rows(offer(await session.look(), refusal))[:MOST_ROWS]
    elif session and isinstance(refusal, Stale):
        game = await session.look()
        add_questions(
            card, game, [p for p in game.campaign.prompts if p.channel == session.channel]
        )
    if session and not card.rows and not isinstance(refusal, NoCampaign):
        game = await session.look()
        # Somebody who only taps must always have something left to tap.
        is_tap = interaction.type is discord.InteractionType.component
        card.rows = in_rows(ways_named_in(game, refusal) or [status_button(game)] * is_tap)
    return card
