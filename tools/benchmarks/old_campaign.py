"""Milliseconds for a command after 100,000 entries among 10,000 campaigns, against a new one."""

import asyncio
import itertools
import shutil
import time
from collections import defaultdict
from statistics import median

from tools.benchmarks import tables
from tools.benchmarks.copies import copy_campaign, lengthen_journal
from tools.benchmarks.payloads import command
from tools.benchmarks.tables import our_bot, quiet, scratch_file

ENTRIES, NEW_ENTRIES, CAMPAIGNS = 100_000, 100, 10_000
FIGHTING, TRADING = 0, 1
ABSENT = 5
"""This person has never acted, so the whole journal is news to them."""


def figures():
    times = {}
    for business in (FIGHTING, TRADING):
        with scratch_file() as new, scratch_file() as old:
            asyncio.run(_services(new, business))
            shutil.copy(new, old)
            lengthen_journal(new, 0, NEW_ENTRIES)
            lengthen_journal(old, 0, ENTRIES)
            copy_campaign(old, 0, [(server, 0) for server in range(1, CAMPAIGNS)])
            times |= asyncio.run(_race(old, new, business))
    for name, (old_time, new_time) in times.items():
        print(f"{name:16} {old_time:6.2f} ms, against {new_time:.2f}")
    recap, status = times.pop("recap"), times.pop("status")
    slowest = max(times.values())
    worst = max(times.values(), key=lambda pair: pair[0] / pair[1])
    return [
        ("old_campaign", *slowest),
        ("old_campaign_worst_ratio", *worst),
        ("old_status", *status),
        ("old_recap", *recap),
    ]


async def _scripts(wire, business):
    def repeated(player, name, **options):
        return itertools.repeat(command(0, player, name, **options))

    if business == FIGHTING:
        return {
            "attack": tables.attacks(0, await tables.table_in(wire, 0)),
            "status": repeated(1, "status"),
        }
    return {
        "roll": tables.rolls(0),
        "check": repeated(2, "check", ability="Mental"),
        "buy and sell": tables.purchases(0),
        "sheet": repeated(3, "character sheet"),
        "party": repeated(3, "party"),
        "say": repeated(4, "say", text="I lean on the bar and listen."),
        "recap": repeated(ABSENT, "recap"),
    }


async def _services(path, business):
    async with our_bot(path, 1) as wire:
        await tables.found(wire, 0)
        if business == TRADING:
            await tables.enter_town(wire, 0)
        for script in (await _scripts(wire, business)).values():
            for payload in itertools.islice(script, 8):
                await wire.run(payload)
        await quiet(wire)


async def _race(old, new, business):
    times = defaultdict(lambda: ([], []))
    async with our_bot(old, 1) as old_wire, our_bot(new, 1) as new_wire:
        wires = [(wire, await _scripts(wire, business)) for wire in (old_wire, new_wire)]
        # Reading goes first, while the new campaign still has just its hundred entries.
        for name in reversed(wires[0][1]):
            for _ in range(60):
                for place, (wire, scripts) in enumerate(wires):
                    payload = next(scripts[name])
                    began = time.perf_counter()
                    await wire.run(payload)
                    times[name][place].append((time.perf_counter() - began) * 1000)
                    await quiet(wire)
    return {name: tuple(map(median, pair)) for name, pair in times.items()}
