"""The More and Referee buttons."""

from heartseeker_cogs.cards.menus import (
    more_menu,
    more_menu_tap,
    referee_menu,
    referee_menu_tap,
)
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction


class Menus(GameCog):
    @more_menu_tap.handler
    async def open_more(self, interaction: Interaction) -> None:
        await self.show(interaction, more_menu)

    @referee_menu_tap.handler
    async def open_referees(self, interaction: Interaction) -> None:
        await self.show(interaction, referee_menu)
