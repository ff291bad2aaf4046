"""The bot as a service: logging in, daily backups, and stopping when told to."""

import asyncio
import logging
import signal
import time
from contextlib import suppress
from random import SystemRandom

import discord
from discord.ext import tasks

from heartseeker.client import Heartseeker
from heartseeker.refusal import Refusal
from heartseeker.settings import Settings
from heartseeker.store import backups
from heartseeker.store.paths import Home

TOKEN_REJECTED = (
    "Discord rejected the token in DISCORD_TOKEN, so copy a new one from the Bot page of your "
    "application at https://discord.com/developers/applications."
)
INTENT_REFUSED = (
    "HEARTSEEKER_READ_POSTS is on, so turn on Message Content Intent on the Bot page of your "
    "application at https://discord.com/developers/applications."
)
_AUTHENTICATION_FAILED = 4004
log = logging.getLogger(__name__)


async def serve(settings: Settings, token: str) -> None:
    """Returns after SIGTERM or Ctrl-C. Call it with the database's home claimed."""
    async with Heartseeker(settings, SystemRandom(), hosted=True) as bot:
        working = asyncio.create_task(_work(bot, token))
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio.run handles
            for each in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(each, working.cancel)
        with suppress(asyncio.CancelledError):
            await working
    log.info("Stopped.")


def login_wait(remaining: int, total: int, reset_seconds: float, shards: int) -> float:
    """Discord resets the token of a bot that uses up its day's logins, as a crash loop would.

    Once a quarter are gone, the rest are spread over the day, less a tenth kept for reconnecting.
    """
    if remaining > total * 3 / 4:
        return 0
    starts_left = (remaining - total / 10) / shards
    return reset_seconds / max(starts_left, 1)


async def _work(bot: Heartseeker, token: str) -> None:
    try:
        await bot.login(token)
        print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
        _back_up_daily.start(Home(bot.settings.database))
        await _spare_the_logins(bot)
        await bot.connect()
    except discord.LoginFailure:
        raise Refusal(TOKEN_REJECTED) from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal(INTENT_REFUSED) from None
    except discord.ConnectionClosed as closed:
        if closed.code == _AUTHENTICATION_FAILED:
            raise Refusal(TOKEN_REJECTED) from None
        raise Refusal(
            f"Discord closed the gateway with code {closed.code}. Start the bot again, "
            "without HEARTSEEKER_SHARDS if you set it."
        ) from None
    finally:
        _back_up_daily.cancel()


async def _spare_the_logins(bot: Heartseeker) -> None:
    shards, _, limits = await bot.http.get_bot_gateway()
    remaining, reset_seconds = limits["remaining"], limits["reset_after"] / 1000
    if wait := login_wait(remaining, limits["total"], reset_seconds, bot.shard_count or shards):
        log.warning("Only %d logins are left today. Waiting %.0f s for this one.", remaining, wait)
        await asyncio.sleep(wait)


@tasks.loop(hours=1)
async def _back_up_daily(home: Home) -> None:
    try:
        if made := await asyncio.to_thread(backups.back_up_daily, home, time.time()):
            log.info("Backed up to %s", made)
    except (Refusal, OSError) as trouble:  # these name only files
        log.error("The daily backup failed, and will be tried in an hour. %s", str(trouble))
