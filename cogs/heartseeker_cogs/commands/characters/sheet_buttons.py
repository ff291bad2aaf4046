"""The buttons of a sheet, and the menus that they lead to."""

from heartseeker.rules.characters import castings, sheet_powers
from heartseeker_cogs.cards.characters import belongings
from heartseeker_cogs.cards.characters.sheet import (
    cast_menu_tap,
    gear_tap,
    prepare_menu_tap,
    sheet_card,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction


class SheetButtons(GameCog):
    @gear_tap.handler
    async def open_gear(self, interaction: Interaction, character: int, page: int) -> None:
        await self.show(interaction, belongings.gear_card, character, page)

    @cast_menu_tap.handler
    async def open_spells(self, interaction: Interaction, character: int) -> None:
        await self.show(interaction, belongings.cast_card, character)

    @belongings.call_on_tap.handler
    async def ask_on_whom(
        self, interaction: Interaction, hero: int, casting: bool, tag: str
    ) -> None:
        await self.show(interaction, belongings.on_whom_card, hero, casting, tag)

    @belongings.call_on_whom_tap.handler
    async def call_on(
        self, interaction: Interaction, hero: int, casting: bool, tag: str, target: int
    ) -> None:
        session = await session_of(interaction)
        outcome = await session.perform(sheet_powers.call_on, hero, casting, tag, target)
        await self.reply_private(interaction, outcome, sheet_card(outcome.game, hero))

    @prepare_menu_tap.handler
    async def open_preparing(self, interaction: Interaction, character: int, page: int) -> None:
        await self.show(interaction, belongings.prepare_card, character, page)

    @belongings.prepare_tap.handler
    async def swap(self, interaction: Interaction, hero: int, place: int, spell: str) -> None:
        session = await session_of(interaction)
        outcome = await session.perform(castings.prepare_place, hero, place, spell)
        await self.reply_private(interaction, outcome, belongings.prepare_card(outcome.game, hero))
