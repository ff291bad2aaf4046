"""`/status` and `/away`."""

import asyncio

from discord import app_commands

from heartseeker.names import fold
from heartseeker.rules.asking import absence
from heartseeker.times import read_moment
from heartseeker_cogs.cards.buttons import (
    back_tap,
    status_tap,
)
from heartseeker_cogs.cards.guidance.absence import away_tap
from heartseeker_cogs.cards.guidance.advice import waits_for_actor
from heartseeker_cogs.cards.guidance.status import status_card
from heartseeker_cogs.dispatch.autocomplete import own_character
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction

_BACK = ("back", "im back", "now", "off", "no", "end", "cancel")


class CatchingUp(GameCog):
    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """See what the game needs from you and by when, and who else has yet to act."""
        await self.show_status(interaction, 0, 0)

    @status_tap.handler
    async def show_status(self, interaction: Interaction, turn: int, page: int) -> None:
        game = await look(interaction)
        blocked = self.outbox.blocked.of_campaign(game.campaign_id)
        warnings = [self.outbox.blocked.advice(channel) for channel in blocked if game.is_organiser]
        asked = (await session_of(interaction)).cached.campaign.prompts
        if any(waits_for_actor(game, each) and not game.sees(each.channel) for each in asked):
            warnings.append("A question waits for you in a channel that you cannot read.")
        await self.show(interaction, status_card, warnings, turn, page)

    @app_commands.command()
    @app_commands.describe(
        until="Such as 3 days, friday or 1 March (UTC unless you name a zone), or back.",
        character="Referee: mark this character's player instead.",
    )
    @app_commands.autocomplete(character=own_character)
    async def away(
        self, interaction: Interaction, until: str = "", character: str | None = None
    ) -> None:
        """Let the game go on without you, with no pings. Use it again to come back."""
        if not until.strip():
            await self.play(interaction, absence.leave_or_return, character)
        elif fold(until) in _BACK:
            await self.play(interaction, absence.come_back, character)
        else:
            await session_of(interaction)
            moment = await asyncio.to_thread(read_moment, until, self.bot.services.clock())
            await self.play(interaction, absence.go_away, moment, character)

    @away_tap.handler
    async def stop_waiting(self, interaction: Interaction, character: int) -> None:
        await self.play(interaction, absence.stop_waiting_for, character)

    @back_tap.handler
    async def come_back(self, interaction: Interaction) -> None:
        await self.play(interaction, absence.come_back)
