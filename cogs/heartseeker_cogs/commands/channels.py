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
from heartseeker_cogs.cards.campaign import channels_card
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.campaign_choice import (
    CAMPAIGN,
    campaign_names,
    choose_session,
    require_none_stranded,
    require_right_to,
)
from heartseeker_cogs.permissions.readers import find_channel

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
        there = _place(here.server, channel) if channel else here
        gone, parents = await _survey(interaction)
        match action:
            case "story":
                if not self.bot.settings.read_posts:
                    raise Refusal(_CANNOT_READ)
                marked = there.channel, there.parent, interaction.id
                await self.play(interaction, messages.begin_story, *marked)
            case "stop story":
                await self.play(interaction, messages.end_story, there.channel)
            case "add":
                await self._claim(interaction, there, channels.add_channel, there.channel)
            case "whole server":
                everywhere = Location(here.server, WHOLE_SERVER)
                await self._claim(interaction, everywhere, channels.add_channel, WHOLE_SERVER)
            case "only here":
                await self._claim(interaction, there, channels.keep_only, there.channel, parents)
            case "remove":
                await self._claim(
                    interaction, None, channels.remove_channel, there.channel, parents
                )
            case "move here":
                blocked = self.outbox.blocked.of_campaign(game.campaign_id)
                sources = {channel.id} if channel else gone | blocked
                await self._claim(interaction, here, channels.move_here, sources, gone, parents)

    async def _claim(
        self,
        interaction: Interaction,
        location: Location | None,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Runs a rule that changes the channels, and so may take `place` for the campaign."""
        session = await session_of(interaction)
        if location:
            await require_right_to(interaction, location)
            await require_none_stranded(interaction, location, session.cached.id)

        def change(game: Game) -> None:
            rule(game, *args, **kwargs)

        if location and rule is channels.move_here:
            outcome = await campaign_channels.take_over(session, location, change)
            await self.outbox.readdress(session.cached.id, session.channel)
            await self.reply_private(interaction, outcome)  # so that it follows what was waiting
        else:
            outcome = await campaign_channels.change_channels(session, change)
            await self.reply_public(interaction, outcome)


def _place(server: int, channel: Venue) -> Location:
    parent = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else 0
    return Location(server, channel.id, parent)


async def _survey(interaction: Interaction) -> tuple[set[int], dict[int, int]]:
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
