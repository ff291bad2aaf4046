import gzip
import io
import json
import lzma
import zipfile
from random import Random

import pytest

from heartseeker.play.admin import importing
from heartseeker.refusal import Refusal
from heartseeker.store.export import packing, scanning, writing
from tests.support.exports import another_server, attached, bring_in, create, export_of, offer


@pytest.fixture
async def export(server):
    """Of a campaign with one character and three entries."""
    await create(server, server.ann, "Zoë")
    await server.run(server.ann, "roll", dice="d20", label="café door")
    return await export_of(server)


async def names(server, where=None):
    return [hero.name for hero in (await server.campaign(where)).characters.values()]


async def count(server, table):
    [(rows,)] = await server.bot.services.database.read(f"SELECT count(*) FROM {table}")
    return rows


async def test_an_export_is_private_versioned_json(server, export):
    reply = await server.run(server.referee, "campaign export")
    name, _ = await attached(reply)
    assert reply.private
    assert not reply.posted
    assert name.startswith("the-long-road-")
    assert (export["format"], export["version"]) == ("heartseeker-campaign", 2)
    assert [entry["number"] for entry in export["journal"]] == [1, 2, 3]


async def test_an_import_asks_first_and_its_button_outlives_a_restart(server, export):
    await create(server, server.bob, "Late")
    question = await offer(server, export)
    assert "The file holds The Long Road (day 1, 1 character, 3 journal entries)" in question.text
    assert "It replaces The Long Road (day 1, 2 characters, 4 journal entries)" in question.text
    assert await names(server) == ["Zoë", "Late"]

    await server.restart()
    reply = await server.tap(server.referee, "Import", question)
    assert "imports The Long Road" in reply.public_text
    assert await names(server) == ["Zoë"]


async def test_a_cancelled_or_superseded_import_is_erased(server, export):
    first, second = await offer(server, export), await offer(server, export)
    assert "no longer waiting" in (await server.tap(server.referee, "Import", first)).text
    await server.tap(server.referee, "Cancel", second)
    assert (await count(server, "campaigns"), await count(server, "journal")) == (1, 3)


async def test_an_import_keeps_the_destinations_referees_and_leaves_the_source(server, export):
    other = await another_server(server)
    export["campaign"]["ledger"] |= {"referees": [server.bob.id], "channels": [server.channel.id]}
    await bring_in(other, export)

    ledger = (await other.campaign()).ledger
    assert (ledger.referees, ledger.channels) == ([other.referee.id], [0])
    journal = (await export_of(other))["journal"][:-1]
    assert {(entry["channel"], entry["message"]) for entry in journal} == {(other.channel.id, 0)}
    assert (await export_of(server))["journal"] == export["journal"]


async def test_an_import_takes_no_message_of_a_neighbouring_campaign(server, export):
    annex = server.guild.create_text_channel("annex")
    await server.run(server.referee, "campaign start", name="Annex", where=annex)
    await bring_in(server, export, where=annex)
    assert {entry["message"] for entry in (await export_of(server, annex))["journal"][:-1]} == {0}


async def test_undo_switches_back_through_each_import(server, export):
    await create(server, server.bob, "Late")
    await bring_in(server, export)
    await create(server, server.cat, "Later")
    await bring_in(server, export)
    await server.restart()

    for expected in (["Zoë", "Later"], ["Zoë"], ["Zoë", "Late"], ["Zoë"]):
        await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
        assert await names(server) == expected
    assert await count(server, "campaigns") == 1


async def test_only_a_few_replaced_campaigns_are_kept(server, export):
    for _ in range(importing.MOST_REPLACED_KEPT + 2):
        await bring_in(server, export)
    assert await count(server, "campaigns") == importing.MOST_REPLACED_KEPT + 1


def zipped(content):
    folder = io.BytesIO()
    with zipfile.ZipFile(folder, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("road.json", content)
        archive.writestr("__MACOSX/._road.json", b"\0")
    return folder.getvalue()


async def test_a_file_loads_however_it_was_saved(server, export):
    text = json.dumps(export, indent=2, ensure_ascii=False, sort_keys=True)
    for saved in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        f"\n  {text}\n\n".encode("utf-16"),
        text.encode("cp1252"),
        text.replace('"class_key": "warrior"', '"class_key": " Warrior"').encode(),
        gzip.compress(text.encode()),
        lzma.compress(text.encode()),
        zipped(text),
    ):
        await bring_in(server, saved)
        again = await export_of(server)
        assert again["campaign"] == export["campaign"]
        assert again["journal"][:-1] == export["journal"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 2', '"version": 3', "newer version"),
        ("9007199254740993", "9007199254740992", "rounded that file's long numbers"),
        ('"heartseeker-campaign"', '"other"', "not a Heartseeker export"),
        ('y": "warrior', 'y": "bard', "characters.1.class_key: there is no class “bard”"),
        ('"gear": {}', '"gear": {"lute": 1}', "stash.gear.lute: there is no item “lute”"),
        ('"level": 1', '"level": "high"', "campaign, characters.1.level: expected a whole number"),
        ('"xp"', '"xpp"', "characters.1.xpp: is not part of the format"),
        ('"last_id": 1', '"last_id": 0', "ledger, last_id: expected a number from 1"),
        ('"fact": "rolled"', '"fact": "sang"', "entry 3, events.1: there is no fact “sang”"),
        ('"reading"', '"thing"', "entry 3, events.1.reading: is missing"),
        ('"reading"', '"mood": 1, "reading"', "events.1.mood: is not part of the format"),
        ('"number": 3, "at"', '"number": 1, "at"', "entry 3, number: expected a number from 3"),
        ('"split": 0', '"split": 9', "journal entry 1, split"),
        ('"actor": ', '"actor": -', "journal entry 1, actor"),
        ('"actor": ', '"actor": 99999999', "line 1: a number is too long"),
        ('"downtime": 0.0', '\n\n"downtime": NaN', "damaged at line 3"),
        ("Zo", "Z\\udc00", "an escape in a text"),
        ('"portrait": null', '"portrait": {"digest": "ab"}', "“ab”: is used, but missing"),
        ('"files": [], ', "", "files: is missing"),
        ('"journal": [', '"journal": [[', "damaged at line 1"),
        ('"files": []', '"files": ' + "[" * 5000, "nested too deeply"),
    ],
)
async def test_damage_is_named_with_its_place_and_changes_nothing(server, export, old, new, said):
    text = json.dumps(export)
    assert old in text
    reply = await offer(server, text.replace(old, new, 1).encode())
    assert reply.refused
    assert said in reply.text.replace("\\", "")
    assert await count(server, "campaigns") == 1


async def test_a_file_that_is_no_whole_export_is_refused(server, export, monkeypatch):
    text = json.dumps(export, indent=1, ensure_ascii=False)
    monkeypatch.setattr(packing, "MOST_UNPACKED_BYTES", packing.MEGABYTE)
    monkeypatch.setattr(scanning, "MOST_TOKENS", 5000)
    for content, said in [
        (b"", "not a Heartseeker export"),
        (b"Dear diary", "not a Heartseeker export"),
        (text[:-200].encode(), "it ends too soon"),
        (b'{"campaign": [' + b"[]," * 3000, "larger than any"),
        (text.encode() * 2, "more follows"),
        (gzip.compress(text.encode())[:-20], "damaged, cut short"),
        (gzip.compress(b"{" + b" " * 2_000_000), "more than 1 MB"),
    ]:
        assert said in (await offer(server, content)).text


async def test_a_large_file_takes_the_quickest_form_that_fits():
    block = Random(0).randbytes(40_000)  # its repeats are too far apart for gzip to find
    pieces = [block] * 5

    async def pack(limit):
        return await packing.pack("road.json", pieces, plain_up_to=1000, limit=limit)

    for limit, name in [(300_000, "road.json.gz"), (100_000, "road.json.xz")]:
        packed = await pack(limit)
        assert (packed.name, b"".join(packing.unpack(packed.content))) == (name, block * 5)
    with pytest.raises(Refusal, match="heartseeker backup"):
        await pack(10_000)


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_UNPACKED_BYTES", "MOST_VALUE_BYTES"])
async def test_nothing_is_exported_that_an_import_would_refuse(server, export, monkeypatch, limit):
    monkeypatch.setattr(writing, limit, 2)
    assert "An export holds at most 2" in (await server.run(server.referee, "campaign export")).text
