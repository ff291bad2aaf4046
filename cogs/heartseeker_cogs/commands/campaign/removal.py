"""`/campaign delete` and `/forget-me`."""

from discord import app_commands

from heartseeker.play.admin import removing
from heartseeker.play.admin.campaign_channels import campaigns_of
from heartseeker.refusal import Refusal
from heartseeker.store import journal
from heartseeker_cogs.cards.campaign.confirmations import (
    cancel_tap,
    delete_question,
    delete_tap,
    forget_question,
    forget_tap,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.text import plain


class Deleting(GameCog):
    group = "campaign"

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        """Referee: erase this campaign for good. Asks first."""
        session = await session_of(interaction)
        entries = await journal.count_entries(self.bot.services.database, session.cached.id)
        await self.show(interaction, delete_question, entries)

    @delete_tap.handler
    async def delete_for_good(self, interaction: Interaction) -> None:
        name = await removing.delete_campaign(await session_of(interaction))
        done = f"**{plain(name)}** is deleted. `/campaign start` begins another."
        await send_private(interaction, notice(done))

    @cancel_tap.handler
    async def cancel(self, interaction: Interaction) -> None:
        await send_private(interaction, notice("Nothing has changed."))


class Forgetting(GameCog):
    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        """Erase your characters, name and words from this server's campaigns. Asks first."""
        if not await campaigns_of(self.bot.services, location_of(interaction).server):
            raise Refusal("No campaign is played in this server, so nothing is stored about you.")
        await send_private(interaction, forget_question(interaction.user.id))

    @forget_tap.handler
    async def forget(self, interaction: Interaction, user: int) -> None:
        server = location_of(interaction).server
        if user != interaction.user.id:
            raise Refusal("That question was for somebody else. /forget-me asks you.")
        known_to = await removing.forget_person(self.bot.services, server, user, self.outbox.post)
        done = "You are forgotten in this server." if known_to else "No campaign here knows you."
        await send_private(interaction, notice(done))
