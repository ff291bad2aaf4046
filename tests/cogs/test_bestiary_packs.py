import pytest

from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.server_setup import add_hero

pytestmark = pytest.mark.usefixtures("no_worker_process")

SHEET = "Name,HD,AC,Damage,Description\nFen Queen,9,17,2d6,She fears bells.\nImp,lots,12,d4\n"
RING = """[[item]]
name = "Fen Ring"
grade = "exotic"
secret = "It drowns its wearer."
[[spell]]
name = "Fen Light"
"""


async def upload(server, name, text, **options):
    return await server.run(server.referee, "referee pack", file=(name, text.encode()), **options)


async def look_up(server, who, topic):
    return (await server.run(who, "rules", topic=topic)).text


async def suggested(server):
    choices = await server.ann.autocomplete(server.channel, "rules", "topic", "fen ")
    return [choice["value"] for choice in choices if choice["value"].startswith("Fen")]


async def test_a_spreadsheets_good_rows_are_added_and_hidden_until_they_are_fought(server):
    await add_hero(server, server.ann, "Aldith")
    reply = await upload(server, "fen.csv", SHEET)
    assert "I read 1 monster" in reply.text
    assert "Row 3 (Imp): I cannot read the HD" in reply.text
    assert (await server.campaign()).world.packs == []
    assert "1 monster: Fen Queen" in (await server.tap(server.referee, "Add the rest", reply)).text
    assert await suggested(server) == []
    assert "bells" in await look_up(server, server.referee, "fen queen")
    await server.run(server.referee, "fight start", monsters="fen queen", surprise="monsters")
    assert await suggested(server) == ["Fen Queen"]
    assert "bells" not in await look_up(server, server.ann, "fen queen")


async def test_a_long_list_of_skipped_rows_comes_as_a_file(server):
    reply = await upload(server, "fen.csv", SHEET + "Imp,lots,12,d4\n" * 30)
    assert "could not read 31" in reply.text
    assert [each.filename for each in reply.message.attachments] == ["not-read.txt"]


async def test_a_file_with_no_good_row_changes_nothing(server):
    assert "Row 2 (Imp)" in (await upload(server, "fen.csv", "Name,HD\nImp,lots")).text
    assert (await server.campaign()).world.packs == []


async def test_a_hidden_item_is_met_by_carrying_it_and_keeps_its_secret(server):
    await add_hero(server, server.ann, "Aldith")
    await upload(server, "fen.toml", RING, hidden=True)
    assert await suggested(server) == []
    assert "Fen Ring" not in await look_up(server, server.ann, "exotic goods")
    await server.run(server.referee, "referee give", character="Aldith", item="fen ring")
    assert await suggested(server) == ["Fen Ring"]
    assert "drowns" not in await look_up(server, server.ann, "fen ring")
    assert "drowns" in await look_up(server, server.referee, "fen ring")
