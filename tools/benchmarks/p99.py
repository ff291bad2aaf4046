"""Milliseconds to a reply, at a steady 500 commands a second on a slow disk."""

import asyncio
import time
from statistics import quantiles

from tools.benchmarks.disks import slow_disk
from tools.benchmarks.tables import busy_tables, our_bot, scratch_file

TABLES = 200
A_SECOND = 500
SECONDS = 12
DISCORD_DEADLINE_MS = 3000


def figures():
    with slow_disk(), scratch_file() as path:
        waits = asyncio.run(_waits(path))
    return [("p99", quantiles(waits, n=100)[-1] * 1000, DISCORD_DEADLINE_MS)]


async def _waits(path):
    """Each wait counts from when the command was due, so a stall cannot hide the ones behind it."""
    waits = []

    async def play(wire, script, first):
        for turn in range(first, A_SECOND * SECONDS, TABLES):
            due = began + turn / A_SECOND
            await asyncio.sleep(due - time.perf_counter())
            await wire.run(next(script))
            waits.append(time.perf_counter() - due)

    async with our_bot(path, TABLES) as wire:
        scripts = await busy_tables(wire, TABLES)
        began = time.perf_counter() + 0.1
        await asyncio.gather(*(play(wire, script, n) for n, script in enumerate(scripts)))
    return waits
