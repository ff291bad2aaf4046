"""A captive's try at escape, and the referee's way to bring a character back."""

from heartseeker.content.words import Condition
from heartseeker.rules.characters import captivity
from heartseeker_cogs.cards.characters.setbacks import bring_back_tap, escape_tap
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction


class Setbacks(GameCog):
    @escape_tap.handler
    async def try_to_escape(self, interaction: Interaction, day: int) -> None:
        await self.play(interaction, captivity.try_to_escape, day)

    @bring_back_tap.handler
    async def bring_back(
        self, interaction: Interaction, character: int, setback: Condition
    ) -> None:
        await self.play(interaction, captivity.bring_back, character, setback)
