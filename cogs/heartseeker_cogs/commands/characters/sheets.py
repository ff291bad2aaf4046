"""`/character sheet`, `list`, `switch`, `level-up` and `retire`, and `/party`."""

from discord import app_commands

from heartseeker.rules.characters import advancement, editing, retiring
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.buttons import party_tap, sheet_tap
from heartseeker_cogs.cards.characters.party import (
    open_sheet_tap,
    party_card,
    roster_card,
    roster_tap,
)
from heartseeker_cogs.cards.characters.sheet import (
    level_up_tap,
    retire_tap,
    retirement_card,
    sheet_card,
)
from heartseeker_cogs.dispatch.autocomplete import (
    Suggestions,
    any_character,
    own_character,
    suggesting,
    with_class,
)
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction

WHICH = "Which one, if not your current character."


@suggesting
def played_by_me(game: Game, _: app_commands.Namespace) -> Suggestions:
    return with_class(game, game.characters_of(game.actor))


class Characters(GameCog):
    group = "character"

    @app_commands.command()
    @app_commands.describe(character=WHICH)
    @app_commands.autocomplete(character=any_character)
    async def sheet(self, interaction: Interaction, character: str | None = None) -> None:
        """See a character's abilities, hit points, gear and conditions."""
        await self.show(interaction, sheet_card, character)

    @sheet_tap.handler
    async def turn_sheet(self, interaction: Interaction, character: int, page: int) -> None:
        await self.show(interaction, sheet_card, character, page)

    @open_sheet_tap.handler
    async def open_sheet(self, interaction: Interaction, character: int) -> None:
        await self.show(interaction, sheet_card, character)

    @app_commands.command(name="list")
    async def roster(self, interaction: Interaction) -> None:
        """See every character in this campaign, and who plays them."""
        await self.show(interaction, roster_card)

    @roster_tap.handler
    async def turn_roster(self, interaction: Interaction, page: int) -> None:
        await self.show(interaction, roster_card, page)

    @app_commands.command()
    @app_commands.describe(character="Another of your characters.")
    @app_commands.autocomplete(character=played_by_me)
    async def switch(self, interaction: Interaction, character: str) -> None:
        """Choose which of your characters your commands are for."""
        await self.play(interaction, editing.switch, character)

    @app_commands.command(name="level-up")
    @app_commands.describe(character=WHICH)
    @app_commands.autocomplete(character=own_character)
    async def level_up(self, interaction: Interaction, character: str | None = None) -> None:
        """Gain every level that you have the xp for."""
        await self.play(interaction, advancement.level_up, character)

    @level_up_tap.handler
    async def take_level(self, interaction: Interaction, character: int) -> None:
        await self.play(interaction, advancement.level_up, character)

    @app_commands.command()
    @app_commands.describe(character=WHICH)
    @app_commands.autocomplete(character=own_character)
    async def retire(self, interaction: Interaction, character: str | None = None) -> None:
        """Take a character out of the campaign for good. I ask first."""
        await self.show(interaction, retirement_card, character)

    @retire_tap.handler
    async def confirm_retiring(self, interaction: Interaction, character: int) -> None:
        await self.play(interaction, retiring.retire, character)


class Party(GameCog):
    @app_commands.command()
    async def party(self, interaction: Interaction) -> None:
        """See everyone's health and money, the stash, the quests, the day and the place."""
        await self.show(interaction, party_card)

    @party_tap.handler
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        await self.show(interaction, party_card, page)
