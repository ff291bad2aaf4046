"""`/referee quest`."""

from typing import Literal

from discord import app_commands

from heartseeker.rules import quests
from heartseeker.rules.game import Game, referee_only
from heartseeker_cogs.dispatch.autocomplete import Suggestions, suggesting
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction


@suggesting
@referee_only
def titles(game: Game, options: app_commands.Namespace) -> Suggestions:
    return [] if options.action == "add" else [(q.title, "") for q in quests.open_quests(game)]


class Quests(GameCog):
    group = "referee"

    @app_commands.command()
    @app_commands.describe(
        action="Add a quest, or close one as done or failed.",
        title="What the quest is called.",
    )
    @app_commands.autocomplete(title=titles)
    async def quest(
        self, interaction: Interaction, action: Literal["add", "done", "failed"], title: str
    ) -> None:
        """Add a quest to the list that /party shows, or close one."""
        if action == "add":
            await self.play(interaction, quests.add_quest, title)
        else:
            await self.play(interaction, quests.close_quest, title, action)
