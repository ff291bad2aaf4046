"""`/referee note`."""

import asyncio

from discord import app_commands

from heartseeker.play.history import notebook
from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.referee.notes import holds_words, take_note
from heartseeker_cogs.cards.story.notes import (
    MOST_SEARCH_LENGTH,
    note_card,
    note_form,
    note_form_tap,
    note_removal_card,
    note_removed_tap,
    note_tap,
    note_written_tap,
    notes_card,
    notes_tap,
)
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction


class Notes(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        text="What to remember. Leave it out to read, edit or remove your notes.",
        search="List only the notes that hold all of these words.",
    )
    async def note(self, interaction: Interaction, text: str = "", search: str = "") -> None:
        """Keep a note that only referees can read."""
        if text.strip() and search.strip():
            raise Refusal("Use “text” to add a note, or “search” to find one, but not both.")
        if text.strip():
            await self.play_private(interaction, take_note, text)
        else:
            require_short(search.strip(), "search", MOST_SEARCH_LENGTH)
            await self.list_notes(interaction, 0, search.strip())

    @notes_tap.handler
    async def list_notes(self, interaction: Interaction, page: int, search: str = "") -> None:
        notes = await notebook.read_notes(await session_of(interaction))
        found = await asyncio.to_thread(lambda: [n for n in notes if holds_words(n.words, search)])
        await self.show(interaction, notes_card, found, page, search)

    @note_tap.handler
    async def open_note(self, interaction: Interaction, page: int, entry: int) -> None:
        note = await notebook.read_note(await session_of(interaction), entry)
        await self.show(interaction, note_card, note, page)

    @note_form_tap.handler
    async def open_note_form(self, interaction: Interaction, entry: int) -> None:
        note = await notebook.read_note(await session_of(interaction), entry)
        await open_form(interaction, note_form(await look(interaction), note))

    @note_written_tap.handler
    async def take_note_form(self, interaction: Interaction, entry: int, text: str) -> None:
        await notebook.replace_note(await session_of(interaction), entry, text)
        await self.list_notes(interaction, 0)

    @note_removed_tap.handler
    async def remove_note(self, interaction: Interaction, entry: int, sure: bool) -> None:
        session = await session_of(interaction)
        if sure:
            await notebook.replace_note(session, entry, "")
            await self.list_notes(interaction, 0)
        else:
            await self.show(
                interaction, note_removal_card, await notebook.read_note(session, entry)
            )
