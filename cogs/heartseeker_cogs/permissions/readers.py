"""Who plays in a campaign, and which of its channels all of its players can read."""

import asyncio
from collections.abc import Iterable

import discord

from heartseeker.refusal import Refusal
from heartseeker.rules.state.campaign import Campaign
from heartseeker_cogs.failures import DISCORD_FAILURES

Channel = discord.abc.GuildChannel | discord.Thread
READERS_UNKNOWN = "Discord would not say who can see which channels. Try again."


async def find_channel(guild: discord.Guild | None, channel: int) -> Channel | None:
    """None if it is gone or closed to the bot. Archived threads have to be asked for."""
    if guild is None or channel <= 0:
        return None
    try:
        found = guild.get_channel_or_thread(channel) or await guild.fetch_channel(channel)
        # Discord lists a channel that the bot cannot see with made-up permissions.
        return found if found.permissions_for(guild.me).view_channel else None
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return None


async def is_deleted(guild: discord.Guild, channel: int) -> bool:
    try:
        await guild.fetch_channel(channel)
    except (discord.NotFound, discord.Forbidden) as failure:
        return isinstance(failure, discord.NotFound)
    return False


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


def players_of(campaign: Campaign) -> set[int]:
    owners = {hero.owner for hero in campaign.characters.values()}
    return {owner for owner in owners if not campaign.viewer(owner).is_referee}


async def members_among(guild: discord.Guild, users: Iterable[int]) -> list[discord.Member]:
    """Those who are still in the server."""

    async def find(user: int) -> discord.Member | None:
        try:
            return guild.get_member(user) or await guild.fetch_member(user)
        except discord.NotFound:
            return None

    return list(filter(None, await asyncio.gather(*map(find, users))))


async def restricted_channels(
    guild: discord.Guild, campaign: Campaign, channels: set[int]
) -> set[int]:
    """Those that some player cannot read, or that are gone, so that nobody can vouch for them."""
    try:
        found = [place for each in channels if (place := await find_channel(guild, each))]
        if len(found) == len(channels) and all(map(is_open_to_all, found)):
            return set()
        readable = [
            {channel.id for channel in found if await can_read(player, channel)}
            for player in await members_among(guild, players_of(campaign))
        ]
    except DISCORD_FAILURES:
        raise Refusal(READERS_UNKNOWN) from None
    # Somebody who can read none of them has stopped playing, so does not count.
    if readable := [each for each in readable if each]:
        return channels - set.intersection(*readable)
    return channels - {channel.id for channel in found if _is_public(channel)}


def is_open_to_all(channel: Channel) -> bool:
    """Known without asking Discord: everyone may read it, and no role or person is excepted."""
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if home is None or _is_private_thread(channel):
        return False
    everyone, exceptions = home.guild.default_role, home.overwrites.values()
    for each in exceptions:
        if False in (each.view_channel, each.read_message_history):
            return False
    allowed = home.permissions_for(everyone) if exceptions else everyone.permissions
    return allowed.view_channel and allowed.read_message_history


def _is_private_thread(channel: Channel) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def _is_public(channel: Channel) -> bool:
    everyone = channel.permissions_for(channel.guild.default_role)
    return everyone.view_channel and not _is_private_thread(channel)
