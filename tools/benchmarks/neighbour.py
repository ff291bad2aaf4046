"""What one server can do to another, within the limits: its waits, and the bot's peak memory.

One server does each costly thing in turn, in a new process each time. Meanwhile another rolls a
hundred times a second, and keeps asking for charts. Each wait runs from when the command was due.
"""

import asyncio
import io
import json
import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor

from PIL import Image

from heartseeker.rules.admin.packs import MOST_ENTRIES
from heartseeker.store import journal
from heartseeker.store.upgrades.campaigns import CampaignUpgrade
from tools.benchmarks import payloads, tables
from tools.benchmarks.payloads import REFEREE, command
from tools.benchmarks.wire import refused

BUSY, QUIET = 0, 1
TARGETS = {"neighbour_command_ms": 100, "neighbour_chart_ms": 3000, "neighbour_megabytes": 400}
LONGEST_ROLL = "+".join(["d6"] * 165)


async def type_in(wire, person, name, /, **options):
    reply = await wire.exchange(command(BUSY, person, name, **options))
    assert not refused(reply), reply
    return reply


async def confirm(wire, person, question):
    message = json.loads(question)
    first = message.get("data", message)["components"][0]["components"][0]
    reply = await wire.exchange(payloads.tap(BUSY, person, first["custom_id"], private=True))
    assert not refused(reply), reply


async def add_old_entries(wire, count, events):
    """Entries of the first release, which stored more in one than can be stored now."""
    cached = await tables.table_in(wire, BUSY)
    old = json.loads(json.dumps({"number": 1, "channel": 0, "events": events}))
    stored = json.dumps(CampaignUpgrade().entry(old)["events"], separators=(",", ":"))
    head = time.time(), payloads.user_id(1), payloads.channel_id(BUSY), stored.encode()
    numbers = range(cached.last_entry + 1, cached.last_entry + 1 + count)
    for batch in journal.in_batches((number, *head, 0, 0, 0) for number in numbers):
        await wire.bot.services.database.write(journal.append_rows(cached.id, batch))
    cached.loaded = False


async def read_it_all(wire):
    await asyncio.gather(type_in(wire, 2, "recap"), type_in(wire, 3, "recap"))
    await type_in(wire, 2, "rolls")
    await type_in(wire, 2, "campaign transcript")
    await type_in(wire, REFEREE, "campaign export")
    file = wire.attach("export.json.gz", wire.last_export)
    await confirm(wire, REFEREE, await type_in(wire, REFEREE, "campaign import", file=file))
    await confirm(wire, 1, await type_in(wire, 1, "forget-me"))


async def huge_posts(wire):
    by = {"who": [1, tables.hero_name(1)], "user": payloads.user_id(1)}
    rolled = by | {
        "fact": "rolled",
        "thing": " + ".join(["2d6 (3, 4)"] * 98) + " = 686",
        "rolls": [{"sides": 6, "faces": [3, 4], "total": 7}] * 98,
    }
    post = [by | {"fact": "said", "words": "[[2d6]]"}, by | {"fact": "rolls"}, *[rolled] * 500]
    await add_old_entries(wire, 60, post)
    yield
    await read_it_all(wire)


async def long_campaign(wire):
    said = {"fact": "said", "who": [1, tables.hero_name(1)], "user": payloads.user_id(1)}
    await add_old_entries(wire, 50_000, [said | {"words": "The road goes on. " * 222}])
    yield
    await read_it_all(wire)


async def largest_rolls(wire):
    yield
    for _ in range(5):
        await type_in(wire, 1, "say", text=f"[[50#{LONGEST_ROLL}]]")
        await type_in(wire, 1, "roll", dice=f"50#{LONGEST_ROLL}")
    await type_in(wire, 2, "recap")
    await type_in(wire, 2, "rolls")
    await asyncio.gather(*(type_in(wire, 1, "odds", dice="d1000000") for _ in range(10)))


async def forecasts(wire):
    yield
    asked = (type_in(wire, REFEREE, "fight forecast", monsters="100 goblins") for _ in range(2))
    await asyncio.gather(*asked)


async def largest_fight(wire):
    yield
    await type_in(wire, REFEREE, "fight start", monsters="195 goblins")
    for player in (1, 2, 3, 4):
        await type_in(wire, player, "attack")


def blank_pictures():
    """The largest that are taken, of the kinds that cost the most to decode."""
    pictures = []
    for kind, mode, side, options in [
        ("WEBP", "RGBA", 3600, {"lossless": True, "method": 0}),
        ("PNG", "RGBA", 6320, {}),
        ("GIF", "P", 6320, {}),
        ("JPEG", "RGB", 5000, {"progressive": True, "subsampling": 0}),
    ]:
        Image.new(mode, (side, side)).save(file := io.BytesIO(), kind, **options)
        pictures.append(file.getvalue())
    return pictures


async def portraits(wire):
    pictures = in_new_process(blank_pictures)  # so that drawing them is no part of the peak
    yield
    await asyncio.gather(
        *(
            type_in(wire, player, "character edit", portrait=wire.attach(f"{player}.png", picture))
            for player, picture in enumerate(pictures, start=1)
        )
    )


async def largest_packs(wire):
    pack = tables.pack_of(MOST_ENTRIES)
    versions = [pack.replace(b" of ", word) for word in (b" of ", b" in ", b" by ", b" at ")]
    yield
    for version in versions:
        await type_in(wire, REFEREE, "referee pack", file=wire.attach("things.toml", version))
    for topic in ("xyzzy plugh", "how does a qwerty work"):
        await wire.exchange(command(BUSY, 1, "rules", topic=topic))
        await wire.exchange(command(BUSY, 1, "rules", focused="topic", topic=topic))
        await wire.exchange(command(BUSY, 1, "gear buy", item=topic))
        await wire.exchange(command(BUSY, 1, "gear buy", focused="item", item=topic))
    await type_in(wire, 1, "shop")
    await type_in(wire, REFEREE, "fight forecast", monsters="goblin")


TROUBLES = [
    huge_posts,
    long_campaign,
    largest_rolls,
    forecasts,
    largest_fight,
    portraits,
    largest_packs,
]
"""Each sets itself up, yields, and then does what is measured."""


async def longest_wait(wire, payload, pause, done):
    """In milliseconds: by the clock, and in this process's CPU time."""
    longest = longest_cpu = 0
    while not done.done():
        due, cpu = time.perf_counter() + pause, time.process_time()
        await asyncio.sleep(pause)
        assert not refused(await wire.exchange(payload))
        longest = max(longest, time.perf_counter() - due)
        longest_cpu = max(longest_cpu, time.process_time() - cpu)
    return longest * 1000, longest_cpu * 1000


async def watch(trouble, path):
    async with tables.our_bot(path, 2) as wire:
        for server in (BUSY, QUIET):
            await tables.found(wire, server)
        roll, chart = command(QUIET, 1, "roll", dice="d20"), command(QUIET, 2, "odds", dice="3d6")
        await wire.exchange(chart)
        steps = trouble(wire)
        await anext(steps)
        done = asyncio.ensure_future(anext(steps, None))
        (rolled, cpu), (charted, _), _ = await asyncio.gather(
            longest_wait(wire, roll, 0.01, done), longest_wait(wire, chart, 0.5, done), done
        )
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"{trouble.__name__}: a command waits {rolled:.0f} ms ({cpu:.0f} of CPU), "
        f"a chart {charted:.0f} ms, and the peak is {megabytes:.0f} MB",
        flush=True,
    )
    return rolled, charted, megabytes


def measure(trouble):
    with tables.scratch_file() as path:
        return asyncio.run(watch(trouble, path))


def in_new_process(job, *inputs):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(job, *inputs).result()


def figures():
    each = [in_new_process(measure, trouble) for trouble in TROUBLES]
    worst = map(max, zip(*each, strict=True))
    return [(name, ours, most) for (name, most), ours in zip(TARGETS.items(), worst, strict=True)]
