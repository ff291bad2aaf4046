"""Export, import and transcript of a long campaign, against one a tenth as long.

They run through the real commands and a real file, with Discord simulated. Meanwhile a
millisecond timer measures how long the event loop stalls, and another table keeps committing.
"""

import asyncio
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

from heartseeker.rules.events.posts import Rolled, Rolls, Said
from heartseeker.rules.events.values import Roll, Who
from heartseeker.rules.state.events import Entry
from heartseeker.store import journal
from heartseeker.store.metadata import PUT_METADATA
from tests.support.exports import attached, create, offer
from tests.support.server import running_server

LONG, SHORT = 100_000, 10_000
UPLOAD_LIMIT = 10 * 2**20
STALL_LIMIT_MS = 100


def figures() -> list[tuple[str, float, float]]:
    """Seconds for all three; then the worst waits and the export's size, beside their limits."""
    short, long = (asyncio.run(_measure(entries)) for entries in (SHORT, LONG))
    return [
        ("export", long["seconds"], short["seconds"]),
        ("export_stall_ms", long["stall"] * 1000, STALL_LIMIT_MS),
        ("export_other_commit_ms", long["commit"] * 1000, STALL_LIMIT_MS),
        ("export_bytes", long["bytes"], UPLOAD_LIMIT),
    ]


async def _measure(entries):
    with tempfile.TemporaryDirectory() as folder:
        async with running_server(Path(folder, "heartseeker.db")) as server:
            await server.run(server.referee, "campaign start", name="The Long Road")
            await create(server, server.ann, "Brannoc")
            await _fill_journal(server, entries)
            await server.restart()
            with _worst_waits(server.bot.services.database) as worst:
                began = time.perf_counter()
                _, export = await attached(await server.run(server.referee, "campaign export"))
                await server.tap(server.referee, "Import", await offer(server, export))
                await attached(await server.run(server.referee, "campaign transcript"))
                seconds = time.perf_counter() - began
            assert (await server.cached()).last_entry > entries
    return {"seconds": seconds, "bytes": len(export), **worst}


@contextmanager
def _worst_waits(database):
    loop = asyncio.get_running_loop()
    worst = {"stall": 0.0, "commit": 0.0}
    last_commit = 0.0

    def note(kind, since):
        worst[kind] = max(worst[kind], time.perf_counter() - since)

    def tick(previous):
        nonlocal timer, last_commit
        note("stall", previous)
        now = time.perf_counter()
        if now - last_commit > 0.05:
            last_commit = now
            saved = database.write([(PUT_METADATA, ("benchmark", now))])
            saved.add_done_callback(lambda _: note("commit", now))
        timer = loop.call_later(0.001, tick, now)

    timer = loop.call_later(0, tick, time.perf_counter())
    try:
        yield worst
    finally:
        timer.cancel()


async def _fill_journal(server, entries):
    """One entry in five is a post of about 40 words, and the rest are one to four rolls."""
    rng, table, hero = Random(0), await server.cached(), Who(1, "Brannoc")
    words = ["".join(rng.choices("etaoinshrdlucmwfg", k=2 + rank % 6)) for rank in range(5000)]
    # As in English, the nth most common word turns up 1/n as often as the first.
    usage = rng.choices(words, [1 / rank for rank in range(1, len(words) + 1)], k=200_000)
    user, at = server.ann.id, 1.7e9

    def rolled():
        face = rng.randint(1, 20)
        reading = f"d20 ({face}) + 1 = {face + 1}"
        return Rolled(user, reading, who=hero, rolls=(Roll(20, [face], face),))

    write = []
    for number in range(table.last_entry + 1, entries + 1):
        at += rng.uniform(1, 3000)
        if number % 5:
            events = [
                Rolls(user, who=hero),
                *(rolled() for _ in range(rng.randint(1, 4))),
            ]
        else:
            post = " ".join(rng.choices(usage, k=rng.randint(10, 70)))
            events = [Said(hero, user, words=post)]
        message = int(at * 1000) << 22 | rng.getrandbits(22)
        entry = Entry(number, round(at, 6), user, server.channel.id, events, message=message)
        write += journal.append(table.id, entry, [])
    await server.bot.services.database.write(write)


if __name__ == "__main__":
    for name, ours, baseline in figures():
        print(f"{name} {ours:.2f} {baseline:.2f} {ours / baseline:.2f}")
