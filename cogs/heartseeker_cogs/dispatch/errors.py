"""The one error handler, for commands, buttons, menus and forms."""

from discord import app_commands

from heartseeker.play.session import Session
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.prompts import WhichCharacter
from heartseeker_cogs.cards.errors import error_card, refusal_card
from heartseeker_cogs.cards.prompts import which_character_rows
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.card import Card


async def report_error(interaction: Interaction, error: BaseException) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        error = Refusal("That command has changed. Reload Discord, then try again.")
    elif isinstance(error, app_commands.TransformerError):
        error = Refusal("One of those options names somebody or something that is not here.")
    try:
        card = (
            await _way_on(interaction, error) if isinstance(error, Refusal) else error_card(error)
        )
    except Exception as another:
        card = error_card(another)
    await send_private(interaction, card)


async def _way_on(interaction: Interaction, refusal: Refusal) -> Card:
    """A refusal, with the buttons that would work instead."""
    card = refusal_card(refusal)
    session: Session | None = interaction.extras.get("session")
    if session and isinstance(refusal, WhichCharacter):
        card.rows = which_character_rows(await session.look(), refusal)
    elif session and isinstance(refusal, Stale):
        game = await session.look()
        add_questions(
            card, game, [p for p in game.campaign.prompts if p.channel == session.channel]
        )
    return card
