"""A full disk, a database that cannot be used, a second bot, and a flood."""

import asyncio
import resource
import sqlite3
import statistics
from contextlib import closing, contextmanager

from heartseeker.store import backups
from tests.trials.rig import is_refusal, timed, until


@contextmanager
def full_disk(rig):
    """The bot's process may make no file longer than its write-ahead log is now."""
    usual = resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE)
    limit = rig.home.beside("-wal").stat().st_size
    resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE, (limit, usual[1]))
    yield "full"
    resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def locked(rig):
    with closing(sqlite3.connect(rig.home.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield "locked by another program"


async def faults_in_play(rig, rng):
    [table] = await rig.open_tables(1)
    await table.make_characters()
    faults = [locked, full_disk] if hasattr(resource, "prlimit") else [locked]
    for fault in faults:
        await rig.all_delivered()
        purse = table.hero("Ann").purse
        with fault(rig) as cause:
            reply = await table.run(table.referee, "referee give", character="Ann", money="7 cp")
            assert is_refusal(reply) and cause in reply.text, reply.text
            await table.do(table.ann, "character sheet")
        await table.do(table.referee, "referee give", character="Ann", money="1 cp")
        assert table.hero("Ann").purse == purse + 1
    await rig.stop()
    rig.check_file()
    return {"faults": len(faults)}


async def faults_at_start(rig, rng):
    [table] = await rig.open_tables(1)
    await table.make_characters()
    await rig.stop()
    path, backup = rig.home.database, rig.home.beside(".copy")
    backups.copy(path, backup)
    sound = path.read_bytes()

    def patched(place, patch):
        return sound[:place] + patch + sound[place + len(patch) :]

    spoilt = [
        ("is read-only", patched(18, b"\x03")),  # the header's own flag, which binds root too
        ("from a newer release", patched(60, (99).to_bytes(4))),
        ("is damaged", patched(0, b"not a database")),
        ("is damaged", patched(4096, rng.randbytes(3 * 4096))),
        ("is damaged", sound[: len(sound) // 2]),
    ]
    for cause, content in spoilt:
        path.write_bytes(content)
        assert cause in (said := await rig.refusal()), said
        assert path.read_bytes() == content, f"a file that {cause} was changed"
    backups.restore(rig.home, backup, backup.stat().st_mtime)
    await rig.start()
    assert "Ann" in (await table.do(table.ann, "party")).text
    await rig.stop()
    return {"faults": len(spoilt)}


async def second_bot(rig, rng):
    [table] = await rig.open_tables(1)
    link = rig.home.beside(".link")
    link.symlink_to(rig.home.database)
    for path in (rig.home.database, link):
        assert "already running" in await rig.refusal(HEARTSEEKER_DATABASE=str(path))
    assert len(rig.discord.gateway.identified) == 1
    await table.do(table.ann, "roll", dice="d6")
    await rig.stop()
    return {"refused": 2}


async def flood(rig, rng, commands):
    """One person sends commands ten at a time, under the default limit."""
    rig.settings.clear()
    flooded, quiet = await rig.open_tables(2)

    async def quiet_roll():
        return (await timed(quiet.do(quiet.ann, "roll", dice="d6")))[1]

    usual = [await quiet_roll() for _ in range(20)]
    answers, during = [], []
    for batch in range(commands // 10):
        sending = [timed(flooded.run(flooded.ann, "roll", dice="d6")) for _ in range(10)]
        answering = asyncio.gather(*sending)
        if batch % 5 == 0:
            during.append(await quiet_roll())
        answers += await answering
    refusals = [seconds for reply, seconds in answers if "Too fast" in reply.text]
    assert len(answers) - len(refusals) == flooded.last_entry() - 1 == 300
    await flooded.do(flooded.bob, "roll", dice="d6")
    await until(lambda: backups.daily(rig.home))
    await rig.stop()
    figures = {"refusal": refusals, "other table": during, "other table, no flood": usual}
    medians = {f"{name}, ms": round(statistics.median(s) * 1000, 1) for name, s in figures.items()}
    return {"sent": len(answers), "refused": len(refusals), **medians}
