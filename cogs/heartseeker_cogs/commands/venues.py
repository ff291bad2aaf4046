"""`/campaign channels` and `referees`. Both can reach a campaign whose own channel is lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, Literal, ParamSpec

import discord
from discord import app_commands

from heartseeker.names import pick
from heartseeker.play import placing
from heartseeker.play.placing import ListedCampaign
from heartseeker.play.seats import Seat
from heartseeker.play.tables import NoCampaign, Place
from heartseeker.refusal import Refusal
from heartseeker.rules import venues
from heartseeker.rules.campaign import WHOLE_SERVER
from heartseeker.rules.game import Game
from heartseeker.rules.staffing import change_referees
from heartseeker_cogs.cards.campaign import channels_card, referees_card
from heartseeker_cogs.desk import Desk, look, place_of, seat_of
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.sight import find_channel
from heartseeker_cogs.stranding import require_none_stranded
from heartseeker_cogs.suggest import narrowed

P = ParamSpec("P")
Venue = (
    discord.TextChannel
    | discord.ForumChannel
    | discord.VoiceChannel
    | app_commands.AppCommandThread
)
_CAMPAIGN = "Which campaign, if not the one played here."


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


class Venues(Desk):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(
        action="“move here” brings open questions and waiting messages, as from a lost channel.",
        channel="The channel to add or remove, if not this one. For “move here”, where from.",
        campaign=_CAMPAIGN,
    )
    @app_commands.autocomplete(campaign=campaign_names)
    async def channels(
        self,
        interaction: Interaction,
        action: Literal["list", "add", "remove", "move here", "only here", "whole server"] = "list",
        channel: Venue | None = None,
        campaign: str = "",
    ) -> None:
        """See where the campaign is played. Referee: change it."""
        here = place_of(interaction)
        claims_here = action == "move here" or (action == "add" and not channel)
        game = await (await _choose_seat(interaction, campaign, claims_here=claims_here)).look()
        if action == "list":
            if channel:
                raise Refusal("Say what to do with that channel, in the action option.")
            await reply_privately(interaction, channels_card(game))
            return
        game.require_referee()
        there = _place(here.server, channel) if channel else here
        gone, parents = await _survey(interaction, game)
        match action:
            case "add":
                await self._claim(interaction, there, venues.add_channel, there.channel)
            case "whole server":
                everywhere = Place(here.server, WHOLE_SERVER)
                await self._claim(interaction, everywhere, venues.add_channel, WHOLE_SERVER)
            case "only here":
                await self._claim(interaction, there, venues.keep_only, there.channel, parents)
            case "remove":
                await self._claim(interaction, None, venues.remove_channel, there.channel, parents)
            case "move here":
                blocked = self.courier.blockages.of_campaign(game.campaign_id)
                sources = {channel.id} if channel else gone | blocked
                await self._claim(interaction, here, venues.move_here, sources, gone, parents)

    async def _claim(
        self,
        interaction: Interaction,
        place: Place | None,
        rule: Callable[Concatenate[Game, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Runs a rule that changes the channels, and so may take `place` for the campaign."""
        seat = await seat_of(interaction)
        if place:
            await _require_right_to(interaction, place)
            await require_none_stranded(interaction, place, seat.table.id)
        outcome = await placing.change_channels(seat, lambda g: rule(g, *args, **kwargs))
        if rule is venues.move_here:
            await self.courier.readdress(seat.table.id, seat.channel)
            await self.confide(interaction, outcome)  # so that it follows what was waiting
        else:
            await self.announce(interaction, outcome)

    @app_commands.command()
    @app_commands.describe(
        action="“hand over” puts them in your place, or with Manage Server, in everyone's.",
        person="Who to add, remove or hand over to.",
        campaign=_CAMPAIGN,
    )
    @app_commands.autocomplete(campaign=campaign_names)
    async def referees(
        self,
        interaction: Interaction,
        action: Literal["list", "add", "remove", "hand over"] = "list",
        person: discord.User | None = None,
        campaign: str = "",
    ) -> None:
        """See who referees. Referee or Manage Server: add one, remove one, or hand over."""
        seat = await _choose_seat(interaction, campaign, claims_here=False)
        if action == "list" and not person:
            await reply_privately(interaction, referees_card(await look(interaction)))
            return
        if action == "list" or not person:
            raise Refusal("To change the referees, give both an action and a person.")
        if action != "remove" and (person.bot or not isinstance(person, discord.Member)):
            raise Refusal("A referee has to be a person in this server. Name somebody else.")
        is_manager = interaction.permissions.manage_guild
        seat.channel = await _where_the_table_hears(interaction, seat)
        await self.play(interaction, change_referees, action, person.id, is_manager=is_manager)


def _place(server: int, channel: Venue) -> Place:
    parent = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else 0
    return Place(server, channel.id, parent)


async def _choose_seat(interaction: Interaction, typed: str, *, claims_here: bool) -> Seat:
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


async def _require_right_to(interaction: Interaction, place: Place) -> None:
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


async def _survey(interaction: Interaction, game: Game) -> tuple[set[int], dict[int, int]]:
    """Which of a campaign's channels are gone, and the parents of those that are threads."""
    used = {*game.campaign.ledger.channels, *(p.channel for p in game.campaign.prompts)}
    here = place_of(interaction)
    found = {
        each: await find_channel(interaction.guild, each)
        for each in used - {WHOLE_SERVER, here.channel}
    }
    parents = {each: t.parent_id for each, t in found.items() if isinstance(t, discord.Thread)}
    if here.parent:
        parents[here.channel] = here.parent
    return {each for each, channel in found.items() if channel is None}, parents


async def _where_the_table_hears(interaction: Interaction, seat: Seat) -> int:
    """A manager cannot make themselves referee quietly, from a channel that nobody else reads."""
    here = place_of(interaction).channel
    if (await look(interaction)).is_referee:
        return here
    for channel in await placing.where_others_played(seat):
        if channel == here or await find_channel(interaction.guild, channel):
            return channel
    return here
