"""`/campaign delete` and `/forget-me`."""

from discord import app_commands

from heartseeker.play import removing
from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.card import notice
from heartseeker_cogs.cards.confirmations import delete_question, forget_question
from heartseeker_cogs.cards.text import plain
from heartseeker_cogs.desk import Desk, place_of, seat_of
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.taps import tap


class Deleting(Desk):
    group = "campaign"

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        """Referee: erase this campaign for good. Asks first."""
        seat = await seat_of(interaction)
        await reply_privately(
            interaction, delete_question(await seat.look(), seat.table.last_entry)
        )

    @tap("delete")
    async def delete_for_good(self, interaction: Interaction) -> None:
        name = await removing.delete_campaign(await seat_of(interaction))
        done = f"**{plain(name)}** is deleted. `/campaign start` begins another."
        await reply_privately(interaction, notice(done))

    @tap("cancel")
    async def cancel(self, interaction: Interaction) -> None:
        await reply_privately(interaction, notice("Nothing has changed."))


class Forgetting(Desk):
    @app_commands.command(name="forget-me")
    async def forget_me(self, interaction: Interaction) -> None:
        """Erase your characters, name and words from this server's campaigns. Asks first."""
        if not await self.bot.play.tables.channels(place_of(interaction).server):
            raise Refusal("No campaign is played in this server, so nothing is stored about you.")
        await reply_privately(interaction, forget_question(interaction.user.id))

    @tap("forget")
    async def forget(self, interaction: Interaction, user: int) -> None:
        server = place_of(interaction).server
        if user != interaction.user.id:
            raise Refusal("That question was for somebody else. /forget-me asks you.")
        known_to = await removing.forget_person(self.bot.play, server, user, self.courier.post)
        done = "You are forgotten in this server." if known_to else "No campaign here knows you."
        await reply_privately(interaction, notice(done))
