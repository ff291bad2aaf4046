"""`/fight forecast`."""

from discord import app_commands

from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight.start import require_fighters
from heartseeker_cogs.cards.forecast import forecast_card
from heartseeker_cogs.cards.stat_lines import reading_cards
from heartseeker_cogs.charts.forecast import chart_forecast, snapshot
from heartseeker_cogs.dispatch.autocomplete import monster_list
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private


class Forecasts(GameCog):
    group = "fight"

    @app_commands.command()
    @app_commands.describe(monsters="Such as: 3 goblins, ogre. Or 2d4 skeletons, or bandit hd2.")
    @app_commands.autocomplete(monsters=monster_list)
    async def forecast(self, interaction: Interaction, monsters: str) -> None:
        """See, privately, how the party would fare against some monsters."""
        game = await look(interaction)
        game.require_referee()
        groups = read_monsters(game, monsters)
        names = [hero.name for hero in require_fighters(game, groups)]
        result, png = await self.bot.services.slow_worker.run(
            interaction.guild_id, chart_forecast, snapshot(game), groups
        )
        await send_private(interaction, forecast_card(names, groups, result, png))
        for card in reading_cards(groups):
            await send_private(interaction, card)
