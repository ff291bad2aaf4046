"""Answering an interaction exactly once, in time, whatever goes wrong."""

import asyncio
import logging
import secrets
from typing import Any

import discord
from discord import app_commands

from heartseeker.client import Heartseeker
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.game import Game
from heartseeker.rules.prompts import WhichCharacter
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.prompts import which_character_rows
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.cards.text import plain
from heartseeker_cogs.courier import DISCORD_FAILURES

Interaction = discord.Interaction[Heartseeker]

DEFER_AFTER_SECONDS = 2
log = logging.getLogger(__name__)


def watch(interaction: Interaction) -> None:
    """Defers, privately, if nothing has answered in time. Discord allows three seconds."""
    extras: dict[str, Any] = interaction.extras

    def defer() -> None:
        if not interaction.response.is_done():
            deferral = interaction.response.defer(ephemeral=True, thinking=True)
            extras["deferral"] = asyncio.create_task(deferral)

    extras["timer"] = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, defer)


def was_deferred(interaction: Interaction) -> bool:
    """Stops the watch, since an answer is on its way, and says whether it came too late."""
    if timer := interaction.extras.pop("timer", None):
        timer.cancel()
    return "deferral" in interaction.extras


async def reply_publicly(interaction: Interaction, card: Card) -> int | None:
    """The id of the reply, or None if the table has yet to see it."""
    if was_deferred(interaction):
        await reply_privately(interaction, Card([embed("Done. The table will see it shortly.")]))
        return None
    try:
        return (await interaction.response.send_message(**card.as_message())).message_id or 0
    except DISCORD_FAILURES as failure:
        log.warning("A reply failed: %s", type(failure).__name__)
        return None


async def reply_privately(interaction: Interaction, card: Card) -> None:
    """A private reply that fails never falls back to the channel."""
    try:
        if was_deferred(interaction):
            await interaction.extras["deferral"]
        if interaction.response.is_done():
            await interaction.followup.send(**card.as_message(), ephemeral=True)
        elif _is_on_private_message(interaction) and not card.files:
            await interaction.response.edit_message(**card.as_edit())
        else:
            await interaction.response.send_message(**card.as_message(), ephemeral=True)
    except DISCORD_FAILURES as failure:
        log.warning("A private reply failed: %s", type(failure).__name__)


async def open_form(interaction: Interaction, form: discord.ui.Modal) -> None:
    """Shows a form whose `custom_id` is a tap's address."""
    if was_deferred(interaction):
        raise Refusal("I was too slow to open the form. Please try again.")
    form.stop()
    await interaction.response.send_modal(form)


async def report_error(interaction: Interaction, error: BaseException) -> None:
    """The one error handler, for commands, buttons, menus and forms."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, Refusal):
        card = await _refusal_card(interaction, error)
    else:
        error_id = secrets.token_hex(4)
        log.error("Error %s", error_id, exc_info=error)
        text = f"Something went wrong. Tell whoever hosts the bot that it was error `{error_id}`."
        card = Card([embed(text, tone="refusal")])
    await reply_privately(interaction, card)


async def _refusal_card(interaction: Interaction, refusal: Refusal) -> Card:
    card = Card([embed(plain(str(refusal)[:1500]), tone="refusal")])
    table = interaction.extras.get("table")
    if table and isinstance(refusal, WhichCharacter):
        card.rows = which_character_rows(table.id, refusal)
    elif table and isinstance(refusal, Stale):
        game: Game = await interaction.client.play.look(table, interaction.user.id, 0)
        here = [p for p in game.campaign.prompts if p.channel == interaction.channel_id]
        add_questions(card, game, table.id, here)
    return card


def _is_on_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral
