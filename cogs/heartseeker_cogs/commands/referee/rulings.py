"""`/referee table`, and the buttons that give an action its effect."""

from discord import app_commands

from heartseeker.rules.fight.deeds import add_effect
from heartseeker.rules.fight.shoving import read_feet, shove
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.referee import tables, wounds
from heartseeker_cogs.cards.story.rulings import (
    Effect,
    effect_chosen_tap,
    effect_form,
    effect_tap,
    table_form,
    table_pasted_tap,
)
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.forms import open_form
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction


@suggesting
@referee_only
def _table_names(game: Game, _: app_commands.Namespace) -> Suggestions:
    known = tables.known_tables(game).values()
    return [(each.name, "") for each in known]


class Rulings(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        name="A kept table, or one from a pack. With rows, the name to keep it under.",
        rows="A pasted table, such as: 1-2 d4 goblins; 3 an ogre; 4-6 nothing.",
        secret="Show the result only to referees. The players are told nothing.",
    )
    @app_commands.autocomplete(name=_table_names)
    async def table(
        self, interaction: Interaction, name: str = "", rows: str = "", secret: bool = False
    ) -> None:
        """Roll on a random table. With no name or rows, paste one into a form."""
        if not (name.strip() or rows.strip()):
            await open_form(interaction, table_form(await look(interaction), secret))
        else:
            await self.play_private(interaction, tables.roll_table, name, rows, secret)

    @table_pasted_tap.handler
    async def take_table(
        self, interaction: Interaction, secret: bool, rows: str, name: str
    ) -> None:
        await self.play_private(interaction, tables.roll_table, name, rows, secret)

    @effect_tap.handler
    async def ask_for_effect(
        self, interaction: Interaction, effect: Effect, character: int
    ) -> None:
        await open_form(interaction, effect_form(await look(interaction), effect, character))

    @effect_chosen_tap.handler
    async def give_effect(
        self, interaction: Interaction, effect: Effect, target: str, typed: str
    ) -> None:
        await self.play(interaction, add_effect, lambda game: _apply(game, effect, target, typed))


def _apply(game: Game, effect: Effect, target: str, typed: str) -> None:
    if effect == "damage":
        wounds.damage(game, target, typed)
    elif effect == "move":
        shove(game, target, read_feet(typed))
    else:
        wounds.add_condition(game, target, typed)
