"""Finds out when the table is waiting for somebody who has left the server.

Discord tells only a bot with a privileged intent who leaves, so this asks about each person.
"""

import asyncio
import logging
import sqlite3

import discord
from cachetools import TTLCache

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CachedCampaign, NoCampaign
from heartseeker.play.session import Session
from heartseeker.rules.asking import absence
from heartseeker.rules.asking.clocks import time_allowed, waiting_people
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.failures import DISCORD_FAILURES

SECONDS_BETWEEN_LOOKS = 3600
_MOST_REMEMBERED = 10_000
_UNKNOWN_MEMBER = 10007
log = logging.getLogger(__name__)


class Leavers:
    def __init__(self, bot: Heartseeker, outbox: Outbox) -> None:
        self.bot, self.outbox = bot, outbox
        self._asking: set[asyncio.Task[None]] = set()
        self._looked: TTLCache[int, bool] = TTLCache(
            _MOST_REMEMBERED, SECONDS_BETWEEN_LOOKS, timer=bot.services.clock
        )

    def look_for(self, cached: CachedCampaign) -> None:
        """For each reminder and deadline."""
        asking = asyncio.create_task(self._excuse(cached))
        self._asking.add(asking)
        asking.add_done_callback(self._asking.discard)

    def after_command(self, cached: CachedCampaign) -> None:
        """A question with no deadline has no reminder, so anybody's command stands in for one."""
        if not (cached.loaded and cached.campaign.prompts) or cached.id in self._looked:
            return
        campaign = cached.campaign
        if any(each.asked and not time_allowed(campaign, each) for each in campaign.prompts):
            self._looked[cached.id] = True
            self.look_for(cached)

    def stop(self) -> None:
        for asking in self._asking:
            asking.cancel()

    async def _excuse(self, cached: CachedCampaign) -> None:
        server, session = self.bot.get_guild(cached.server), Session(self.bot.services, cached)
        if server is None or server.unavailable:
            return
        try:
            game = await session.look()
            awaited = {user for prompt in game.prompts for user in waiting_people(game, prompt)}
            if gone := {user for user in awaited if await _has_left(server, user)}:
                self.outbox.post(await session.perform(absence.excuse_leavers, gone))
        except (*DISCORD_FAILURES, NoCampaign, sqlite3.Error) as failure:
            log.info("Could not find out who has left a server: %s", type(failure).__name__)


async def _has_left(server: discord.Guild, user: int) -> bool:
    """Any other 404, such as for a server that has removed the bot, says nothing about them."""
    try:
        await server.fetch_member(user)
    except discord.NotFound as missing:
        return missing.code == _UNKNOWN_MEMBER
    return False
