"""Finds out when the table is waiting for somebody who has left the server."""

import logging
import sqlite3

import discord

from heartseeker.client import Heartseeker
from heartseeker.play.cache import NoCampaign
from heartseeker.play.session import Outcome, Session
from heartseeker.rules.asking import absence
from heartseeker.rules.asking.clocks import waiting_people
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES

_UNKNOWN_MEMBER = 10007
log = logging.getLogger(__name__)


async def excuse_leavers(bot: Heartseeker, outbox: Outbox, alarm: Outcome) -> None:
    """Discord tells only a bot with a privileged intent who leaves, so each reminder asks."""
    game, server = alarm.game, bot.get_guild(alarm.cached.server)
    awaited = {user for prompt in game.prompts for user in waiting_people(game, prompt)}
    if server is None or server.unavailable:
        return
    try:
        if gone := {user for user in awaited if await _has_left(server, user)}:
            session = Session(bot.services, alarm.cached)
            outbox.post(await session.perform(absence.excuse_leavers, gone))
    except (*DISCORD_FAILURES, NoCampaign, sqlite3.Error) as failure:
        log.info("Could not find out who has left a server: %s", type(failure).__name__)


async def _has_left(server: discord.Guild, user: int) -> bool:
    """Any other 404, such as for a server that has removed the bot, says nothing about them."""
    try:
        await server.fetch_member(user)
    except discord.NotFound as missing:
        return missing.code == _UNKNOWN_MEMBER
    return False
