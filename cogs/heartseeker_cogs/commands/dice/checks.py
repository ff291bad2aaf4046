"""`/check` and `/save`."""

from discord import app_commands

from heartseeker.content.words import Ability
from heartseeker.rules.asking import calls
from heartseeker.rules.game import Game
from heartseeker.rules.rolls import checks
from heartseeker.rules.rolls.tasks import other_wordings
from heartseeker.rules.state.questions import Edge
from heartseeker_cogs.dispatch.autocomplete import CHARACTER, Suggestions, own_character, suggesting
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction

_WORDINGS_SUGGESTED = 3
_EDGE = "Only if the referee gives one. Class and item advantages apply by themselves."


@suggesting
def _gifted_task(game: Game, typed: app_commands.Namespace) -> Suggestions:
    gifts = checks.advantages_of(game, game.character(typed.character))
    return [
        (task, f"{source}'s advantage")
        for gift, source in gifts.items()
        for task in (gift, *other_wordings(gift)[:_WORDINGS_SUGGESTED])
    ]


class Checks(GameCog):
    @app_commands.command()
    @app_commands.describe(
        ability="The ability to roll under.",
        edge=_EDGE,
        task="What you attempt, such as climb or track.",
        character=CHARACTER,
    )
    @app_commands.autocomplete(task=_gifted_task, character=own_character)
    async def check(
        self,
        interaction: Interaction,
        ability: Ability,
        edge: Edge | None = None,
        task: str = "",
        character: str | None = None,
    ) -> None:
        """Try something risky: roll a d20 under an ability."""
        await self.play(interaction, calls.roll_check, ability, edge, task, character)

    @app_commands.command()
    @app_commands.describe(ability="The ability to roll under.", edge=_EDGE, character=CHARACTER)
    @app_commands.autocomplete(character=own_character)
    async def save(
        self,
        interaction: Interaction,
        ability: Ability,
        edge: Edge | None = None,
        character: str | None = None,
    ) -> None:
        """Resist something: roll a d20 under an ability."""
        await self.play(interaction, calls.roll_save, ability, edge, character)
