"""The buttons of a sheet, and the menus that they lead to."""

from heartseeker.refusal import Refusal
from heartseeker.rules.characters import castings
from heartseeker.rules.fight import turns
from heartseeker.rules.game import Game
from heartseeker.rules.targets import companions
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
        outcome = await session.perform(_call_on, hero, casting, tag, target)
        await self.reply_private(interaction, outcome, sheet_card(outcome.game, hero))

    @prepare_menu_tap.handler
    async def open_preparing(self, interaction: Interaction, character: int, page: int) -> None:
        await self.show(interaction, belongings.prepare_card, character, page)

    @belongings.prepare_tap.handler
    async def swap(self, interaction: Interaction, hero: int, place: int, spell: str) -> None:
        session = await session_of(interaction)
        outcome = await session.perform(castings.prepare_place, hero, place, spell)
        await self.reply_private(interaction, outcome, belongings.prepare_card(outcome.game, hero))


def _call_on(game: Game, character: int, casting: bool, tag: str, target: int) -> None:
    hero = game.character(character)
    thing = belongings.thing_called_on(game, hero, casting, tag)
    whom = next((each.name for each in companions(game) if each.id == target), None)
    if target and not whom:
        raise Refusal("They are no longer here. /party shows who is.")
    if casting:
        turns.cast(game, thing.name, whom, character=hero.name)
    else:
        turns.use(game, thing.name, whom, character=hero.name)
