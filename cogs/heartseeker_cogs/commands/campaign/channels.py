"""`/campaign channels`."""

from collections.abc import Callable
from typing import Concatenate, Literal, ParamSpec

import discord
from discord import app_commands

from heartseeker.play.admin import campaign_channels
from heartseeker.play.cache import Location
from heartseeker.refusal import Refusal
from heartseeker.rules.admin import channels
from heartseeker.rules.game import Game
from heartseeker.rules.posts import messages
from heartseeker.rules.state.campaign import WHOLE_SERVER
from heartseeker_cogs.cards.campaign.settings import channels_card
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.campaign_choice import (
    CAMPAIGN,
    campaign_names,
    choose_session,
    require_none_stranded,
    require_right_to,
)
from heartseeker_cogs.permissions.readers import find_channel, is_deleted, restricted_channels

P = ParamSpec("P")
_CANNOT_READ = (
    "I cannot read ordinary messages, so nothing was changed. "
    "Whoever hosts me can allow it with HEARTSEEKER_READ_POSTS=true."
)
Venue = (
    discord.TextChannel
    | discord.ForumChannel
    | discord.VoiceChannel
    | app_commands.AppCommandThread
)


class Channels(GameCog):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(
        action="“move here” brings open questions. “story” keeps ordinary messages there as posts.",
        channel="The channel to add or remove, if not this one. For “move here”, where from.",
        campaign=CAMPAIGN,
    )
    @app_commands.autocomplete(campaign=campaign_names)
    async def channels(
        self,
        interaction: Interaction,
        action: Literal[
            "list", "add", "remove", "move here", "only here", "whole server", "story", "stop story"
        ] = "list",
        channel: Venue | None = None,
        campaign: str = "",
    ) -> None:
        """See where the campaign is played. Referee: change it."""
        here = location_of(interaction)
        claims_here = action == "move here" or (action == "add" and not channel)
        game = await (await choose_session(interaction, campaign, claims_here=claims_here)).look()
        if action == "list":
            if channel:
                raise Refusal("Say what to do with that channel, in the action option.")
            await send_private(interaction, channels_card(game))
            return
        game.require_organiser()
        there = _location_of(here.server, channel) if channel else here
        gone, parents = await _gone_and_parents(interaction)
        match action:
            case "story":
                if not self.bot.settings.read_posts:
                    raise Refusal(_CANNOT_READ)
                marked = there.channel, there.parent, interaction.id
                await self.play(interaction, messages.begin_story, *marked)
            case "stop story":
                await self.play(interaction, messages.end_story, there.channel)
            case "add":
                await _require_available(interaction, there)
                await self._change(interaction, channels.add_channel, there.channel)
            case "whole server":
                await _require_available(interaction, Location(here.server, WHOLE_SERVER))
                await self._change(interaction, channels.add_channel, WHOLE_SERVER)
            case "only here":
                await _require_available(interaction, there)
                await self._change(interaction, channels.keep_only, there.channel, parents)
            case "remove":
                await self._change(interaction, channels.remove_channel, there.channel, parents)
            case "move here":
                blocked = self.outbox.blocked.of_campaign(game.campaign_id)
                sources = (
                    {channel.id} if channel else await _not_secret(interaction, gone | blocked)
                )
                await self._move_here(interaction, sources, gone, parents)

    async def _change(
        self,
        interaction: Interaction,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        outcome = await campaign_channels.change_channels(
            await session_of(interaction), lambda game: rule(game, *args, **kwargs)
        )
        await self.reply_public(interaction, outcome)

    async def _move_here(
        self, interaction: Interaction, sources: set[int], gone: set[int], parents: dict[int, int]
    ) -> None:
        session, here = await session_of(interaction), location_of(interaction)
        await _require_available(interaction, here)
        outcome = await campaign_channels.take_over(
            session, here, lambda game: channels.move_here(game, sources, gone, parents)
        )
        # Where play has stayed, its messages stay too: that channel may be a private one.
        moved = sources - session.cached.campaign.channels_in_play
        await self.outbox.readdress(session.cached.id, moved, here.channel)
        await self.reply_private(interaction, outcome)  # so that it follows what was waiting


async def _require_available(interaction: Interaction, location: Location) -> None:
    """Refuses unless the caller may take that place for this campaign."""
    await require_right_to(interaction, location)
    await require_none_stranded(interaction, location, (await session_of(interaction)).cached.id)


def _location_of(server: int, channel: Venue) -> Location:
    parent = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else 0
    return Location(server, channel.id, parent)


async def _gone_and_parents(interaction: Interaction) -> tuple[set[int], dict[int, int]]:
    """Which of a campaign's channels are gone, and the parents of those that are threads."""
    campaign = (await session_of(interaction)).cached.campaign
    used = {*campaign.ledger.channels, *campaign.channels_in_play}
    here = location_of(interaction)
    found = {
        each: await find_channel(interaction.guild, each)
        for each in used - {WHOLE_SERVER, here.channel}
    }
    parents = {each: t.parent_id for each, t in found.items() if isinstance(t, discord.Thread)}
    if here.parent:
        parents[here.channel] = here.parent
    return {each for each, channel in found.items() if channel is None}, parents


async def _not_secret(interaction: Interaction, lost: set[int]) -> set[int]:
    """A channel that still exists, and may be private, is moved only if the referee names it."""
    guild, campaign = interaction.guild, (await session_of(interaction)).cached.campaign
    assert guild
    others = {each for each in lost if each > 0 and each not in campaign.ledger.channels}
    here = location_of(interaction).channel  # somebody who can read it is still playing
    unsure = others & await restricted_channels(guild, campaign, others | {here})
    return lost - {each for each in unsure if not await is_deleted(guild, each)}
