"""`heartseeker run`."""

import asyncio
import logging
import os
import sqlite3
import time
from argparse import ArgumentParser, Namespace

import aiohttp
import discord
from discord.ext.commands import ExtensionFailed

from heartseeker.hosting import TOKEN_REJECTED, serve
from heartseeker.logs import describe, start_logging
from heartseeker.refusal import Refusal
from heartseeker.settings import Settings, read_settings
from heartseeker.store import backups
from heartseeker.store.errors import explained
from heartseeker.store.paths import Home

_UNREACHABLE = (aiohttp.ClientError, TimeoutError, discord.GatewayNotFound, discord.HTTPException)
log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Settings come from the environment or from .env; see docs/hosting.md."


def run(arguments: Namespace) -> int:
    settings = read_settings()
    token = _token(settings)
    os.umask(0o077)
    start_logging(token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice
    home = Home(settings.database)
    try:
        with home.claimed(), explained(home.database):
            backups.make_ready_to_run(home, time.time())
            _serve(settings, token)
    except Refusal:
        raise
    except Exception:
        log.exception("Stopped by an error")  # Python's own traceback could quote a player
        return 1
    return 0


def _serve(settings: Settings, token: str) -> None:
    try:
        asyncio.run(serve(settings, token))
    except _UNREACHABLE as failure:
        raise Refusal(
            f"I could not log in to Discord ({describe(failure)}), so check the network and "
            "start me again."
        ) from None
    except ExtensionFailed as failure:
        if isinstance(failure.original, sqlite3.Error):
            raise failure.original from None
        raise


def _token(settings: Settings) -> str:
    """As people paste it: Docker's env files keep quotes, and examples start with `Bot`."""
    pasted = settings.token.get_secret_value() if settings.token else ""
    token = pasted.strip().strip("\"'“”‘’").removeprefix("Bot ").strip()
    if not token:
        raise Refusal(
            "DISCORD_TOKEN is not set, so put your bot's token in the environment or in .env, "
            "or try `heartseeker demo`, which needs none."
        )
    if not (token.isascii() and token.isprintable()):
        raise Refusal(TOKEN_REJECTED)
    return token
