"""Answering an interaction exactly once, whatever goes wrong."""

import logging
from contextlib import suppress

import discord

from heartseeker.client import Heartseeker
from heartseeker_cogs.cards.errors import error_card
from heartseeker_cogs.dispatch.deferral import was_deferred
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES, may_have_arrived, message_is_unfit
from heartseeker_cogs.ui.card import Card, notice

Interaction = discord.Interaction[Heartseeker]

log = logging.getLogger(__name__)


async def send_public(interaction: Interaction, card: Card) -> int | None:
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
    await send_private(interaction, notice("Done. The table will see it shortly."))
    return None


async def send_private(interaction: Interaction, card: Card) -> None:
    """A private reply that fails never falls back to the channel."""
    try:
        await _send_privately(interaction, card)
    except DISCORD_FAILURES as failure:
        log.warning("A private reply failed: %s", failure)
        if message_is_unfit(failure):
            with suppress(*DISCORD_FAILURES):
                await _send_privately(interaction, error_card(failure))


async def add_private(interaction: Interaction, card: Card) -> None:
    """One more message after the answer, if Discord will take it."""
    with suppress(*DISCORD_FAILURES):
        await interaction.followup.send(**card.as_message(), ephemeral=True)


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
