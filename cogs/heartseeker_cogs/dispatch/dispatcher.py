"""Admits each interaction, and routes taps."""

import asyncio
import logging
import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CachedCampaign
from heartseeker.refusal import Refusal
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.dispatch.deferral import defer_if_slow
from heartseeker_cogs.dispatch.errors import UNKNOWN_COMMAND, NotInstalled, report_error
from heartseeker_cogs.dispatch.forms import RecentForms
from heartseeker_cogs.dispatch.replies import Interaction, add_private
from heartseeker_cogs.dispatch.taps import TapRouter
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.permissions.obstacles import note_obstacle
from heartseeker_cogs.ui.card import notice

FINISH_SECONDS = 5
_REMEMBERED = 8192
_REPUBLISH_SECONDS = 3600

log = logging.getLogger(__name__)


class Dispatcher(commands.Cog):
    def __init__(
        self,
        bot: Heartseeker,
        outbox: Outbox,
        taps: TapRouter,
        afterwards: Callable[[CachedCampaign], None],
    ) -> None:
        self.bot, self.outbox, self.taps = bot, outbox, taps
        self._afterwards = afterwards
        self._seen: set[int] = set()
        self._seen_earlier: set[int] = set()
        self._rate_of = lru_cache(_REMEMBERED)(self._new_rate)
        self._working: set[asyncio.Task[Any]] = set()
        self._forms = RecentForms()
        self._republishing = app_commands.Cooldown(1, _REPUBLISH_SECONDS)
        self._shut = False

    async def cog_unload(self) -> None:
        """Lets the work under way finish."""
        self._shut = True
        if self._working:
            await asyncio.wait(self._working, timeout=FINISH_SECONDS)

    async def admit(self, interaction: Interaction) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._shut
        if self._is_repeat(interaction.id):
            return False
        interaction.extras["forms"] = self._forms
        user = interaction.user
        self.bot.display_names[interaction.guild_id, user.id] = user.display_name
        if refusal := self._turn_away(user.id):
            await report_error(interaction, refusal)
            return False
        if interaction.guild_id and not self.bot.get_guild(interaction.guild_id):
            await report_error(interaction, NotInstalled())
            return False
        task = asyncio.current_task(self.bot.loop)
        assert task
        self._working.add(task)
        task.add_done_callback(partial(self._finish, interaction))
        defer_if_slow(interaction)
        if interaction.channel_id in self.outbox.blocked.channels:
            self.outbox.nudge(interaction.channel_id)
        if user.id in self.outbox.blocked.untold:
            task.add_done_callback(lambda _: self._advise(interaction))
        await note_obstacle(interaction)
        return True

    async def on_failure(self, interaction: Interaction, error: Exception) -> None:
        await report_error(interaction, error)
        if isinstance(error, UNKNOWN_COMMAND) and not self._republishing.update_rate_limit():
            try:  # another copy of the bot may have put its commands in place of ours
                await self.bot.tree.publish(self.bot.services.database)
            except (Refusal, *DISCORD_FAILURES) as failure:
                log.warning("Could not restore my commands: %s", failure)

    @commands.Cog.listener()
    async def on_tap(self, interaction: Interaction) -> None:
        if await self.admit(interaction):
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
        if self.bot.hosted and (wait := self._rate_of(user).update_rate_limit()):
            most, seconds = self.bot.settings.rate_commands, self.bot.settings.rate_seconds
            return Refusal(
                f"Too fast: I take {most:,} commands from one person in {seconds:,} seconds. "
                f"Nothing was done. Try again in {math.ceil(wait):,} s."
            )
        return None

    def _new_rate(self, user: int) -> app_commands.Cooldown:
        return app_commands.Cooldown(
            self.bot.settings.rate_commands, self.bot.settings.rate_seconds
        )

    def _finish(self, interaction: Interaction, task: asyncio.Task[Any]) -> None:
        self._working.discard(task)
        if not self._shut and (session := interaction.extras.get("session")):
            self._afterwards(session.cached)

    def _advise(self, interaction: Interaction) -> None:
        """Tells a referee whom no direct message could reach about a blocked channel."""
        if channel := self.outbox.blocked.untold.pop(interaction.user.id, None):
            advice = notice(self.outbox.blocked.advice(channel), tone="refusal")
            advising = asyncio.create_task(add_private(interaction, advice))
            self._working.add(advising)
            advising.add_done_callback(self._working.discard)
