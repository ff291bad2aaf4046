"""`/roll`."""

from discord import app_commands

from heartseeker.play.cache import NoCampaign
from heartseeker.refusal import Refusal
from heartseeker.rules.rolls import free_rolls
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private, send_public
from heartseeker_cogs.ui.card import notice
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.text import in_pages


class Rolling(GameCog):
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
        visibility: free_rolls.Visibility = "public",
    ) -> None:
        """Roll any dice."""
        play = self.play if visibility == "public" else self.play_private
        try:
            if visibility == "public":  # the reply is the whole of it, and needs no permission
                (await session_of(interaction)).cannot_post = ""
            await play(interaction, free_rolls.roll, dice, label, visibility)
        except NoCampaign:
            await self._roll_off_the_record(interaction, dice, label, visibility)

    async def _roll_off_the_record(
        self, interaction: Interaction, dice: str, label: str, visibility: free_rolls.Visibility
    ) -> None:
        if visibility == "blind":
            raise Refusal("A blind roll needs a referee to see it, and no campaign is played here.")
        user = interaction.user.id
        events = free_rolls.roll_events(self.bot.services.dice, dice, label, user, None, "table")
        first, *rest = (notice(page) for page in in_pages(story(events, TABLE)))
        if visibility == "private" or await send_public(interaction, first) is None:
            rest.insert(0, first)
        for card in rest:
            await send_private(interaction, card)
