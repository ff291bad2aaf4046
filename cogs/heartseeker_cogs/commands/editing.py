"""`/character edit`."""

import asyncio
from io import BytesIO

import discord
from discord import app_commands

from heartseeker.play import portraits
from heartseeker.refusal import Refusal
from heartseeker.rules import editing
from heartseeker.rules.editing import Edits
from heartseeker.rules.targets import character_on_button
from heartseeker_cogs.cards.card import embed
from heartseeker_cogs.cards.sheet import edit_form
from heartseeker_cogs.cards.text import plain
from heartseeker_cogs.desk import Desk, look, table_of
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.replies import Interaction, open_form
from heartseeker_cogs.suggest import own_character
from heartseeker_cogs.taps import tap


class Editing(Desk):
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
            await self._open_form(interaction, character)
        else:
            await self.play_discreetly(interaction, editing.edit, edits, character)

    @tap("edit sheet")
    async def edit_from_sheet(self, interaction: Interaction, character: int) -> None:
        hero = character_on_button(await look(interaction), character)
        await self._open_form(interaction, hero.name)

    @tap("sheet edited")
    async def take_form(
        self, interaction: Interaction, character: int, name: str, languages: str, notes: str
    ) -> None:
        edits = Edits(name, languages, notes)
        await self.play_discreetly(
            interaction,
            lambda game: editing.edit(game, edits, character_on_button(game, character).name),
        )

    async def _open_form(self, interaction: Interaction, character: str | None) -> None:
        table = await table_of(interaction)
        await open_form(interaction, edit_form(await look(interaction), table.id, character))

    async def _edit_with_portrait(
        self,
        interaction: Interaction,
        edits: Edits,
        character: str | None,
        upload: discord.Attachment,
    ) -> None:
        play, table = self.bot.play, await table_of(interaction)
        name = (await look(interaction)).acting(character).name
        portraits.require_small(upload.size)
        try:
            image = await asyncio.to_thread(portraits.shrink, await upload.read())
        except DISCORD_FAILURES:
            raise Refusal("Discord did not hand me that file. Please try again.") from None
        user, channel = interaction.user.id, interaction.channel_id or 0
        outcome = await portraits.edit_with_portrait(play, table, user, channel, name, edits, image)
        await self.confide(interaction, outcome)

        # An upload's address expires. That of a file which the bot has posted does not.
        caption = (
            f"A new portrait of **{plain(edits.name or name)}**.\n"
            "-# Discord shows it from this message, so please do not delete it."
        )
        try:
            post = await self.bot.get_partial_messageable(channel, guild_id=table.server).send(
                embed=embed(caption), file=discord.File(BytesIO(image), "portrait.png")
            )
        except DISCORD_FAILURES:
            raise Refusal(
                "The portrait is saved, but cannot be shown until I have posted it here. "
                "Check that I may Send Messages and Attach Files, then upload it again."
            ) from None
        await portraits.keep_address(play, table, image, post.attachments[0].url)
