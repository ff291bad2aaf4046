"""`/referee undo`."""

from discord import app_commands

from heartseeker.play.history import undoing
from heartseeker.rules.events.campaign import Imported, Undone
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.cards.menus import referee_button
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.visibility import visible_channels
from heartseeker_cogs.ui.card import Button, paged
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.taps import ENTERED, Tap


@Tap.named("undo?")
def undo_preview_tap(page: int) -> None: ...


@Tap.named("undo")
def undo_tap(number: int) -> None: ...


@Tap.named("undone")
def undone_tap(number: int, page: int) -> None: ...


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
        """Only where it was told, since its channel may be closed to those who read this one."""
        session, lines = await session_of(interaction), []
        game, entry = await session.recall(number)
        if entry and entry.channel == interaction.channel_id:
            lines = story(entry.events, TABLE)
        lines = lines or ["It was not told in this channel."]
        card = paged("This did not happen", lines, page, undone_tap(game, number, ENTERED))
        await send_private(interaction, card)

    async def _preview(self, interaction: Interaction, page: int) -> None:
        game, entries = await undoing.next_to_undo(await session_of(interaction))
        channels = await visible_channels(interaction, {each.channel for each in entries})
        entry = entries[0]
        events = [event for each in entries if each.channel in channels for event in each.events]
        lines = story(events, game.viewer)
        if any(each.channel not in channels for each in entries):
            lines.append("Some or all of it was told in a channel that you cannot read.")
        lines = lines or ["The game moved on to its next question."]
        if any(isinstance(event, Imported) for event in entry.events):
            lines.append(
                "\nThis goes back to the campaign that was replaced. The imported one is erased, "
                "with all that was said and rolled in it since. `/campaign export` keeps a copy."
            )
        card = paged(
            f"Take back action {entry.number}?", lines, page, undo_preview_tap(game, ENTERED)
        )
        card.rows.append([Button("Undo", undo_tap(game, entry.number), primary=True)])
        await send_private(interaction, card)


@next_step(Undone)
def _explain_and_offer_more(game: Game, event: Undone) -> list[Button]:
    return [
        Button("What was undone", undone_tap(game, event.entry, 0)),
        referee_button(game)
        if game.has_referee
        else Button("Undo more", undo_preview_tap(game, 0)),
    ]
