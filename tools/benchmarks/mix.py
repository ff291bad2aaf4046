"""Commands a second over 200 campaigns at once, against a command that does nothing."""

import asyncio
from statistics import median

from tools.benchmarks.baselines import bare_bot
from tools.benchmarks.tables import busy_tables, our_bot, pings, quiet, rate, scratch_file
from tools.benchmarks.wire import connected

TABLES = 200
TURNS = 5


def figures():
    with scratch_file() as path:
        return [("mix", *asyncio.run(_race(path)))]


async def _race(path):
    async with our_bot(path, TABLES) as ours, connected(bare_bot(), TABLES) as bare:
        playing = await busy_tables(ours, TABLES)
        pinging = [pings(server) for server in range(TABLES)]
        turns = []
        for _ in range(TURNS):
            played = await rate(ours, playing, 20)
            await quiet(ours)
            turns.append((played, await rate(bare, pinging, 20)))
    return map(median, zip(*turns, strict=True))
