"""Times every command, autocomplete, button, menu, form, ordinary message and verb.

Each is tried in each situation, as a player and as the referee, and refusals do not count. It fails
if one is never reached: give that one its input or a detour in `sweep_plan`.
"""

import asyncio
from statistics import median

from tools.benchmarks import tables
from tools.benchmarks.disks import overheard
from tools.benchmarks.sweep_meter import as_by_post
from tools.benchmarks.sweep_situations import play_campaigns
from tools.benchmarks.sweep_verbs import time_verbs
from tools.benchmarks.sweep_walk import SERVERS, Walk

SIZES = {"small": 1, "large": 10}
USUAL_CALLS = 2


def figures():
    found = {}
    for size, scale in SIZES.items():
        with overheard() as statements, as_by_post(), tables.scratch_file() as path:
            asyncio.run(play_campaigns(path, scale))
            verbs = list(time_verbs(path))
            walk = asyncio.run(_walk(path, statements))
        slowest = _worst_of_each(walk.costs, lambda cost: cost.milliseconds)
        print(f"The ten slowest of {len(slowest)}, in a {size} campaign:", *slowest[:10], sep="\n")
        _list_the_talkative(walk.costs)
        print("The command line:")
        for milliseconds, verb in verbs:
            print(f"{milliseconds:8.0f} ms  heartseeker {verb}")
        assert not walk.missed, f"Never reached, or only refused: {', '.join(walk.missed)}"
        found[size] = [cost.milliseconds for cost in slowest]
    return [
        ("sweep_median", median(found["large"]), median(found["small"])),
        ("sweep_slowest", max(found["large"]), max(found["small"])),
    ]


async def _walk(path, statements):
    async with tables.our_bot(path, SERVERS) as wire:
        walk = Walk(wire, path, statements)
        await walk.everywhere()
    return walk


def _list_the_talkative(costs):
    print(f"More than {USUAL_CALLS} calls to Discord, without ending a phase:")
    too_many = [cost for cost in costs if len(cost.calls) > USUAL_CALLS and not cost.ends_phase]
    for cost in _worst_of_each(too_many, lambda cost: len(cost.calls)):
        print(f"{len(cost.calls):8}  {cost.name:28} {cost.routes}")


def _worst_of_each(costs, measure):
    """One try for each name, and the worst first."""
    worst = {cost.name: cost for cost in sorted(costs, key=measure)}
    return sorted(worst.values(), key=measure, reverse=True)
