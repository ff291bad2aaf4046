"""Which channels and threads a person can see, so that no view shows them another's story."""

import asyncio

import discord

from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.dispatch.game_cog import look
from heartseeker_cogs.dispatch.replies import Interaction

Channel = discord.abc.GuildChannel | discord.Thread


async def visible_channels(interaction: Interaction, channels: set[int]) -> set[int]:
    """Those that the caller can read. Nobody can vouch for a lost one, so it is the referees'."""
    elsewhere = list(channels - {interaction.channel_id})
    try:
        answers = await asyncio.gather(*(_caller_can_read(interaction, each) for each in elsewhere))
    except DISCORD_FAILURES:
        raise Refusal("Discord would not say which channels you can see. Try again.") from None
    return channels - {each for each, seen in zip(elsewhere, answers, strict=True) if not seen}


async def find_channel(guild: discord.Guild | None, channel: int) -> Channel | None:
    """None if it is gone or closed to the bot. Archived threads have to be asked for."""
    if guild is None or not channel:
        return None
    try:
        return guild.get_channel_or_thread(channel) or await guild.fetch_channel(channel)
    except (discord.NotFound, discord.Forbidden, discord.InvalidData):
        return None


async def _caller_can_read(interaction: Interaction, channel_id: int) -> bool:
    reader = interaction.user
    channel = await find_channel(interaction.guild, channel_id)
    if channel is None or not isinstance(reader, discord.Member):
        return (await look(interaction)).is_referee
    return await can_read(reader, channel)


async def can_read(reader: discord.Member, channel: Channel) -> bool:
    allowed = channel.permissions_for(reader)
    if not (allowed.view_channel and allowed.read_message_history):
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not allowed.manage_threads:
        try:
            await channel.fetch_member(reader.id)
        except (discord.NotFound, discord.Forbidden):
            return False
    return True
