"""`/odds`."""

from discord import app_commands

from heartseeker.dice.odds import affordable
from heartseeker_cogs.cards.dice.odds import odds_cards
from heartseeker_cogs.charts.odds import chart_odds
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction, send_private


class Chances(GameCog):
    @app_commands.command()
    @app_commands.describe(dice="Anything that /roll takes, such as 3d6, 4d6k3 or d20+2>=14.")
    async def odds(self, interaction: Interaction, dice: str) -> None:
        """See the exact chances of a roll, with a chart."""
        affordable(dice)  # a refusal need not wait for the worker
        charted = await self.bot.services.worker.run(interaction.guild_id, chart_odds, dice)
        for card in odds_cards(*charted):
            await send_private(interaction, card)
