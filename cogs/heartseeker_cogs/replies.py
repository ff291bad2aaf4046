"""Answering an interaction exactly once, in time, whatever goes wrong."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import discord

from heartseeker.client import Heartseeker
from heartseeker_cogs.cards.card import Card, notice
from heartseeker_cogs.cards.errors import error_card
from heartseeker_cogs.failures import DISCORD_FAILURES, may_have_arrived, message_is_unfit

Interaction = discord.Interaction[Heartseeker]

DEFER_AFTER_SECONDS = 2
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
            return (await interaction.response.send_message(**card.as_message())).message_id or 0
        except DISCORD_FAILURES as failure:
            log.warning("A reply failed: %s", failure)
            if may_have_arrived(failure):
                return await _find_reply(interaction)
            if not message_is_unfit(failure):
                return None
    await reply_privately(interaction, notice("Done. The table will see it shortly."))
    return None


async def reply_privately(interaction: Interaction, card: Card) -> None:
    """A private reply that fails never falls back to the channel."""
    try:
        await _send_privately(interaction, card)
    except DISCORD_FAILURES as failure:
        log.warning("A private reply failed: %s", failure)
        if message_is_unfit(failure):
            with suppress(*DISCORD_FAILURES):
                await _send_privately(interaction, error_card(failure))


async def add_privately(interaction: Interaction, card: Card) -> None:
    """One more message after the answer, if Discord will take it."""
    with suppress(*DISCORD_FAILURES):
        await interaction.followup.send(**card.as_message(), ephemeral=True)


async def _defer(interaction: Interaction) -> bool:
    """Whether Discord may have taken it."""
    try:
        await interaction.response.defer(ephemeral=True, thinking=True)
    except DISCORD_FAILURES as failure:
        log.warning("A deferral failed: %s", failure)
        return may_have_arrived(failure)
    return True


async def _send_privately(interaction: Interaction, card: Card) -> None:
    deferred = was_deferred(interaction) and await interaction.extras["deferral"]
    if deferred or interaction.response.is_done():
        await interaction.followup.send(**card.as_message(), ephemeral=True)
    elif _is_on_private_message(interaction) and not card.files:
        await interaction.response.edit_message(**card.as_edit(), attachments=[])
    else:
        await interaction.response.send_message(**card.as_message(), ephemeral=True)


async def _find_reply(interaction: Interaction) -> int | None:
    """A reply takes no nonce, so ask whether it arrived before it is posted another way."""
    with suppress(*DISCORD_FAILURES):
        return (await interaction.original_response()).id
    return None


def _is_on_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral
