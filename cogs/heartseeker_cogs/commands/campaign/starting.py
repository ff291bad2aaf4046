"""`/campaign start`."""

from contextlib import suppress

import discord
from discord import app_commands

from heartseeker.play.admin.campaign_channels import would_hide
from heartseeker.play.admin.starting import MOST_CAMPAIGN_NAME_LENGTH, campaign_name, start_campaign
from heartseeker.play.cache import NoCampaign
from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.campaign.confirmations import (
    name_asked_about,
    second_start_question,
    start_anyway_tap,
)
from heartseeker_cogs.cards.guidance.help import (
    begin_alone_as_tap,
    begin_alone_tap,
    begin_as_tap,
    begin_tap,
)
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.campaign_choice import require_none_stranded
from heartseeker_cogs.permissions.obstacles import require_posting
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.taps import ENTERED, Address


class Campaigns(GameCog):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(
        name="What to call it.",
        referee="Who runs it, if not you.",
        no_referee="The bot runs the game, and you play too: alone or with others.",
    )
    async def start(
        self,
        interaction: Interaction,
        name: str,
        referee: discord.Member | None = None,
        no_referee: bool = False,
    ) -> None:
        """Begin a campaign. Needs Manage Server."""
        if referee and referee.bot:
            raise Refusal("A bot cannot be the referee. Name a person.")
        if referee and no_referee:
            raise Refusal("Name a referee or choose no_referee, and not both.")
        await self._start(
            interaction, name, None if no_referee else (referee or interaction.user).id
        )

    @begin_tap.handler
    async def ask_for_name(self, interaction: Interaction) -> None:
        await _ask_for_name(interaction, begin_as_tap(None, ENTERED))

    @begin_alone_tap.handler
    async def ask_for_name_with_no_referee(self, interaction: Interaction) -> None:
        await _ask_for_name(interaction, begin_alone_as_tap(None, ENTERED))

    @begin_alone_as_tap.handler
    async def take_name_with_no_referee(self, interaction: Interaction, name: str) -> None:
        await self._start(interaction, name, None)

    @begin_as_tap.handler
    async def take_name(self, interaction: Interaction, name: str) -> None:
        await self._start(interaction, name, interaction.user.id)

    @start_anyway_tap.handler
    async def start_anyway(self, interaction: Interaction, referee: int) -> None:
        assert interaction.message
        await self._start(
            interaction, name_asked_about(interaction.message), referee or None, ask=False
        )

    async def _start(
        self, interaction: Interaction, name: str, referee: int | None, *, ask: bool = True
    ) -> None:
        location = location_of(interaction)
        _require_manager(interaction)
        require_posting(interaction)
        await require_none_stranded(interaction, location)
        threads = [thread.id for thread in getattr(interaction.channel, "threads", ())]
        if ask and (hidden := await would_hide(self.bot.services, location, threads)):
            question = second_start_question(hidden.name, campaign_name(name), referee or 0)
            await send_private(interaction, question)
            return
        outcome = await start_campaign(
            self.bot.services, location, interaction.user.id, name, referee
        )
        await self.reply_public(interaction, outcome)


async def _ask_for_name(interaction: Interaction, then: Address) -> None:
    _require_manager(interaction)
    with suppress(NoCampaign):
        await session_of(interaction)
        raise Refusal("A campaign is played here already. /help has your next step.")
    name = Box("name", "Its name", MOST_CAMPAIGN_NAME_LENGTH)
    await open_form(interaction, form("Start a campaign", then, name))


def _require_manager(interaction: Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Refusal("Starting a campaign needs Manage Server. Ask someone who has it.")
