"""Answering an interaction exactly once, whatever goes wrong."""

import asyncio
import logging
from contextlib import suppress

import discord

from heartseeker.client import Heartseeker
from heartseeker_cogs import discord_api
from heartseeker_cogs.cards.errors import error_card
from heartseeker_cogs.dispatch.deferral import defer_now, was_deferred
from heartseeker_cogs.failures import DISCORD_FAILURES, may_have_arrived, message_is_unfit
from heartseeker_cogs.permissions.readers import members_among
from heartseeker_cogs.ui.card import Card, notice
from heartseeker_cogs.ui.finishing import finished, unnamed_in
from heartseeker_cogs.ui.pictures import with_pictures_drawn

Interaction = discord.Interaction[Heartseeker]

_MOST_NAMES_ASKED = 8
_NAMES_SECONDS = 0.5
log = logging.getLogger(__name__)


async def send_public(interaction: Interaction, card: Card) -> int | None:
    """The id of the reply, or None if the table has yet to see it."""
    if not was_deferred(interaction):
        try:
            return await _send_publicly(interaction, card)
        except DISCORD_FAILURES as failure:
            log.warning("A reply failed: %s", failure)
            if may_have_arrived(failure):
                return await _find_reply(interaction)
            if not message_is_unfit(failure):
                return None
    await send_private(interaction, notice("Done. The table will see it shortly."))
    return None


async def send_private(interaction: Interaction, card: Card, *, in_place: bool = True) -> None:
    """`in_place`, it replaces the private message that was tapped, if there is one.

    A private reply that fails never falls back to the channel.
    """
    try:
        await _send_privately(interaction, card, in_place)
    except DISCORD_FAILURES as failure:
        log.warning("A private reply failed: %s", failure)
        if message_is_unfit(failure):
            with suppress(*DISCORD_FAILURES):
                await _send_privately(interaction, error_card(failure), in_place)


async def acknowledge(interaction: Interaction) -> None:
    """Answers a tap with no message, since the one that was tapped is about to change."""
    with suppress(*DISCORD_FAILURES):
        await interaction.response.defer()


async def add_private(interaction: Interaction, card: Card) -> None:
    """One more message after the answer, if Discord will take it."""
    with suppress(*DISCORD_FAILURES):
        await discord_api.follow_up(interaction, _finished(interaction, card), private=True)


async def _send_publicly(interaction: Interaction, card: Card) -> int:
    card = _finished(interaction, card)
    if not card.files:
        return await discord_api.reply(interaction, card, private=False)
    await interaction.response.defer(thinking=True)  # an upload can outlast the three seconds
    try:
        card = await with_pictures_drawn(card)
        return await discord_api.follow_up(interaction, card, private=False)
    except Exception:
        # Left there, the placeholder would pass for the reply, or make a private one public.
        await interaction.delete_original_response()
        raise


async def _send_privately(interaction: Interaction, card: Card, in_place: bool) -> None:
    await _learn_names(interaction, card)
    card = _finished(interaction, card)
    if card.files:
        defer_now(interaction)  # an upload can outlast the three seconds
        card = await with_pictures_drawn(card)
    deferred = was_deferred(interaction) and await interaction.extras["deferral"]
    if deferred or discord_api.is_answered(interaction):
        await discord_api.follow_up(interaction, card, private=True)
    elif in_place and _is_on_private_message(interaction):
        await discord_api.reply_in_place(interaction, card)
    else:
        await discord_api.reply(interaction, card, private=True)


async def _learn_names(interaction: Interaction, card: Card) -> None:
    """Discord is asked once about each person. If it is slow, their mention stays."""
    bot, guild = interaction.client, interaction.guild
    if guild and (people := [*unnamed_in(card, bot, guild.id)][:_MOST_NAMES_ASKED]):
        bot.display_names.update({(guild.id, user): "" for user in people})
        with suppress(TimeoutError, *DISCORD_FAILURES):
            for member in await asyncio.wait_for(members_among(guild, people), _NAMES_SECONDS):
                bot.display_names[guild.id, member.id] = member.display_name


async def _find_reply(interaction: Interaction) -> int | None:
    """A reply takes no nonce, so ask whether it arrived before it is posted another way."""
    with suppress(*DISCORD_FAILURES):
        return (await interaction.original_response()).id
    return None


def _finished(interaction: Interaction, card: Card) -> Card:
    return finished(card, interaction.client, interaction.guild_id)


def _is_on_private_message(interaction: Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral
