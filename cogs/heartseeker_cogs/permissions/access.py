"""Finds out, before any command or tap runs, who can read the channels that are in play."""

import asyncio

import discord

from heartseeker.refusal import Refusal
from heartseeker.rules.access import Access
from heartseeker.rules.state.campaign import Campaign
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.permissions.readers import (
    UNTOLD,
    Channel,
    can_read,
    find_channel,
    is_open_to_all,
    members_among,
)


async def access_of(interaction: Interaction, campaign: Campaign) -> Access:
    """A channel that is open to the whole server costs no request."""
    actor, here = interaction.user.id, interaction.channel_id or 0
    owners = frozenset(hero.owner for hero in campaign.characters.values())
    is_referee = actor in campaign.ledger.referees
    shut_out: dict[int, frozenset[int]] = {}
    hidden = set()
    try:
        for channel_id in campaign.channels_in_play | {here}:
            channel = await _channel(interaction, channel_id)
            if channel is None:  # nobody can vouch for a lost channel, so it is the referees'
                others, is_seen = owners, is_referee or channel_id == here
            elif is_open_to_all(channel):
                others, is_seen = frozenset(), True
            else:
                # A referee may have just let somebody in, or shut them out, to set a scene.
                must_ask = is_referee and channel_id == here and not _is_typing(interaction)
                others = await _shut_out(interaction, channel, owners, must_ask=must_ask)
                is_seen = channel_id == here or await _actor_can_read(interaction, channel)
            shut_out[channel_id] = others - {actor} if is_seen else others | (owners & {actor})
            if not is_seen:
                hidden.add(channel_id)
    except DISCORD_FAILURES:
        raise Refusal(UNTOLD) from None
    return Access(shut_out, frozenset(hidden))


async def _channel(interaction: Interaction, channel_id: int) -> Channel | None:
    if channel_id == interaction.channel_id and isinstance(interaction.channel, Channel):
        return interaction.channel
    return await find_channel(interaction.guild, channel_id)


def _is_typing(interaction: Interaction) -> bool:
    return interaction.type is discord.InteractionType.autocomplete


async def _actor_can_read(interaction: Interaction, channel: Channel) -> bool:
    actor = interaction.user
    return isinstance(actor, discord.Member) and await can_read(actor, channel)


async def _shut_out(
    interaction: Interaction, channel: Channel, owners: frozenset[int], *, must_ask: bool
) -> frozenset[int]:
    """Those who cannot read the channel. Somebody who has left the server does not count."""
    remembered, key = interaction.client.services.shut_out, (channel.id, owners)
    if must_ask or (found := remembered.get(key)) is None:
        members = await members_among(channel.guild, owners)
        readers = await asyncio.gather(*(can_read(each, channel) for each in members))
        found = frozenset(m.id for m, reads in zip(members, readers, strict=True) if not reads)
        remembered[key] = found
    return found
