"""`/character edit`."""

import discord
from discord import app_commands

from heartseeker.play.admin import portraits
from heartseeker.refusal import Refusal
from heartseeker.rules.characters import editing
from heartseeker.rules.characters.editing import Edits
from heartseeker_cogs.cards.buttons import edit_sheet_tap
from heartseeker_cogs.cards.characters.sheet import edit_form, sheet_edited_tap
from heartseeker_cogs.delivery.portraits import post_portrait
from heartseeker_cogs.dispatch.attachments import download_portrait
from heartseeker_cogs.dispatch.autocomplete import own_character
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.text import plain


class Editing(GameCog):
    group = "character"

    @app_commands.command()
    @app_commands.describe(
        name="A new name.",
        portrait="A picture of at most 8 MB, shown on the sheet and when you use /say.",
        languages="Your extra languages, with commas between: one for each Mental above 13.",
        notes="Replaces your notes. Only you and the referee see them.",
        remove_portrait="Go back to having no portrait.",
        character="Which one, if not your current character.",
    )
    @app_commands.autocomplete(character=own_character)
    async def edit(
        self,
        interaction: Interaction,
        name: str | None = None,
        portrait: discord.Attachment | None = None,
        languages: str | None = None,
        notes: str | None = None,
        remove_portrait: bool = False,
        character: str | None = None,
    ) -> None:
        """Change a name, portrait, languages or notes. With no options, a form opens."""
        edits = Edits(name, languages, notes, "" if remove_portrait else None)
        if portrait:
            await self._edit_with_portrait(interaction, edits, character, portrait)
        elif edits == Edits():
            await open_form(interaction, edit_form(await look(interaction), character))
        else:
            await self.play_private(interaction, editing.edit, edits, character)

    @edit_sheet_tap.handler
    async def edit_from_sheet(self, interaction: Interaction, character: int) -> None:
        await open_form(interaction, edit_form(await look(interaction), character))

    @sheet_edited_tap.handler
    async def take_form(
        self, interaction: Interaction, character: int, name: str, languages: str, notes: str
    ) -> None:
        edits = Edits(name, languages, notes)
        await self.play_private(interaction, editing.edit, edits, character)

    async def _edit_with_portrait(
        self,
        interaction: Interaction,
        edits: Edits,
        character: str | None,
        upload: discord.Attachment,
    ) -> None:
        session = await session_of(interaction)
        name = (await session.look()).acting(character).name
        image = await download_portrait(interaction, upload)
        edits = edits._replace(portrait=portraits.digest_of(image))
        outcome = await portraits.perform_storing(session, image, editing.edit, edits, name)
        await self.reply_private(interaction, outcome)

        caption = f"A new portrait of **{plain(edits.name or name)}**."
        try:
            await post_portrait(self.bot, session, caption, image)
        except DISCORD_FAILURES:
            raise Refusal(
                "The portrait is saved, but cannot be shown until I have posted it here. "
                "Check that I may Send Messages and Attach Files, then upload it again."
            ) from None
