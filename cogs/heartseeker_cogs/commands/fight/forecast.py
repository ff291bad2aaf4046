"""`/fight forecast`."""

from discord import app_commands

from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight.start import require_fighters
from heartseeker_cogs.cards.fight.forecast import forecast_card
from heartseeker_cogs.cards.fight.stat_lines import reading_cards
from heartseeker_cogs.charts.forecast import chart_forecast, snapshot
from heartseeker_cogs.commands.choices import with_clear_monsters
from heartseeker_cogs.dispatch.autocomplete import monster_list
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private


class Forecasts(GameCog):
    group = "fight"

    @app_commands.command()
    @app_commands.describe(
        monsters="Such as: 3 goblins, ogre. Or paste a stat line: bandit hd2 ac13."
    )
    @app_commands.autocomplete(monsters=monster_list)
    async def forecast(self, interaction: Interaction, monsters: str) -> None:
        """See, privately, how the party would fare against some monsters."""
        await with_clear_monsters(interaction, monsters=monsters, then=self._forecast)

    async def _forecast(self, interaction: Interaction, monsters: str) -> None:
        game = await look(interaction)
        groups = read_monsters(game, monsters)
        names = [hero.name for hero in require_fighters(game, groups)]
        result, png = await self.bot.services.slow_worker.run(
            interaction.guild_id, chart_forecast, snapshot(game), groups
        )
        forecast, readings = forecast_card(names, groups, result, png), reading_cards(groups)
        if readings:
            forecast.embeds += readings.pop(0).embeds
        for card in (forecast, *readings):
            await send_private(interaction, card)
