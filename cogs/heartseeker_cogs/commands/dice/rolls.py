"""`/rolls`."""

from functools import partial

from discord import app_commands

from heartseeker.play.history.roll_log import RollLog
from heartseeker.rules.rolls.luck import luck_of
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.cards.dice.rolls import MOST_COMPARED, add_luck, log_card, rolls_tap
from heartseeker_cogs.charts.luck import chart_luck
from heartseeker_cogs.dispatch.autocomplete import any_character
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.permissions.visibility import visible_channels
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.text import plain

LUCK_WINDOW = 300
ENTRIES_A_PAGE = 10


class Rolls(GameCog):
    @app_commands.command()
    @app_commands.describe(character="Whose rolls, if not everybody's.")
    @app_commands.autocomplete(character=any_character)
    async def rolls(self, interaction: Interaction, character: str | None = None) -> None:
        """See the numbered log of rolls, and each character's luck."""
        game = await look(interaction)
        await self.turn_page(interaction, game.character(character).id if character else 0, 0, 0)

    @rolls_tap.handler
    async def turn_page(self, interaction: Interaction, hero: int, start: int, part: int) -> None:
        session, game = await session_of(interaction), await look(interaction)
        viewer, newest, named = (
            game.viewer,
            session.cached.last_entry,
            game.campaign.characters.get(hero),
        )
        title = f"{plain(named.name)}'s rolls" if named else "Rolls"
        log = RollLog(session, partial(visible_channels, interaction))
        found = await log.read(viewer, start or newest, ENTRIES_A_PAGE, hero)
        card = log_card(title, found, viewer, partial(rolls_tap, game, hero), start, part)
        if not start:
            await self._add_luck(interaction, card, log, newest, hero)
        await send_private(interaction, card)

    async def _add_luck(
        self, interaction: Interaction, card: Card, log: RollLog, newest: int, hero: int
    ) -> None:
        # The table's view, for referees too, so that no secret roll moves anybody's figures.
        entries, _ = await log.read(TABLE, newest, LUCK_WINDOW, hero)
        heroes = (await look(interaction)).campaign.characters.values()
        if lucks := luck_of(heroes, (event for entry in entries for event in entry.events)):
            png = await self.bot.services.worker.run(
                interaction.guild_id, chart_luck, lucks[:MOST_COMPARED]
            )
            add_luck(card, lucks, len(entries), png)
