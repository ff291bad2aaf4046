"""Starts `heartseeker run` processes that talk to the stand-in.

It imports the bot once and forks for each start, so that a restart takes a moment. It reads one
order a line, and answers each with a line.
"""

import json
import os
import signal
import sys
from contextlib import suppress

import discord
import yarl
from discord.gateway import DiscordWebSocket

import heartseeker.cli.run  # noqa: F401
from heartseeker import timeouts
from heartseeker.cli import main
from heartseeker.content.catalogue import standard
from heartseeker_cogs import loading
from heartseeker_cogs.delivery import outbox


def become_bot(port, environment, folder, log, hurried):
    os.chdir(folder)  # away from any real .env
    os.environ.update(environment)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    output = os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
    os.dup2(output, 1)
    os.dup2(output, 2)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    if hurried:
        shorten_waits()
    sys.exit(main(["run"]))


def shorten_waits():
    async def identify_at_once(*args, **kwargs):
        pass

    discord.Client.before_identify_hook = identify_at_once
    outbox.RETRY_SECONDS, timeouts.SILENCE_SECONDS = (0.1,), 1


def take_orders():
    standard()
    loading.game_cogs()
    children = set()
    for order in map(json.loads, sys.stdin):
        if "poll" in order:
            ended, status = os.waitpid(order["poll"], os.WNOHANG)
            children.discard(ended)
            print(json.dumps(os.waitstatus_to_exitcode(status) if ended else None), flush=True)
        elif child := os.fork():
            children.add(child)
            print(child, flush=True)
        else:
            become_bot(**order)
    for child in children:
        with suppress(ProcessLookupError):
            os.kill(child, signal.SIGKILL)


if __name__ == "__main__":
    take_orders()
