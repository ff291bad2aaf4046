"""Which campaign a command means when its own channel may be lost, and what it may take."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from heartseeker.names import pick
from heartseeker.play import placing
from heartseeker.play.placing import ListedCampaign
from heartseeker.play.seats import Seat
from heartseeker.play.tables import NoCampaign, Place, campaign_at
from heartseeker.refusal import Refusal
from heartseeker.rules.state.campaign import WHOLE_SERVER
from heartseeker_cogs.desk import place_of, seat_of
from heartseeker_cogs.replies import Interaction
from heartseeker_cogs.sight import find_channel
from heartseeker_cogs.suggest import narrowed

CAMPAIGN = "Which campaign, if not the one played here."


async def in_reach(interaction: Interaction) -> list[ListedCampaign]:
    """The campaigns that the caller referees, or for a manager of the server, all of them."""
    listed = await placing.campaigns_of(interaction.client.play, place_of(interaction).server)
    is_manager = interaction.permissions.manage_guild
    return [each for each in listed if is_manager or interaction.user.id in each.referees]


async def campaign_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    try:
        return narrowed([(each.name, "") for each in await in_reach(interaction)], typed)
    except Refusal:
        return []


async def choose_seat(interaction: Interaction, typed: str, *, claims_here: bool) -> Seat:
    """At the campaign named, else the one played here, else the caller's only one."""
    reachable = await in_reach(interaction)
    own = [each for each in reachable if interaction.user.id in each.referees]
    if typed:
        candidates = [pick(typed, reachable, "campaign of yours")]
    elif claims_here and own:
        candidates = own
    else:
        with suppress(NoCampaign):
            return await seat_of(interaction)
        candidates = own or reachable
    if not candidates:
        raise NoCampaign
    if len(candidates) > 1:
        names = ", ".join(each.name for each in candidates)
        raise Refusal(f"Which campaign? Name it in the campaign option: {names}.")
    play, here = interaction.client.play, place_of(interaction).channel
    seat = interaction.extras["seat"] = Seat(play, candidates[0].table, interaction.user.id, here)
    return seat


async def require_right_to(interaction: Interaction, place: Place) -> None:
    """Taking ground from another campaign needs the say of its referee, or Manage Server."""
    seat = await seat_of(interaction)
    if interaction.permissions.manage_guild:
        return
    if place.channel == WHOLE_SERVER:
        raise Refusal("Covering the whole server needs Manage Server. Ask someone who has it.")
    with suppress(NoCampaign):
        there = replace(seat, table=await seat.play.tables.at(place))
        if there.table is not seat.table and not (await there.look()).is_referee:
            raise Refusal("Another campaign is played there. Taking it over needs Manage Server.")


async def require_none_stranded(interaction: Interaction, place: Place, taker: int = 0) -> None:
    """`taker` is the campaign that wants the place and its threads, unless it is a new one."""
    play = interaction.client.play
    claimed = await play.tables.channels(place.server)
    holder = campaign_at(claimed, place)
    if not holder or holder == taker or place.channel in claimed:
        return
    game = await Seat(play, play.tables.get(holder)).look()
    for asked_in in {prompt.channel for prompt in game.campaign.prompts} - claimed.keys():
        found = await find_channel(interaction.guild, asked_in)
        parent = found.parent_id if isinstance(found, discord.Thread) else None
        if place.channel in (asked_in, parent):
            raise Refusal(
                "Another campaign has an open question there, which nobody could then answer. "
                "Choose another channel, or have its referee use /campaign channels with "
                "“move here” where that campaign should go on."
            )
