"""The 99th percentile, in milliseconds, of suggesting among 2,000 names with nothing cached."""

import asyncio
import gc
import itertools
import time
from statistics import quantiles

from heartseeker.names import fold
from heartseeker.play.cache import CampaignCache
from tools.benchmarks.baselines import bare_bot
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.tables import found, our_bot, pack_of, quiet, scratch_file
from tools.benchmarks.wire import connected

NAMES = 2000
TURNS = 200
TYPED = ["", "l", "ring of", "of ta", "lantren of", "HORN"]


def figures():
    with scratch_file() as path:
        cold, warm, empty = (quantiles(t, n=100)[-1] for t in asyncio.run(_race(path)))
    return [("autocomplete", cold, empty), ("autocomplete_cached", warm, empty)]


async def _race(path):
    async with our_bot(path, 1) as ours, connected(bare_bot(), 1) as bare:
        await found(ours, 0)
        pack = ours.attach("relics.toml", pack_of(NAMES))
        await ours.exchange(command(0, REFEREE, "referee pack", file=pack))
        await quiet(ours)
        services, turns = ours.bot.services, []
        for typed in itertools.islice(itertools.cycle(TYPED), TURNS):
            services.cache = CampaignCache(services.database)
            fold.cache_clear()
            gc.collect()  # what the lines above threw away; a bot never discards a cache
            asking = command(0, REFEREE, "referee give", focused="item", item=typed)
            (cold, reply), (warm, _) = await _timed(ours, asking), await _timed(ours, asking)
            assert " of " in reply, reply
            empty, _ = await _timed(bare, command(0, 1, "ping"))
            turns.append((cold, warm, empty))
    return zip(*turns, strict=True)


async def _timed(wire, payload):
    began = time.perf_counter()
    reply = await wire.run(payload)
    return (time.perf_counter() - began) * 1000, reply
