"""Queries in five idle seconds with 10,000 open prompts, against those of one command after."""

import asyncio

from tools.benchmarks import tables
from tools.benchmarks.copies import copy_campaign
from tools.benchmarks.disks import overheard
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.tables import our_bot, quiet, scratch_file

SERVERS, CHANNELS = 1000, 10
SECONDS_TO_START, IDLE_SECONDS = 1, 5


def figures():
    with scratch_file() as path:
        asyncio.run(_set_scene(path))
        places = [(server, channel) for server in range(SERVERS) for channel in range(CHANNELS)]
        copy_campaign(path, 0, places[1:])
        with overheard() as statements:
            return [("idle_queries", *asyncio.run(_listen(path, statements)))]


async def _set_scene(path):
    async with our_bot(path, 1) as wire:
        await tables.found(wire, 0)
        await wire.run(command(0, REFEREE, "referee scene", text="A door."))
        await quiet(wire)


async def _listen(path, statements):
    async with our_bot(path, SERVERS) as wire:
        [(running,)] = await wire.bot.services.database.read("SELECT count(alarm) FROM campaigns")
        assert running == SERVERS * CHANNELS
        await quiet(wire)
        await asyncio.sleep(SECONDS_TO_START)
        statements.clear()
        await asyncio.sleep(IDLE_SECONDS)
        idle = len(statements)
        await wire.run(next(tables.rolls(0)))
        return idle, len(statements) - idle
