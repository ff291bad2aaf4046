"""`/character create`."""

import discord
from discord import app_commands

from heartseeker.refusal import Refusal
from heartseeker.rules.characters import creation
from heartseeker.rules.characters.creation import Draft
from heartseeker.rules.characters.random_character import surprise_me
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.buttons import create_tap, surprise_tap
from heartseeker_cogs.cards.characters.creation import (
    draft_card,
    draft_name_tap,
    draft_tap,
    finished_card,
    name_form,
)
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction


@suggesting
def classes(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(each.name, each.text) for each in game.catalogue.classes.all()]


@suggesting
def bloodlines(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(each.name, f"speaks {each.language}") for each in game.catalogue.bloodlines.all()]


class Creation(GameCog):
    group = "character"

    @app_commands.command()
    @app_commands.rename(calling="class")
    @app_commands.describe(
        name="What they are called.",
        calling="Leave this out to see your scores before you choose.",
        bloodline="Their ancestry, which gives them a language.",
    )
    @app_commands.autocomplete(calling=classes, bloodline=bloodlines)
    async def create(
        self, interaction: Interaction, name: str = "", calling: str = "", bloodline: str = ""
    ) -> None:
        """Make a character. I roll the scores, and ask for whatever you leave out."""
        if name and calling and bloodline:
            await self.play(interaction, creation.create, name, calling, bloodline)
        else:
            await self._begin(interaction, name, calling, bloodline)

    @create_tap.handler
    async def begin(self, interaction: Interaction) -> None:
        await self._begin(interaction, "", "", "")

    @surprise_tap.handler
    async def surprise(self, interaction: Interaction) -> None:
        await self.play(interaction, surprise_me)

    @draft_tap.handler
    async def choose(
        self, interaction: Interaction, scores: int, class_key: str, bloodline: str, name: str
    ) -> None:
        draft = Draft(scores, class_key, bloodline, name)
        if draft.is_complete:
            await self._finish(interaction, draft)
        elif class_key and bloodline:
            await open_form(interaction, name_form(await look(interaction), draft))
        else:
            await self.show(interaction, draft_card, draft)

    @draft_name_tap.handler
    async def take_name(
        self, interaction: Interaction, scores: int, class_key: str, bloodline: str, name: str
    ) -> None:
        await self._finish(interaction, Draft(scores, class_key, bloodline, name))

    async def _begin(
        self, interaction: Interaction, name: str, calling: str, bloodline: str
    ) -> None:
        draft = creation.read_draft(await look(interaction), name, calling, bloodline)
        session = await session_of(interaction)
        outcome = await session.perform(creation.roll_scores)
        await self.reply_private(interaction, outcome, draft_card(outcome.game, draft))

    async def _finish(self, interaction: Interaction, draft: Draft) -> None:
        try:
            session = await session_of(interaction)
            outcome = await session.perform(creation.finish, draft)
        except Refusal as refusal:
            if interaction.type is discord.InteractionType.modal_submit:
                raise  # a form's refusal leaves the card, and gives the name back
            # A plain refusal would replace the card, and with it the choices made so far.
            await self.show(interaction, draft_card, draft._replace(name=""), str(refusal))
        else:
            await self.reply_private(interaction, outcome, finished_card(draft))
