"""Going back to a form that was refused."""

from heartseeker_cogs.cards.typed_text import reopen_tap
from heartseeker_cogs.dispatch.forms import reopen_form
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction


class Forms(GameCog):
    @reopen_tap.handler
    async def reopen(self, interaction: Interaction, attempt: int) -> None:
        await reopen_form(interaction, attempt)
