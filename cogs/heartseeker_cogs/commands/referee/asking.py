"""`/referee scene`, `call` and `vote`."""

from typing import Literal

import discord
from discord import app_commands

from heartseeker.content.words import ABILITIES
from heartseeker.rules.asking import calls, polls, scenes
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.referee import wounds
from heartseeker.rules.state.questions import Edge
from heartseeker_cogs.cards.story.scenes import (
    free_tap,
    posted_tap,
    scene_form,
    scene_tap,
    scene_written_tap,
)
from heartseeker_cogs.commands.referee.suggestions import conditions, rollers
from heartseeker_cogs.dispatch import posting
from heartseeker_cogs.dispatch.autocomplete import (
    WHO_TAKES_PART,
    Suggestions,
    lists_of_characters,
    suggesting,
)
from heartseeker_cogs.dispatch.forms import open_form, picture_for_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction


@suggesting
@referee_only
def abilities(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(ability, "") for ability in ABILITIES]


@suggesting
@referee_only
def choices_typed(game: Game, typed: app_commands.Namespace) -> Suggestions:
    return [(choice.label, "") for choice in polls.read_choices(typed.choices or "")]


class Asking(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        text="What the party sees and hears. Leave it out for a form.",
        place="Where they are now, if that has changed.",
        characters=WHO_TAKES_PART,
        picture=posting.PICTURE,
    )
    @app_commands.autocomplete(characters=lists_of_characters)
    async def scene(
        self,
        interaction: Interaction,
        text: str = "",
        place: str = "",
        characters: str = "",
        picture: discord.Attachment | None = None,
    ) -> None:
        """Narrate, and ask everyone what they do. You are pinged when all have answered."""
        if text.strip():
            await self._set_scene(interaction, text, place, characters, picture)
            return
        if picture:
            posting.require_picture(interaction, picture)
        form = scene_form(await look(interaction), place, characters)
        await open_form(interaction, form, picture)

    async def _set_scene(
        self,
        interaction: Interaction,
        text: str,
        place: str,
        characters: str,
        file: discord.Attachment | None,
    ) -> None:
        if file is None:
            await self.play(interaction, scenes.set_scene, text, place, characters)
            return
        session = await session_of(interaction)
        (await session.look()).require_referee()
        picture = await posting.fetch_picture(interaction, file)
        outcome = await session.perform(scenes.set_scene, text, place, characters, has_picture=True)
        await posting.deliver(interaction, self.outbox, outcome, picture)

    @posted_tap.handler
    async def claim_post(self, interaction: Interaction, prompt: int) -> None:
        await self.play(interaction, scenes.claim_post, prompt)

    @scene_tap.handler
    async def open_scene_form(self, interaction: Interaction) -> None:
        await open_form(interaction, scene_form(await look(interaction)))

    @scene_written_tap.handler
    async def take_scene(
        self, interaction: Interaction, text: str, place: str, characters: str = ""
    ) -> None:
        await self._set_scene(interaction, text, place, characters, picture_for_form(interaction))

    @free_tap.handler
    async def free_the_captured(self, interaction: Interaction) -> None:
        await self.play(interaction, wounds.end_condition, "party", "captured")

    @app_commands.command()
    @app_commands.describe(
        ability="Physical, Mental or Aura.",
        kind="A check, unless you say save.",
        characters="Who rolls, if not the whole party: characters, hirelings or monsters.",
        blind="Only referees see the dice and the results.",
        edge="Advantage or disadvantage, besides any that a class gives.",
        task="What it is for, such as climbing. The players see this.",
        damage="The damage for whoever fails: a number, or dice such as 2d6.",
        condition="The condition for whoever fails, in any words: prone, -2 to hit, 1 round.",
        modifier="Added to their scores, such as 2 or -2. More is easier.",
        now="Roll for everybody at once, and wait for nobody.",
    )
    @app_commands.autocomplete(ability=abilities, characters=rollers, condition=conditions)
    async def call(
        self,
        interaction: Interaction,
        ability: str,
        kind: Literal["check", "save"] = "check",
        characters: str = "",
        blind: bool = False,
        edge: Edge | None = None,
        task: str = "",
        damage: str = "",
        condition: str = "",
        modifier: int = 0,
        now: bool = False,
    ) -> None:
        """Ask for a check or a save. With damage or a condition, it is a trap."""
        await self.play(
            interaction,
            calls.call,
            ability,
            characters,
            save=kind == "save",
            blind=blind,
            edge=edge,
            task=task,
            damage=damage,
            condition=condition,
            modifier=modifier,
            now=now,
        )

    @app_commands.command()
    @app_commands.describe(
        question="What the party has to decide.",
        choices="With commas between them, if not Yes and No.",
        default="What wins a tie. Otherwise No, or with your own choices, you decide.",
    )
    @app_commands.autocomplete(default=choices_typed)
    async def vote(
        self, interaction: Interaction, question: str, choices: str = "", default: str = ""
    ) -> None:
        """Put a question to the players. It ends as soon as the result cannot change."""
        await self.play(interaction, polls.put_to_vote, question, choices, default)
