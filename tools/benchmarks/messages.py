"""Ordinary messages a second that are none of the bot's business, against bare discord.py."""

import asyncio
import time
from statistics import median
from unittest.mock import patch

import discord

from tools.benchmarks import payloads
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.tables import found, our_bot, quiet, scratch_file
from tools.benchmarks.wire import connected

SERVERS, EACH, TURNS = 20, 250, 7
ONLOOKER = 9


def figures():
    return [("messages", *asyncio.run(_race()))]


async def _race():
    """Half of the servers have an open scene, and the rest have no campaign."""
    bare = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True, guild_messages=True), max_messages=None, shard_count=1
    )

    @bare.event
    async def on_message(message):
        pass

    flood = [payloads.chat(server, ONLOOKER, "Anybody about?") for server in range(SERVERS)] * EACH
    with scratch_file() as path:
        async with our_bot(path, SERVERS) as ours, connected(bare, SERVERS) as theirs:
            for server in range(0, SERVERS, 2):
                await found(ours, server)
                await ours.run(command(server, REFEREE, "referee scene", text="A door."))
            await quiet(ours)
            database = ours.bot.services.database
            with patch.object(database, "read", wraps=database.read) as read:
                turns = [
                    [await _rate(wire, flood) for wire in (ours, theirs)] for _ in range(TURNS)
                ]
            assert not read.called, "A message cost a query."
    return map(median, zip(*turns, strict=True))


async def _rate(wire, flood):
    """In the processor's time, so that other work on the machine counts for neither."""
    began = time.process_time()
    for payload in flood:
        wire.gateway.deliver(payload)
        await asyncio.sleep(0)
    await asyncio.sleep(0)
    return len(flood) / (time.process_time() - began)
