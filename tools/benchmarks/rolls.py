"""Logged rolls a second over 200 campaigns at once, against the usual design."""

import asyncio
from contextlib import AsyncExitStack
from statistics import median

from tools.benchmarks.baselines import usual_bot
from tools.benchmarks.disks import slow_disk
from tools.benchmarks.tables import found, our_bot, quiet, rate, rolls, scratch_file
from tools.benchmarks.wire import connected

TABLES = 200
TURNS = 5


def figures():
    ours, locked = asyncio.run(_race([(True, 10)]))
    with slow_disk():
        slow_ours, slow_locked, slow_unlocked = asyncio.run(_race([(True, 1), (False, 15)]))
    return [
        ("rolls", ours, locked),
        ("rolls_slow_disk", slow_ours, slow_locked),
        ("rolls_slow_disk_no_lock", slow_ours, slow_unlocked),
    ]


async def _race(rivals):
    """Each rival is whether it locks, and how many rolls a table makes in one of its turns."""
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        ours = await enter(our_bot(stack.enter_context(scratch_file()), TABLES))
        await asyncio.gather(*(found(ours, server) for server in range(TABLES)))
        runners = [(ours, 15)]
        for locked, each in rivals:
            bot = await enter(usual_bot(stack.enter_context(scratch_file()), locked))
            runners.append((await enter(connected(bot, TABLES)), each))
        scripts = [rolls(server) for server in range(TABLES)]
        rates = [[] for _ in runners]
        for _ in range(TURNS):
            for (wire, each), seen in zip(runners, rates, strict=True):
                await quiet(ours)
                seen.append(await rate(wire, scripts, each))
    return map(median, rates)
