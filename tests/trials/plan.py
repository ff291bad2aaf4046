"""Every trial, with its size under pytest and its size in full."""

import asyncio
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tests.trials import crashes, faults, parsers, races, weather
from tests.trials.rig import rigged

SEED = 1


class Trial(NamedTuple):
    run: Callable
    quick: tuple = ()
    full: tuple = ()
    most_seconds: int = 600

    @property
    def name(self):
        return self.run.__name__

    async def figures(self, order, folder, *, full):
        rng, size = Random(SEED), self.full if full else self.quick
        async with asyncio.timeout(self.most_seconds):
            if self.run is parsers.exports:
                return await self.run(rng, *size, folder)
            if self.run.__module__ == parsers.__name__:
                return await self.run(rng, *size)
            async with rigged(order, folder, hurried=not full) as rig:
                return await self.run(rig, rng, *size)


TRIALS = [
    Trial(crashes.kills, (3,), (200,), 1200),
    Trial(races.racing_pairs, (4,), (1250,), 1200),
    Trial(weather.flaky_discord, (8, 2), (20, 25)),
    Trial(weather.closed_channels, (15,), (200,)),
    Trial(weather.deleted_webhook),
    Trial(weather.two_shards),
    Trial(faults.faults_in_play),
    Trial(faults.faults_at_start),
    Trial(faults.second_bot),
    Trial(faults.flood, (350,), (5000,)),
    Trial(parsers.dice, (2000,), (1_000_000,)),
    Trial(parsers.monsters, (2000,), (1_000_000,)),
    Trial(parsers.money, (2000,), (1_000_000,)),
    Trial(parsers.packs, (100,), (10_000,)),
    Trial(parsers.exports, (100,), (10_000,)),
]
