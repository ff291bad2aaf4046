"""Answering an interaction exactly once, in time, whatever goes wrong."""

import asyncio
import logging
import secrets
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from heartseeker.client import Heartseeker
from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.game import Game
from heartseeker.rules.prompts import WhichCharacter
from heartseeker.store.troubles import trouble_of
from heartseeker_cogs.cards.card import Card, embed
from heartseeker_cogs.cards.prompts import which_character_rows
from heartseeker_cogs.cards.reports import add_questions
from heartseeker_cogs.cards.text import plain
from heartseeker_cogs.failures import DISCORD_FAILURES, may_have_arrived, message_is_unfit

Interaction = discord.Interaction[Heartseeker]

DEFER_AFTER_SECONDS = 2
REPLY_SECONDS = 10.0
UPLOAD_SECONDS = 120.0
log = logging.getLogger(__name__)


def watch(interaction: Interaction) -> None:
    """Defers, privately, if nothing has answered in time. Discord allows three seconds."""
    extras: dict[str, Any] = interaction.extras

    def defer() -> None:
        if not interaction.response.is_done():
            extras["deferral"] = asyncio.create_task(_defer(interaction))

    extras["timer"] = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, defer)


def was_deferred(interaction: Interaction) -> bool:
    """Stops the watch, since an answer is on its way, and says whether it came too late."""
    if timer := interaction.extras.pop("timer", None):
        timer.cancel()
    return "deferral" in interaction.extras


async def reply_publicly(interaction: Interaction, card: Card) -> int | None:
    """The id of the reply, or None if the table has yet to see it."""
    if not was_deferred(interaction):
        try:
            async with _patience(card):
                return (
                    await interaction.response.send_message(**card.as_message())
                ).message_id or 0
        except DISCORD_FAILURES as failure:
            log.warning("A reply failed: %s", failure)
            if may_have_arrived(failure):
                return await _find_reply(interaction)
            if not message_is_unfit(failure):
                return None
    await reply_privately(interaction, Card([embed("Done. The table will see it shortly.")]))
    return None


async def reply_privately(interaction: Interaction, card: Card) -> None:
    """A private reply that fails never falls back to the channel."""
    try:
        await _send_privately(interaction, card)
    except DISCORD_FAILURES as failure:
        log.warning("A private reply failed: %s", failure)
        if message_is_unfit(failure):
            with suppress(*DISCORD_FAILURES):
                await _send_privately(interaction, _error_card(failure))


async def add_privately(interaction: Interaction, card: Card) -> None:
    """One more message after the answer, if Discord will take it."""
    with suppress(*DISCORD_FAILURES):
        async with _patience(card):
            await interaction.followup.send(**card.as_message(), ephemeral=True)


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
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        error = Refusal("That command has changed. Reload Discord, then try again.")
    elif isinstance(error, app_commands.TransformerError):
        error = Refusal("One of those options names somebody or something that is not here.")
    try:
        is_refusal = isinstance(error, Refusal)
        card = await _refusal_card(interaction, error) if is_refusal else _error_card(error)
    except Exception as another:
        card = _error_card(another)
    await reply_privately(interaction, card)


def _patience(card: Card) -> asyncio.Timeout:
    """Bounds discord.py's retries too, since the channel's later messages wait for a reply."""
    return asyncio.timeout(UPLOAD_SECONDS if card.files else REPLY_SECONDS)


async def _defer(interaction: Interaction) -> bool:
    """Whether Discord may have taken it."""
    try:
        async with asyncio.timeout(REPLY_SECONDS):
            await interaction.response.defer(ephemeral=True, thinking=True)
    except DISCORD_FAILURES as failure:
        log.warning("A deferral failed: %s", failure)
        return may_have_arrived(failure)
    return True


async def _send_privately(interaction: Interaction, card: Card) -> None:
    deferred = was_deferred(interaction) and await interaction.extras["deferral"]
    async with _patience(card):
        if deferred or interaction.response.is_done():
            await interaction.followup.send(**card.as_message(), ephemeral=True)
        elif _is_on_private_message(interaction) and not card.files:
            await interaction.response.edit_message(**card.as_edit(), attachments=[])
        else:
            await interaction.response.send_message(**card.as_message(), ephemeral=True)


async def _find_reply(interaction: Interaction) -> int | None:
    """A reply takes no nonce, so ask whether it arrived before it is posted another way."""
    with suppress(*DISCORD_FAILURES):
        async with asyncio.timeout(REPLY_SECONDS):
            return (await interaction.original_response()).id
    return None


def _error_card(error: BaseException) -> Card:
    if trouble := trouble_of(error):
        log.error("The database %s. %s", *trouble)
        text = (
            f"I could not do that, because my database {trouble.cause}. Nothing was changed. "
            "Tell whoever hosts the bot, and try again once that is put right."
        )
    else:
        error_id = secrets.token_hex(4)
        log.error("Error %s", error_id, exc_info=error)
        text = f"Something went wrong. Tell whoever hosts the bot that it was error `{error_id}`."
    return Card([embed(text, tone="refusal")])


async def _refusal_card(interaction: Interaction, refusal: BaseException) -> Card:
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
