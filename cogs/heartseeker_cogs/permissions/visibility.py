"""Which channels and threads a person can see, so that no view shows them another's story."""

import asyncio

import discord

from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.game_cog import look
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.permissions.readers import can_read, find_channel


async def visible_channels(interaction: Interaction, channels: set[int]) -> set[int]:
    """Those that the caller can read. Nobody can vouch for a lost one, so it is the referees'."""
    elsewhere = list(channels - {interaction.channel_id})
    try:
        answers = await asyncio.gather(*(_caller_can_read(interaction, each) for each in elsewhere))
    except DISCORD_FAILURES:
        raise Refusal("Discord would not say which channels you can see. Try again.") from None
    return channels - {each for each, seen in zip(elsewhere, answers, strict=True) if not seen}


async def _caller_can_read(interaction: Interaction, channel_id: int) -> bool:
    reader = interaction.user
    channel = await find_channel(interaction.guild, channel_id)
    if channel is None or not isinstance(reader, discord.Member):
        return (await look(interaction)).is_referee
    return await can_read(reader, channel)
