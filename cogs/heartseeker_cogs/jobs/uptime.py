"""What runs without anybody asking: deadlines while the gateway is up, and owed messages."""

import asyncio
import logging
import sqlite3
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from heartseeker.client import Heartseeker
from heartseeker.play.alarms import Alarms
from heartseeker.play.session import Outcome
from heartseeker.store import departures
from heartseeker.store.paths import OWNER_ONLY, PULSE_SECONDS, Home
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.jobs.leavers import Leavers

log = logging.getLogger(__name__)


class Uptime(commands.Cog):
    """Nobody can answer while the gateway is down, so that time is given back too."""

    def __init__(self, bot: Heartseeker, outbox: Outbox, leavers: Leavers) -> None:
        self.bot, self.outbox, self.leavers = bot, outbox, leavers
        self.home = Home(bot.settings.database)
        self.alarms = Alarms(bot.services, self.home.pulse, self._deliver, steady=bot.hosted)
        self._shards_up: set[int] = set()
        self._switching = asyncio.Lock()

    def _deliver(self, alarm: Outcome) -> None:
        self.outbox.post(alarm)
        if alarm.game.prompts:
            self.leavers.look_for(alarm.cached)

    async def cog_load(self) -> None:
        await self.outbox.resume()
        await self.alarms.start()
        if self.bot.hosted:
            await self._follow_gateway()
            self._pulse.start()

    async def cog_unload(self) -> None:
        self._shards_up.clear()
        await self._follow_gateway()
        self._pulse.cancel()
        self.leavers.stop()
        await self.outbox.stop()

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_up(self, shard: int) -> None:
        self._shards_up.add(shard)
        await self._follow_gateway()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_up.discard(shard)
        await self._follow_gateway()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catches up with servers that left while the bot was offline."""
        present = {server.id for server in self.bot.guilds}
        await departures.reconcile(self.bot.services.database, present, self.bot.services.clock())

    @commands.Cog.listener()
    async def on_guild_remove(self, server: discord.Guild) -> None:
        await departures.mark(self.bot.services.database, server.id, self.bot.services.clock())

    @commands.Cog.listener()
    async def on_guild_join(self, server: discord.Guild) -> None:
        await self.bot.services.database.write(departures.DEPARTED.drop(server.id))

    @tasks.loop(seconds=PULSE_SECONDS)
    async def _pulse(self) -> None:
        await self._follow_gateway()

    async def _follow_gateway(self) -> None:
        async with self._switching:
            if len(self._shards_up) != self.bot.shard_count:
                with suppress(OSError):
                    self.home.online.unlink(missing_ok=True)
                await self.alarms.stop()
                return
            try:
                await self.alarms.start()
                self.alarms.beat()
                if self.bot.hosted:
                    self.home.online.touch(OWNER_ONLY)
            except (sqlite3.Error, OSError) as error:
                log.error("Could not record that I am online, and will try again: %s", error)
