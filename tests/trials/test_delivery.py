"""Single mishaps between the bot and Discord, one at a time."""

import asyncio

from tests.trials import faults
from tests.trials.rig import until
from tests.trials.standin import error


async def test_a_message_that_discord_rejects_gives_way_to_a_notice(rig):
    [table] = await rig.open_tables(1)

    async def moderated(request, handler):
        return error(400, 200000) if "rude" in await request.text() else await handler(request)

    rig.discord.weather = moderated
    assert (await table.do(table.ann, "roll", dice="d6", label="rude")).private
    await table.do(table.ann, "roll", dice="d6", visibility="blind")
    await rig.all_delivered()
    assert "could not show action 2" in table.shown[1].text
    assert "makes a blind roll" in table.shown[2].text


async def test_a_referee_who_takes_no_direct_messages_is_told_after_their_next_command(rig):
    [table] = await rig.open_tables(1)
    rig.discord.closed = {table.channel: (404, 10003), table.referee: (403, 50007)}
    await table.do(table.ann, "roll", dice="d6", visibility="blind")
    await until(lambda: rig.discord.refused[table.referee])
    await asyncio.sleep(0.1)
    asking = await table.send(table.referee, "party", where=table.spare_channel)
    await until(lambda: len(asking.messages) == 2)
    assert asking.messages[1].private and "I cannot post in" in asking.messages[1].text

    await table.do(
        table.referee, "campaign channels", action="move here", where=table.spare_channel
    )
    await rig.all_delivered()
    assert "makes a blind roll" in rig.discord.shown[table.spare_channel][0].text
    assert table.entries()[1].channel == table.spare_channel


async def test_a_reply_that_races_its_deferral_is_shown_once(rig):
    [table] = await rig.open_tables(1)
    deferring = asyncio.Event()

    async def slow_deferral(request, handler):
        if (await request.json()).get("type") == 5:
            deferring.set()
            await asyncio.sleep(0.3)
        return await handler(request)

    await rig.all_delivered()
    rig.discord.weather = slow_deferral
    with faults.locked(rig):  # the first waits in vain, and the second waits behind it
        await table.send(table.ann, "roll", dice="d6", label="first")
        second = await table.send(table.ann, "roll", dice="d6", label="second")
        await deferring.wait()
        await until(lambda: "locked" in rig.bot.output)
    assert "will see it shortly" in (await second.answer).text
    await rig.all_delivered()
    assert second.callbacks == 1
    assert ["second" in message.text for message in table.shown[1:]] == [True]
