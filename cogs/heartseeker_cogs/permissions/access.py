"""Finds out, before any command or tap runs, who can read the channels that are in play."""

import asyncio
from typing import NamedTuple

import discord

from heartseeker.client import Heartseeker
from heartseeker.refusal import Refusal
from heartseeker.rules.access import Access
from heartseeker.rules.state.campaign import Campaign
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.permissions.readers import (
    READERS_UNKNOWN,
    Channel,
    can_read,
    find_channel,
    is_open_to_all,
    members_among,
)


class _Actor(NamedTuple):
    id: int
    member: object
    server: discord.Guild | None
    here: int
    channel: object
    is_typing: bool = False
    can_be_refused: bool = True


async def access_of(interaction: Interaction, campaign: Campaign) -> Access:
    user, here = interaction.user, interaction.channel_id or 0
    channel = interaction.channel
    if (
        isinstance(channel, Channel)
        and campaign.channels_in_play <= {here}
        and is_open_to_all(channel)
    ):
        return Access({here: frozenset()})  # as nearly always, so there is nothing to ask
    is_typing = interaction.type is discord.InteractionType.autocomplete
    acting = _Actor(user.id, user, interaction.guild, here, channel, is_typing)
    return await _access(interaction.client, acting, campaign)


async def access_of_writer(
    bot: Heartseeker, message: discord.Message, author: int, campaign: Campaign
) -> Access:
    acting = _Actor(author, message.author, message.guild, message.channel.id, message.channel)
    # The message is in the channel already, so a refusal would only lose the post.
    return await _access(bot, acting._replace(can_be_refused=False), campaign)


async def _access(bot: Heartseeker, acting: _Actor, campaign: Campaign) -> Access:
    """A channel that is open to the whole server costs no request."""
    actor, here = acting.id, acting.here
    owners = frozenset(hero.owner for hero in campaign.characters.values())
    is_referee = actor in campaign.ledger.referees
    shut_out: dict[int, frozenset[int]] = {}
    hidden = set()
    for channel_id in campaign.channels_in_play | {here}:
        try:
            others, is_seen = await _ask_about(bot, acting, channel_id, owners, is_referee)
        except DISCORD_FAILURES:
            if acting.can_be_refused:
                raise Refusal(READERS_UNKNOWN) from None
            others, is_seen = owners, channel_id == here
        shut_out[channel_id] = others - {actor} if is_seen else others | (owners & {actor})
        if not is_seen:
            hidden.add(channel_id)
    return Access(shut_out, frozenset(hidden))


async def _ask_about(
    bot: Heartseeker, acting: _Actor, channel_id: int, owners: frozenset[int], is_referee: bool
) -> tuple[frozenset[int], bool]:
    """The players who cannot read a channel, and whether the actor can."""
    channel, is_here = await _channel(acting, channel_id), channel_id == acting.here
    if channel is None:  # nobody can vouch for a lost channel, so it is the referees'
        return owners, is_referee or is_here
    if is_open_to_all(channel):
        return frozenset(), True
    # A referee may have just let somebody in, or shut them out, to set a scene.
    must_ask = is_referee and is_here and not acting.is_typing
    others = await _shut_out(bot, channel, owners, must_ask=must_ask)
    return others, is_here or await _actor_can_read(acting, channel)


async def _channel(acting: _Actor, channel_id: int) -> Channel | None:
    if channel_id == acting.here and isinstance(acting.channel, Channel):
        return acting.channel
    return await find_channel(acting.server, channel_id)


async def _actor_can_read(acting: _Actor, channel: Channel) -> bool:
    return isinstance(acting.member, discord.Member) and await can_read(acting.member, channel)


async def _shut_out(
    bot: Heartseeker, channel: Channel, owners: frozenset[int], *, must_ask: bool
) -> frozenset[int]:
    """Those who cannot read the channel. Somebody who has left the server does not count."""
    remembered, key = bot.services.shut_out, (channel.id, owners)
    if must_ask or (found := remembered.get(key)) is None:
        members = await members_among(channel.guild, owners)
        readers = await asyncio.gather(*(can_read(each, channel) for each in members))
        found = frozenset(m.id for m, reads in zip(members, readers, strict=True) if not reads)
        remembered[key] = found
    return found
