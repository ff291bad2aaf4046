"""Times every command, autocomplete, button, menu, form, ordinary message and verb.

Each is tried in each situation, as a player and as the referee, and refusals do not count. It fails
if one is never reached: give that one its input or a detour in `sweep_plan`.
"""

import asyncio
from math import nan
from statistics import median

from tools.benchmarks import tables
from tools.benchmarks.disks import overheard
from tools.benchmarks.sweep_meter import as_by_post
from tools.benchmarks.sweep_situations import play_campaigns
from tools.benchmarks.sweep_verbs import time_verbs
from tools.benchmarks.sweep_walk import SERVERS, Walk

USUAL_CALLS, SLOWEST_LISTED = 2, 12


def figures():
    usual = _sweep(1, Walk.everywhere)
    large = _sweep(10, lambda walk: walk.retrace(usual))
    before, after = (
        {c.name: c.milliseconds for c in _worst_of_each(w.costs, _time)} for w in (usual, large)
    )
    print(f"The slowest of {len(after)} actions:")
    print("| Action | ms | ms at ten times the size |\n|---|--:|--:|")
    for name in list(after)[:SLOWEST_LISTED]:
        print(f"| `{name}` | {before.get(name, nan):,.0f} | {after[name]:,.0f} |")
    _list_the_talkative(usual.costs)
    missed = usual.missed or large.missed
    assert not missed, f"Never reached, or only refused: {', '.join(missed)}"
    return [("sweep_median", median(after.values()), median(before.values()))]


def _sweep(scale, go):
    async def walk():
        async with tables.our_bot(path, SERVERS) as wire:
            await go(walked := Walk(wire, path, statements))
        return walked

    with overheard() as statements, as_by_post(), tables.scratch_file() as path:
        asyncio.run(play_campaigns(path, scale))
        verbs = ", ".join(f"{verb} {milliseconds:.0f}" for milliseconds, verb in time_verbs(path))
        print(f"The command line's ms, at size {scale}: {verbs}")
        return asyncio.run(walk())


def _time(cost):
    return cost.milliseconds


def _list_the_talkative(costs):
    print(f"More than {USUAL_CALLS} calls to Discord, without ending a phase:")
    too_many = [cost for cost in costs if len(cost.calls) > USUAL_CALLS and not cost.ends_phase]
    for cost in _worst_of_each(too_many, lambda cost: len(cost.calls)):
        print(f"{len(cost.calls):8}  {cost.name:28} {cost.routes}")


def _worst_of_each(costs, measure):
    """One try for each name, and the worst first."""
    worst = {cost.name: cost for cost in sorted(costs, key=measure)}
    return sorted(worst.values(), key=measure, reverse=True)
