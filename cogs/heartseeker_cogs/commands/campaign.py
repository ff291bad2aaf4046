"""`/campaign start`."""

import discord
from discord import app_commands

from heartseeker.play.founding import start_campaign
from heartseeker.refusal import Refusal
from heartseeker_cogs.desk import Desk, place_of
from heartseeker_cogs.replies import Interaction


class Campaigns(Desk):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(name="What to call it.", referee="Who runs it, if not you.")
    async def start(
        self, interaction: Interaction, name: str, referee: discord.Member | None = None
    ) -> None:
        """Begin a campaign. Needs Manage Server."""
        place = place_of(interaction)
        if not interaction.permissions.manage_guild:
            raise Refusal("Starting a campaign needs Manage Server. Ask someone who has it.")
        if referee and referee.bot:
            raise Refusal("A bot cannot be the referee. Name a person.")
        user = interaction.user.id
        outcome = await start_campaign(
            self.bot.play, place, user, name, referee.id if referee else user
        )
        await self.announce(interaction, outcome)
