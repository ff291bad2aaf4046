"""Seconds from a new process to ready, with 10,000 campaigns in 1,000 servers."""

import asyncio
import time
from statistics import median

from tools.benchmarks.copies import copy_campaign
from tools.benchmarks.processes import SERVERS, start_bare, start_ours, started
from tools.benchmarks.tables import found, our_bot, quiet, scratch_file, start_fight

TURNS = 7


def figures():
    with scratch_file() as path:
        asyncio.run(_play_one(path))
        places = [(server, channel) for server in range(SERVERS) for channel in range(10)]
        copy_campaign(path, 0, places[1:])
        turns = [(_seconds(start_ours, path), _seconds(start_bare)) for _ in range(TURNS)]
    return [("start", *map(median, zip(*turns, strict=True)))]


async def _play_one(path):
    """It is left in a fight, so every copy has a deadline running."""
    async with our_bot(path, 1) as wire:
        await found(wire, 0)
        await wire.run(start_fight(0))
        await quiet(wire)


def _seconds(job, *inputs):
    began = time.perf_counter()
    with started(job, *inputs) as output:
        assert output.readline() == "ready\n"
        return time.perf_counter() - began
