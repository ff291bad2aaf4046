"""`/fight forecast`."""

from discord import app_commands

from heartseeker.rules.fight.start import require_fighters
from heartseeker.rules.spawning import read_monsters
from heartseeker_cogs.cards.forecast import forecast_card
from heartseeker_cogs.charts.forecast import chart_forecast, snapshot
from heartseeker_cogs.desk import Desk, look
from heartseeker_cogs.replies import Interaction, reply_privately
from heartseeker_cogs.suggest import monster_list


class Forecasts(Desk):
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
        result, png = await self.bot.play.worker.run(chart_forecast, snapshot(game), groups)
        await reply_privately(interaction, forecast_card(names, groups, result, png))
