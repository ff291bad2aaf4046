"""A Discord that fails, channels that close, and a gateway that drops."""

import asyncio
import time
from collections import Counter

from tests.trials.rig import until
from tests.trials.standin import error

MISHAPS = ("429", "500", "503", "502 after acting", "slow", "silent", "silent after acting")


async def suffer(mishap, request, handler):
    if mishap.isdigit():
        return error(int(mishap))
    if mishap == "slow":
        await asyncio.sleep(0.5)
        return await handler(request)
    if mishap.endswith("after acting"):
        await handler(request)
    if mishap.startswith("silent"):
        await asyncio.sleep(3600)
    return error(502)


async def flaky_discord(rig, rng, tables, rolls):
    """Each table's first requests meet one mishap in turn, and a fifth of the rest meet any."""
    opened = await rig.open_tables(tables)
    await rig.all_delivered()
    suffered, first_mishaps = Counter(), {"reply": [*MISHAPS], "post": [*MISHAPS]}

    async def weather(request, handler):
        waiting = first_mishaps.get(request.match_info.route.name)
        if not waiting and rng.random() > 0.2:
            return await handler(request)
        mishap = waiting.pop() if waiting else rng.choice(MISHAPS)
        suffered[mishap] += 1
        return await suffer(mishap, request, handler)

    async def play(table):
        for serial in range(rolls):
            for kind in ("public", "private"):
                label = f"{kind} {serial}."
                await table.send(table.ann, "roll", dice="d1000", label=label, visibility=kind)
            await asyncio.sleep(rng.uniform(0, 0.2))

    rig.discord.weather = weather
    playing = asyncio.gather(*map(play, opened))
    await rig.discord.gateway.drop()
    await playing
    await until(lambda: all(table.last_entry() == 1 + 2 * rolls for table in opened))
    await asyncio.sleep(rolls / 5)
    rig.discord.weather = None
    await rig.all_delivered(5 * rolls + 10)

    for table in opened:
        texts = [message.text for message in table.shown]
        for asked, rolled in zip(table.events("rolls"), table.events("rolled"), strict=True):
            showing = [text for text in texts if asked.label in text]
            if asked.audience == "table":
                assert len(showing) == 1, f"{asked.label} was shown {len(showing)} times"
                assert f"({rolled.rolls[0].total})" in showing[0]
            else:
                assert not showing, "a private roll fell back to the channel"
        assert len(texts) == 1 + 2 * rolls
    assert rig.discord.gateway.resumes and len(rig.discord.gateway.identified) == 1
    await rig.stop()
    return {"rolls": tables * rolls * 2, "mishaps": suffered.total(), **suffered}


async def closed_channels(rig, rng, commands):
    """A permission is taken away, a thread is locked, a channel is deleted and another hangs."""
    *broken, hung, sound = await rig.open_tables(5)
    discord = rig.discord
    for table, refusal in zip(broken, [(403, 50013), (400, 160005), (404, 10003)], strict=True):
        discord.closed[table.channel] = refusal

    async def weather(request, handler):
        if request.match_info.get("channel") == str(hung.channel):
            return await suffer("silent", request, handler)
        return await handler(request)

    discord.weather = weather
    for _ in range(commands):
        for table in [*broken, hung, sound]:
            await table.do(table.ann, "roll", dice="d6", visibility="private")
    await until(lambda: len(sound.shown) == 1 + commands)
    assert len(hung.shown) == 1
    await until(lambda: all(discord.shown[table.referee] for table in broken))
    most_refused = max(discord.refused.values())
    assert most_refused <= 11, "a closed channel was tried for every command"

    discord.weather = None
    await rig.stop()
    tried = discord.refused.total()
    await rig.start()
    await until(lambda: discord.refused.total() >= tried + len(broken))
    discord.closed.clear()
    for table in broken:
        await table.do(table.ann, "party")
    await rig.all_delivered()
    for table in [*broken, hung]:
        assert len(table.shown) == 1 + commands
    for table in broken:
        [advice] = discord.shown[table.referee]  # once, in spite of the restart
        assert f"I cannot post in <#{table.channel}>" in advice.text
    await rig.stop()
    return {"commands in each": commands, "most tries at a closed channel": most_refused}


async def two_shards(rig, rng):
    """Each shard serves its own servers, and one that is down stops the clock."""
    gateway = rig.discord.gateway
    gateway.shards = 2
    odd, even = await rig.open_tables(2)
    assert [each["shard"] for each in gateway.identified] == [[0, 2], [1, 2]]
    assert {each["intents"] for each in gateway.identified} == {1 | 32 | 512}, "no privileged one"
    await odd.make_characters()
    await odd.do(odd.referee, "referee vote", question="Left?")
    await until(rig.home.online.exists)

    gateway.down, dropped = True, time.monotonic()
    await gateway.drop(1)
    await until(lambda: not rig.home.online.exists())
    missed = await odd.send(odd.ann, "roll", dice="d6")
    await even.do(even.ann, "roll", dice="d6")
    assert not missed.acknowledged
    gateway.down = False
    await until(rig.home.online.exists)
    outage = time.monotonic() - dropped
    await odd.do(odd.referee, "referee note", text="Back again.")
    given_back = odd.campaign().ledger.downtime
    assert 0 < given_back <= outage
    await rig.stop()
    return {"outage, s": round(outage, 2), "given back, s": round(given_back, 2)}


async def deleted_webhook(rig, rng):
    """A webhook is deleted between two posts."""
    [table] = await rig.open_tables(1)
    await table.make_characters()
    for words in ("First.", "Second."):
        rig.discord.webhooks.clear()
        await table.send(table.ann, "say", text=words)  # the post is its only answer
        async with asyncio.timeout(10):
            while table.shown[-1].text != words:
                await asyncio.sleep(0.01)
    said = [(message.way, message.text) for message in table.shown[-2:]]
    assert said == [("webhook", "First."), ("webhook", "Second.")]
    await rig.stop()
    return {"posts": 2}
