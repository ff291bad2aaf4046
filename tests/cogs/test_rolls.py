import re

import discord
import pytest

from heartseeker_cogs.commands.dice import rolls
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.server import labels

pytestmark = pytest.mark.usefixtures("no_worker_process")


async def make_vex(server):
    options = {"name": "Vex", "class": "Thief", "bloodline": "Elf"}
    await server.run(server.ann, "character create", **options)


def luck_in(reply):
    return reply.text.partition("Luck")[2]


async def test_the_log_and_luck_of_one_character(server):
    await make_vex(server)
    await server.run(server.ann, "roll", dice="12d20", label="darts", faces=[20] * 12)
    number = (await server.cached()).last_entry
    await server.run(server.bob, "roll", dice="d100", faces=[77])
    reply = await server.run(server.bob, "rolls", character="vex")
    assert reply.private
    assert re.search(rf"#{number} .*\nVex rolls for darts: .*\n-# 12d20 \(20, ", reply.text)
    assert "(77)" not in reply.text
    assert "12 dice, luckier than about 99% of fair runs. Average d20: 20.0" in reply.text
    assert len(reply.message.attachments) == 1


async def test_secret_rolls_show_only_to_their_audience_and_move_nobodys_luck(server, monkeypatch):
    monkeypatch.setattr(rolls, "LUCK_WINDOW", 2)
    await make_vex(server)
    for face in (1, 2, 3):
        await server.run(server.ann, "roll", dice="6d6", faces=[face] * 6)
    before = luck_in(await server.run(server.ann, "rolls"))
    assert "12 dice" in before
    await server.run(server.ann, "roll", dice="d1000", visibility="private", faces=[777])
    await server.run(server.ann, "roll", dice="d1000", visibility="blind", faces=[888])
    for who, seen in [(server.bob, []), (server.ann, ["777"]), (server.referee, ["888", "777"])]:
        reply = await server.run(who, "rolls")
        assert re.findall(r"d1000 \((\d+)\)", reply.text) == seen
        assert luck_in(reply) == before


async def test_rolls_in_a_channel_that_the_reader_cannot_see_are_left_out(server):
    hidden = server.guild.create_text_channel(
        "hidden",
        overwrites={server.bob: discord.PermissionOverwrite(view_channel=False)},
    )
    await server.run(server.ann, "roll", dice="d1000", where=hidden, faces=[777])
    assert "(777)" in (await server.run(server.ann, "rolls")).text
    assert "No rolls to show" in (await server.run(server.bob, "rolls")).text


async def test_an_undone_roll_stays_and_is_marked(server):
    await make_vex(server)
    await server.run(server.referee, "referee set", field="hp", value="1", character="Vex")
    await server.run(server.referee, "referee set", field="max hp", value="20", character="Vex")
    await server.run(server.referee, "referee heal", target="Vex", amount="d12", faces=[11])
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert re.search(r"undone\n.*\n-# d12 \(11\)", (await server.run(server.bob, "rolls")).text)


async def test_paging_shows_every_roll_once_even_from_an_entry_longer_than_a_page(server):
    for n in range(12):
        await server.run(server.bob, "roll", dice=f"d6+{n}")
    await server.run(server.bob, "roll", dice="50#40d100")
    await server.run(server.bob, "roll", dice="d6+12")
    pages = [await server.run(server.bob, "rolls")]
    while "Older" in labels(pages[-1]):
        pages.append(await server.tap(server.bob, "Older", pages[-1]))
    log = "\n".join(page.text for page in pages)
    assert re.findall(r"d6 \(\d\) \+ (\d+)", log) == [str(n) for n in range(12, -1, -1)]
    assert log.count("40d100 (") == 50
    assert (await server.tap(server.bob, "Newest", pages[-1])).text == pages[0].text


async def test_creation_and_level_rolls_say_whose_they_are(server):
    await make_vex(server)
    await server.run(server.referee, "referee set", field="xp", value="2000", character="Vex")
    await server.run(server.ann, "character level-up")
    log = (await server.run(server.bob, "rolls")).text
    assert re.search(r"· Vex\n.*Physical: rolled", log, re.S)
    assert "· ann\n-# Physical 3d6" in log
