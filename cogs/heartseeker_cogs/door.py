"""The door that every interaction comes in by."""

import asyncio
import math
from weakref import WeakSet

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.refusal import Refusal
from heartseeker_cogs.cards.card import notice
from heartseeker_cogs.delivery.blockages import blocked_advice
from heartseeker_cogs.delivery.courier import Courier
from heartseeker_cogs.errors import report_error
from heartseeker_cogs.replies import Interaction, add_privately, watch
from heartseeker_cogs.taps import Taps

FINISH_SECONDS = 5
_REMEMBERED = 8192
_TAP_TYPES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Door(commands.Cog):
    def __init__(self, bot: Heartseeker, courier: Courier) -> None:
        self.bot, self.courier = bot, courier
        self.taps = Taps(bot.cogs.values())
        self._seen: set[int] = set()
        self._seen_earlier: set[int] = set()
        self._rates: LRUCache[int, app_commands.Cooldown] = LRUCache(_REMEMBERED)
        self._inside: WeakSet[asyncio.Task[object]] = WeakSet()
        self._afterwords: set[asyncio.Task[None]] = set()
        self._shut = False
        bot.tree.interaction_check = self.admit  # type: ignore[method-assign]
        bot.tree.error(self.on_command_failure)

    async def cog_unload(self) -> None:
        """Lets those who are inside finish."""
        self._shut = True
        if unfinished := [task for task in self._inside if not task.done()]:
            await asyncio.wait(unfinished, timeout=FINISH_SECONDS)

    async def admit(self, interaction: Interaction) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._shut
        if self._is_repeat(interaction.id):
            return False
        if refusal := self._turn_away(interaction.user.id):
            await report_error(interaction, refusal)
            return False
        task = asyncio.current_task()
        assert task
        self._inside.add(task)
        watch(interaction)
        if interaction.channel_id in self.courier.blockages.channels:
            self.courier.nudge(interaction.channel_id)
        if interaction.user.id in self.courier.blockages.untold:
            task.add_done_callback(lambda _: self._advise(interaction))
        return True

    async def on_command_failure(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        await report_error(interaction, error)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _TAP_TYPES and await self.admit(interaction):
            try:
                await self.taps.run(interaction)
            except Exception as error:
                await report_error(interaction, error)

    def _is_repeat(self, interaction: int) -> bool:
        """Discord can deliver an event twice."""
        if interaction in self._seen or interaction in self._seen_earlier:
            return True
        if len(self._seen) >= _REMEMBERED:
            self._seen_earlier, self._seen = self._seen, set()
        self._seen.add(interaction)
        return False

    def _turn_away(self, user: int) -> Refusal | None:
        if self._shut:
            return Refusal("I am restarting, so nothing was done. Try again in a minute.")
        if not self.bot.hosted:
            return None
        most, seconds = self.bot.settings.rate_commands, self.bot.settings.rate_seconds
        rate = self._rates.get(user)
        if rate is None:
            rate = self._rates[user] = app_commands.Cooldown(most, seconds)
        if wait := rate.update_rate_limit():
            return Refusal(
                f"Too fast: I take {most:,} commands from one person in {seconds:,} seconds. "
                f"Nothing was done. Try again in {math.ceil(wait):,} s."
            )
        return None

    def _advise(self, interaction: Interaction) -> None:
        """Tells a referee whom no direct message could reach about a blocked channel."""
        if channel := self.courier.blockages.untold.pop(interaction.user.id, None):
            advice = notice(blocked_advice(channel), tone="refusal")
            telling = asyncio.create_task(add_privately(interaction, advice))
            self._afterwords.add(telling)
            telling.add_done_callback(self._afterwords.discard)
