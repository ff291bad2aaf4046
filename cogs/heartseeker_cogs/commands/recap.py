"""`/recap`."""

import asyncio

from discord import app_commands

from heartseeker.play.history import recaps
from heartseeker_cogs.cards.buttons import recap_tap
from heartseeker_cogs.cards.recap.changes import changes_for_reader
from heartseeker_cogs.cards.recap.pages import (
    open_scenes,
    reader_of,
    recap_card,
    recap_page_tap,
    write_recap,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, location_of, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.permissions.visibility import visible_channels


class Recaps(GameCog):
    @app_commands.command()
    async def recap(self, interaction: Interaction) -> None:
        """Read what changed for you, and the story since you last caught up."""
        await self.start_recap(interaction)

    @recap_tap.handler
    async def start_recap(self, interaction: Interaction) -> None:
        session = await session_of(interaction)
        start = await recaps.find_start(session)
        await self._show(interaction, start, start.after, session.cached.last_entry, False, 0)

    @recap_page_tap.handler
    async def turn_recap(
        self, interaction: Interaction, after: int, last: int, full: bool, page: int = 0
    ) -> None:
        start = await recaps.find_start(await session_of(interaction))
        await self._show(interaction, start, after, last, full, page)

    async def _show(
        self,
        interaction: Interaction,
        start: recaps.Start,
        after: int,
        last: int,
        full: bool,
        page: int,
    ) -> None:
        session, server = await session_of(interaction), location_of(interaction).server
        stretch = await recaps.read_stretch(session, after, last)
        channels = await visible_channels(interaction, {e.channel for e in stretch.entries})
        entries = [e for e in stretch.entries if not e.undone and e.channel in channels]

        game = await session.look()
        is_news = last > start.after
        leads = is_news and after == start.after
        changes = list(changes_for_reader(game, start.characters, entries, server)) if leads else []
        if changes and stretch.reached < last:
            changes.append("-# More may have been done for you later in the story.")
        recap = await asyncio.to_thread(
            write_recap,
            stretch._replace(entries=entries),
            reader_of(game, server, in_full=full),
            changes,
            open_scenes(game) if is_news else [],
        )
        await self.show(interaction, recap_card, recap, page)
        if is_news and recap.ends_at(page):
            await recaps.mark_as_read(session, last)
