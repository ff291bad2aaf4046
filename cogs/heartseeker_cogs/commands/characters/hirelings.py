"""`/hire`, `/dismiss` and `/rank`, and their buttons."""

from discord import app_commands

from heartseeker.content.words import Job, Rank
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings import hiring, ranks
from heartseeker_cogs.cards.characters.hirelings import (
    dismiss_tap,
    hire_tap,
    hirelings_tap,
    hiring_card,
    rank_tap,
    ranks_card,
    ranks_tap,
    terms_line,
)
from heartseeker_cogs.dispatch.autocomplete import (
    CHARACTER,
    Suggestions,
    own_character,
    own_fighter,
    suggesting,
)
from heartseeker_cogs.dispatch.game_cog import GameCog, session_of
from heartseeker_cogs.dispatch.replies import Interaction


@suggesting
def _own_hireling(game: Game, _: app_commands.Namespace) -> Suggestions:
    return [(each.name, terms_line(each)) for hero in game.may_act_for() for each in hero.followers]


class Hirelings(GameCog):
    @app_commands.command()
    @app_commands.describe(
        job="What they do. Leave it out to see the wages, and who is with you.",
        name="What they are called, if you want to choose.",
        character=CHARACTER,
    )
    @app_commands.autocomplete(character=own_character)
    async def hire(
        self,
        interaction: Interaction,
        job: Job | None = None,
        name: str = "",
        character: str | None = None,
    ) -> None:
        """Hire a torchbearer, a porter or a man-at-arms in a settlement."""
        if job:
            await self.play(interaction, hiring.hire, job, name, character)
        else:
            await self.show(interaction, hiring_card, character)

    @app_commands.command()
    @app_commands.describe(hireling="Who leaves.")
    @app_commands.autocomplete(hireling=_own_hireling)
    async def dismiss(self, interaction: Interaction, hireling: str) -> None:
        """Let a hireling go."""
        await self.play(interaction, hiring.dismiss, hireling)

    @app_commands.command()
    @app_commands.describe(
        rank="Where to stand. Leave it out to see the marching order.",
        character="Who stands there: another of your characters, or a hireling.",
    )
    @app_commands.autocomplete(character=own_fighter)
    async def rank(
        self, interaction: Interaction, rank: Rank | None = None, character: str | None = None
    ) -> None:
        """Stand in the front rank or the back."""
        if rank:
            await self.play(interaction, ranks.choose_rank, rank, character)
        else:
            await self.show(interaction, ranks_card)

    @hirelings_tap.handler
    async def show_hirelings(self, interaction: Interaction, character: int) -> None:
        await self.show(interaction, hiring_card, character or None)

    @hire_tap.handler
    async def hire_by_tap(
        self, interaction: Interaction, character: int, job: Job, hirelings_seen: int
    ) -> None:
        session = await session_of(interaction)
        outcome = await session.perform(hiring.tap_hire, character, job, hirelings_seen)
        await self.reply_above_menu(interaction, outcome, hiring_card(outcome.game, character))

    @dismiss_tap.handler
    async def dismiss_by_tap(self, interaction: Interaction, character: int, hireling: int) -> None:
        outcome = await (await session_of(interaction)).perform(hiring.dismiss, hireling)
        await self.reply_above_menu(interaction, outcome, hiring_card(outcome.game, character))

    @ranks_tap.handler
    async def show_ranks(self, interaction: Interaction) -> None:
        await self.show(interaction, ranks_card)

    @rank_tap.handler
    async def rank_by_tap(self, interaction: Interaction, creature: int, rank: Rank) -> None:
        outcome = await (await session_of(interaction)).perform(ranks.choose_rank, rank, creature)
        await self.reply_private(interaction, outcome, ranks_card(outcome.game))
