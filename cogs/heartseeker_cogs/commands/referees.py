"""`/campaign referees`."""

from typing import Literal

import discord
from discord import app_commands

from heartseeker.play import placing
from heartseeker.play.seats import Seat
from heartseeker.refusal import Refusal
from heartseeker.rules.table.referees import change_referees
from heartseeker_cogs.cards.campaign import referees_card
from heartseeker_cogs.claims import CAMPAIGN, campaign_names, choose_seat
from heartseeker_cogs.desk import Desk, look, place_of
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.sight import find_channel


class Referees(Desk):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(
        action="“hand over” puts them in your place, or with Manage Server, in everyone's.",
        person="Who to add, remove or hand over to.",
        campaign=CAMPAIGN,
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
        seat = await choose_seat(interaction, campaign, claims_here=False)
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


async def _where_the_table_hears(interaction: Interaction, seat: Seat) -> int:
    """A manager cannot make themselves referee quietly, from a channel that nobody else reads."""
    here = place_of(interaction).channel
    if (await look(interaction)).is_referee:
        return here
    for channel in await placing.where_others_played(seat):
        if channel == here or await find_channel(interaction.guild, channel):
            return channel
    return here
