"""Which campaign a command means when its own channel may be lost, and what it may take."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from heartseeker.names import pick
from heartseeker.play.admin import campaign_channels
from heartseeker.play.admin.campaign_channels import ListedCampaign
from heartseeker.play.cache import Location, NoCampaign, campaign_at
from heartseeker.play.session import Session
from heartseeker.refusal import Refusal
from heartseeker.rules.state.campaign import WHOLE_SERVER
from heartseeker_cogs.dispatch.autocomplete import narrowed
from heartseeker_cogs.dispatch.game_cog import location_of, open_session, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.permissions.readers import find_channel

CAMPAIGN = "Which campaign, if not the one played here."


async def in_reach(interaction: Interaction) -> list[ListedCampaign]:
    """The campaigns that the caller referees, or for a manager of the server, all of them."""
    listed = await campaign_channels.campaigns_of(
        interaction.client.services, location_of(interaction).server
    )
    is_manager = interaction.permissions.manage_guild
    return [each for each in listed if is_manager or interaction.user.id in each.referees]


async def campaign_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        return narrowed([(each.name, "") for each in await in_reach(interaction)], typed)
    except Refusal:
        return []


async def choose_session(interaction: Interaction, typed: str, *, claims_here: bool) -> Session:
    """At the campaign named, else the one played here, else the caller's only one."""
    reachable = await in_reach(interaction)
    own = [each for each in reachable if interaction.user.id in each.referees]
    if typed:
        candidates = [pick(typed, reachable, "campaign of yours")]
    elif claims_here and own:
        candidates = own
    else:
        with suppress(NoCampaign):
            return await session_of(interaction)
        candidates = own or reachable
    if not candidates:
        raise NoCampaign
    if len(candidates) > 1:
        names = ", ".join(each.name for each in candidates)
        raise Refusal(f"Which campaign? Name it in the campaign option: {names}.")
    return await open_session(interaction, candidates[0].cached)


async def require_right_to(interaction: Interaction, location: Location) -> None:
    """Only another campaign's referee, or somebody with Manage Server, may take its channel."""
    session = await session_of(interaction)
    if interaction.permissions.manage_guild:
        return
    if location.channel == WHOLE_SERVER:
        raise Refusal("Covering the whole server needs Manage Server. Ask someone who has it.")
    with suppress(NoCampaign):
        there = replace(session, cached=await session.services.cache.at(location))
        if there.cached is not session.cached and not (await there.look()).is_organiser:
            raise Refusal("Another campaign is played there. Taking it over needs Manage Server.")


async def require_none_stranded(
    interaction: Interaction, location: Location, taker: int = 0
) -> None:
    """`taker` is the campaign that wants the place and its threads, unless it is a new one."""
    services = interaction.client.services
    claimed = await services.cache.channels(location.server)
    holder = campaign_at(claimed, location)
    if not holder or holder == taker:
        return
    game = await Session(services, services.cache.get(holder)).look()
    for asked_in in game.campaign.channels_in_play - (claimed.keys() - {location.channel}):
        found = await find_channel(interaction.guild, asked_in)
        parent = found.parent_id if isinstance(found, discord.Thread) else None
        if location.channel in (asked_in, parent):
            raise Refusal(
                "Another campaign has an open question there, which nobody could then answer. "
                "Choose another channel, or have its referee use /campaign channels with "
                "“move here” where that campaign should go on."
            )
