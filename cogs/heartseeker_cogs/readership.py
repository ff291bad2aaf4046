"""Who is at a table, and which of its channels all of its players can read."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from heartseeker.play.seats import Rule
from heartseeker.refusal import Refusal
from heartseeker.rules.campaign import Campaign
from heartseeker.rules.game import Game
from heartseeker.rules.scenes import scenes_here
from heartseeker_cogs.desk import look
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.replies import Interaction
from heartseeker_cogs.sight import Channel, can_read, find_channel

_UNTOLD = "Discord would not say who can see which channels. Try again."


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
        raise Refusal(_UNTOLD) from None
    # Somebody who can read none of them has left the table, and must not hide it from the rest.
    if sights := [sight for sight in sights if sight]:
        return channels - set.intersection(*sights)
    return channels - {channel.id for channel in found if _is_public(channel)}


async def among_readers(interaction: Interaction, rule: Rule) -> Rule:
    """The same rule, told which players cannot read the channel that it is used in."""
    shut_out = await _shut_out(interaction)

    def informed(game: Game) -> object:
        game.shut_out = shut_out
        return rule(game)

    return informed


async def as_a_post(interaction: Interaction, rule: Rule) -> Rule:
    """Who can read a post matters only if it might answer a scene in another channel."""
    game = await look(interaction)
    if all(scene.channel == game.channel for scene in scenes_here(game)):
        return rule
    return await among_readers(interaction, rule)


async def _shut_out(interaction: Interaction) -> frozenset[int]:
    heroes = (await look(interaction)).campaign.characters.values()
    others = {hero.owner for hero in heroes} - {interaction.user.id}
    channel = interaction.channel
    if not isinstance(channel, Channel) or _is_open_to_all(channel):
        return frozenset()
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
