"""The More and Referee buttons."""

from heartseeker.rules.game import Game
from heartseeker_cogs.cards.buttons import party_tap, recap_button, sheet_tap, status_button
from heartseeker_cogs.cards.menus import (
    ALWAYS,
    more_menu,
    more_menu_tap,
    referee_menu,
    referee_menu_tap,
    under_more,
    under_referee,
)
from heartseeker_cogs.commands.referee.undo import undo_preview_tap
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.ui.card import Button


class Menus(GameCog):
    @more_menu_tap.handler
    async def open_more(self, interaction: Interaction) -> None:
        await self.show(interaction, more_menu)

    @referee_menu_tap.handler
    async def open_referees(self, interaction: Interaction) -> None:
        await self.show(interaction, referee_menu)


@under_more(ALWAYS)
def _look_around(game: Game) -> list[Button]:
    hero = game.current_character()
    sheet = [Button("My sheet", sheet_tap(game, hero.id, 0))] if hero else []
    return [*sheet, Button("Party", party_tap(game, 0)), status_button(game), recap_button(game)]


@under_referee(ALWAYS)
def _put_right(game: Game) -> list[Button]:
    undo = Button("Undo…", undo_preview_tap(game, 0))
    return [undo, Button("Party", party_tap(game, 0)), status_button(game)]
