"""`/referee scene`, `call`, `vote` and `note`."""

from typing import Literal

from discord import app_commands

from heartseeker.content.words import ABILITIES
from heartseeker.names import fold
from heartseeker.play.history import recaps
from heartseeker.rules.asking import calls, polls, scenes
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.referee import notes, wounds
from heartseeker.rules.state.questions import Edge
from heartseeker_cogs.cards.notes import notes_card
from heartseeker_cogs.cards.scenes import scene_form
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.forms import open_form, return_if_refused
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.dispatch.taps import tap
from heartseeker_cogs.permissions.readers import session_to_ask


@suggesting
@referee_only
def abilities(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(ability, "") for ability in ABILITIES]


@suggesting
@referee_only
def lists_of_characters(game: Game, typed: app_commands.Namespace) -> Suggestions:
    """Completes the last name of a list."""
    so_far, comma, _ = (typed.characters or "").rpartition(",")
    lead = f"{so_far}, " if comma else ""
    listed = set(map(fold, so_far.split(",")))
    longer = [(lead + hero.name, "") for hero in game.party if fold(hero.name) not in listed]
    return longer if lead else [("Everyone", ""), *longer]


@suggesting
@referee_only
def choices_typed(game: Game, typed: app_commands.Namespace) -> Suggestions:
    return [(choice.label, "") for choice in polls.read_choices(typed.choices or "")]


class Asking(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        text="What the party sees and hears.", place="Where they are now, if that has changed."
    )
    async def scene(self, interaction: Interaction, text: str, place: str = "") -> None:
        """Narrate, and ask everyone what they do. You are pinged when all have answered."""
        await self._set_scene(interaction, text, place)

    @tap("scene")
    async def open_scene_form(self, interaction: Interaction) -> None:
        await open_form(interaction, scene_form(await look(interaction)))

    @tap("scene written")
    async def take_scene(self, interaction: Interaction, text: str, place: str) -> None:
        await return_if_refused(interaction, text, self._set_scene(interaction, text, place))

    async def _set_scene(self, interaction: Interaction, text: str, place: str) -> None:
        session = await session_to_ask(interaction)
        await self.reply_public(interaction, await session.perform(scenes.set_scene, text, place))

    @tap("free")
    async def free_the_captured(self, interaction: Interaction) -> None:
        await self.play(interaction, wounds.end_condition, "party", "captured")

    @app_commands.command()
    @app_commands.describe(
        ability="Physical, Mental or Aura.",
        kind="A check, unless you say save.",
        characters="Who rolls, with commas between names, if not everyone.",
        blind="Only referees see the dice and the results.",
        edge="Advantage or disadvantage, besides any that a class gives.",
        task="What it is for, such as climbing. The players see this.",
    )
    @app_commands.autocomplete(ability=abilities, characters=lists_of_characters)
    async def call(
        self,
        interaction: Interaction,
        ability: str,
        kind: Literal["check", "save"] = "check",
        characters: str = "",
        blind: bool = False,
        edge: Edge | None = None,
        task: str = "",
    ) -> None:
        """Ask some or all for a check or a save, with a Roll button."""
        session = await session_to_ask(interaction)
        outcome = await session.perform(
            calls.call, ability, characters, save=kind == "save", blind=blind, edge=edge, task=task
        )
        await self.reply_public(interaction, outcome)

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
        session = await session_to_ask(interaction)
        outcome = await session.perform(polls.put_to_vote, question, choices, default)
        await self.reply_public(interaction, outcome)

    @app_commands.command()
    @app_commands.describe(text="What to remember. Leave it out to read your notes.")
    async def note(self, interaction: Interaction, text: str = "") -> None:
        """Keep a note that only referees can read."""
        if text.strip():
            await self.play_private(interaction, notes.take_note, text)
        else:
            await self.read_notes(interaction, 0)

    @tap("notes")
    async def read_notes(self, interaction: Interaction, page: int) -> None:
        entries = await recaps.read_notes(await session_of(interaction))
        await self.show(interaction, notes_card, entries, page)
