"""`/campaign referees`."""

from typing import Literal

import discord
from discord import app_commands

from heartseeker.play.admin import campaign_channels
from heartseeker.play.session import Session
from heartseeker.refusal import Refusal
from heartseeker.rules.admin.referees import change_referees
from heartseeker_cogs.cards.campaign.settings import referees_card
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.campaign_choice import CAMPAIGN, campaign_names, choose_session
from heartseeker_cogs.permissions.readers import find_channel


class Referees(GameCog):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(
        action="“hand over” gives them your place. With Manage Server, it replaces every referee.",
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
        session = await choose_session(interaction, campaign, claims_here=False)
        if action == "list" and not person:
            await send_private(interaction, referees_card(await look(interaction)))
            return
        if action == "list" or not person:
            raise Refusal("To change the referees, give both an action and a person.")
        if action != "remove" and (person.bot or not isinstance(person, discord.Member)):
            raise Refusal("A referee has to be a person in this server. Name somebody else.")
        is_manager = interaction.permissions.manage_guild
        session.channel = await _where_the_table_hears(interaction, session)
        await self.play(interaction, change_referees, action, person.id, is_manager=is_manager)


async def _where_the_table_hears(interaction: Interaction, session: Session) -> int:
    """A manager cannot make themselves referee quietly, from a channel that nobody else reads."""
    here = location_of(interaction).channel
    if (await look(interaction)).is_organiser:
        return here
    for channel in await campaign_channels.where_others_played(session):
        if channel == here or await find_channel(interaction.guild, channel):
            return channel
    return here
