"""`/roll`."""

from discord import app_commands

from heartseeker.play.tables import NoCampaign
from heartseeker.refusal import Refusal
from heartseeker.rules import rolls
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.cards.card import notice
from heartseeker_cogs.cards.phrases import story
from heartseeker_cogs.cards.text import in_pages
from heartseeker_cogs.desk import Desk
from heartseeker_cogs.replies import Interaction, reply_privately, reply_publicly


class Rolling(Desk):
    @app_commands.command()
    @app_commands.describe(
        dice="Such as d20+1, 4d6k3, 6#3d6 or d20<12.",
        label="What the roll is for.",
        visibility="Private: you and the referee see it. Blind: only the referee does.",
    )
    async def roll(
        self,
        interaction: Interaction,
        dice: str,
        label: str = "",
        visibility: rolls.Visibility = "public",
    ) -> None:
        """Roll any dice."""
        play = self.play if visibility == "public" else self.play_discreetly
        try:
            await play(interaction, rolls.roll, dice, label, visibility)
        except NoCampaign:
            await self._roll_off_the_record(interaction, dice, label, visibility)

    async def _roll_off_the_record(
        self, interaction: Interaction, dice: str, label: str, visibility: rolls.Visibility
    ) -> None:
        if visibility == "blind":
            raise Refusal("A blind roll needs a referee to see it, and no campaign is played here.")
        user = interaction.user.id
        events = rolls.roll_events(self.bot.play.dice, dice, label, user, None, "table")
        first, *rest = (notice(page) for page in in_pages(story(events, TABLE)))
        if visibility == "private" or await reply_publicly(interaction, first) is None:
            rest.insert(0, first)
        for card in rest:
            await reply_privately(interaction, card)
