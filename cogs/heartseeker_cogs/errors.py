"""The one error handler, for commands, buttons, menus and forms."""

from discord import app_commands

from heartseeker.play.seats import Seat
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.asking.prompts import WhichCharacter
from heartseeker_cogs.cards.card import Card
from heartseeker_cogs.cards.errors import error_card, refusal_card
from heartseeker_cogs.cards.prompts import which_character_rows
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.replies import Interaction, reply_privately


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
    await reply_privately(interaction, card)


async def _way_on(interaction: Interaction, refusal: Refusal) -> Card:
    """A refusal, with the buttons that would work instead."""
    card = refusal_card(refusal)
    seat: Seat | None = interaction.extras.get("seat")
    if seat and isinstance(refusal, WhichCharacter):
        card.rows = which_character_rows(await seat.look(), refusal)
    elif seat and isinstance(refusal, Stale):
        game = await seat.look()
        add_questions(card, game, [p for p in game.campaign.prompts if p.channel == seat.channel])
    return card
