"""`/referee undo`."""

from discord import app_commands

from heartseeker.play.history import undoing
from heartseeker_cogs.cards.undo import (
    preview_card,
    undo_preview_tap,
    undo_tap,
    undone_story_card,
    undone_tap,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.visibility import visible_channels


class Undo(GameCog):
    group = "referee"

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        """See the last action that changed the game, and take it back."""
        await self._preview(interaction, 0)

    @undo_preview_tap.handler
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        await self._preview(interaction, page)

    @undo_tap.handler
    async def take_back(self, interaction: Interaction, number: int) -> None:
        await self.reply_public(
            interaction, await undoing.undo(await session_of(interaction), number)
        )

    @undone_tap.handler
    async def show_undone(self, interaction: Interaction, number: int, page: int) -> None:
        game, entry = await (await session_of(interaction)).recall(number)
        await send_private(interaction, undone_story_card(game, number, entry, page))

    async def _preview(self, interaction: Interaction, page: int) -> None:
        game, entries = await undoing.next_to_undo(await session_of(interaction))
        channels = await visible_channels(interaction, {each.channel for each in entries})
        await send_private(interaction, preview_card(game, entries, channels, page))
