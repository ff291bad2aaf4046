"""Who is at a table, and which of its channels all of its players can read."""

import asyncio
from collections.abc import Iterable

import discord

from heartseeker.play.session import Session
from heartseeker.refusal import Refusal
from heartseeker.rules.asking.scenes import scenes_here
from heartseeker.rules.state.campaign import Campaign
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.dispatch.game_cog import look, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.permissions.visibility import Channel, can_read, find_channel

_UNTOLD = "Discord would not say who can see which channels. Try again."


def players_of(campaign: Campaign) -> set[int]:
    return {hero.owner for hero in campaign.characters.values()} - set(campaign.ledger.referees)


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
        if len(found) == len(channels) and all(map(_is_open_to_all, found)):
            return set()
        sights = [
            {channel.id for channel in found if await can_read(player, channel)}
            for player in await members_among(guild, players_of(campaign))
        ]
    except DISCORD_FAILURES:
        raise Refusal(_UNTOLD) from None
    # Somebody who can read none of them has left the table, and must not hide it from the rest.
    if sights := [sight for sight in sights if sight]:
        return channels - set.intersection(*sights)
    return channels - {channel.id for channel in found if _is_public(channel)}


async def session_to_ask(interaction: Interaction) -> Session:
    """A referee's seat, for a rule that must know which players cannot read its channel."""
    session = await session_of(interaction)
    (await session.look()).require_referee()
    session.shut_out = await _shut_out(interaction)
    return session


async def session_to_post(interaction: Interaction) -> Session:
    """Who can read a post matters only if it might answer a scene in another channel."""
    session = await session_of(interaction)
    if any(scene.channel != session.channel for scene in scenes_here(await session.look())):
        session.shut_out = await _shut_out(interaction)
    return session


async def _shut_out(interaction: Interaction) -> frozenset[int]:
    channel = interaction.channel
    if not isinstance(channel, Channel) or _is_open_to_all(channel):
        return frozenset()
    heroes = (await look(interaction)).campaign.characters.values()
    others = {hero.owner for hero in heroes} - {interaction.user.id}
    try:
        members = await members_among(channel.guild, others)
        return frozenset([each.id for each in members if not await can_read(each, channel)])
    except DISCORD_FAILURES:
        raise Refusal(_UNTOLD) from None


def _is_open_to_all(channel: Channel) -> bool:
    """Known without asking Discord: everyone may read it, and no role or person is excepted."""
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    if home is None or _is_private_thread(channel):
        return False
    grants: list[discord.Permissions | discord.PermissionOverwrite] = [
        home.permissions_for(home.guild.default_role),
        *home.overwrites.values(),
    ]
    return all(False not in (each.view_channel, each.read_message_history) for each in grants)


def _is_private_thread(channel: Channel) -> bool:
    return isinstance(channel, discord.Thread) and channel.is_private()


def _is_public(channel: Channel) -> bool:
    everyone = channel.permissions_for(channel.guild.default_role)
    return everyone.view_channel and not _is_private_thread(channel)
