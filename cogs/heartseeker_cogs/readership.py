"""Who is at a table, and which of its channels all of its players can read."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from heartseeker.refusal import Refusal
from heartseeker.rules.campaign import Campaign
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.sight import Channel, can_read, find_channel


def players_of(campaign: Campaign) -> set[int]:
    return {hero.owner for hero in campaign.characters.values()} - set(campaign.ledger.referees)


async def members_among(guild: discord.Guild, users: Iterable[int]) -> list[discord.Member]:
    """Those who are still in the server."""
    members = []
    for user in users:
        with suppress(discord.NotFound):
            members.append(guild.get_member(user) or await guild.fetch_member(user))
    return members


async def restricted_channels(
    guild: discord.Guild, campaign: Campaign, channels: set[int]
) -> set[int]:
    """Those that some player cannot read, or that are gone, so that nobody can vouch for them."""
    try:
        found = [place for each in channels if (place := await find_channel(guild, each))]
        sights = [
            {channel.id for channel in found if await can_read(player, channel)}
            for player in await members_among(guild, players_of(campaign))
        ]
    except DISCORD_FAILURES:
        raise Refusal("Discord would not say who can see which channels. Try again.") from None
    # Somebody who can read none of them has left the table, and must not hide it from the rest.
    if sights := [sight for sight in sights if sight]:
        return channels - set.intersection(*sights)
    return channels - {channel.id for channel in found if _is_public(channel)}


def _is_private_thread(channel: Channel) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def _is_public(channel: Channel) -> bool:
    everyone = channel.permissions_for(channel.guild.default_role)
    return everyone.view_channel and not _is_private_thread(channel)
