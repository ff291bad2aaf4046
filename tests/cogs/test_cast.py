"""The cast, the referees' notes, and settlements' own names."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.exports import another_server, attached, bring_in, export_of
from tests.support.party_and_channels import enlist, hidden_channel
from tests.support.raw_database import stored_bytes


@pytest.fixture
async def party(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    return server


async def speak(party, name, **options):
    return await party.run(party.referee, "say", text="Welcome.", **{"as": name}, **options)


async def undo(party):
    await party.tap(party.referee, "Undo", await party.run(party.referee, "referee undo"))


async def test_players_read_of_somebody_once_they_have_met_and_never_the_secret(party):
    kept = await party.run(
        party.referee, "referee npc", name="Old Marta", known="Keeps the *inn*.", secret="A ghoul."
    )
    assert kept.private and not kept.posted and "A ghoul." in kept.text
    assert "Marta" not in (await party.run(party.ann, "who")).text
    assert "Marta" not in (await party.run(party.ann, "who", name="old marte")).text
    assert (await party.tap(party.referee, "Edit", kept)).result.modal

    await speak(party, "old MARTA")
    card = await party.run(party.ann, "who", name="marta")
    assert "Old Marta" in card.text and "Keeps the *inn*." in card.text and "ghoul" not in card.text
    assert (await party.run(party.ann, "referee npc", name="Old Marta")).refused


async def test_a_new_name_is_remembered_for_those_who_could_read_it_even_after_an_undo(party):
    await party.run(party.referee, "referee damage", target="bo", amount="1")
    await speak(party, "The Fence", where=hidden_channel(party, party.ann))
    await speak(party, "Narrator")
    await undo(party)
    assert [npc.name for npc in (await party.campaign()).cast] == ["The Fence"]
    assert "The Fence" in (await party.run(party.bob, "who")).text
    assert "Fence" not in (await party.run(party.ann, "who")).text


async def test_the_form_renames_but_not_to_a_name_in_use_and_removing_asks_first(party):
    form = await party.run(party.referee, "referee npc", name="Marta")
    card = await party.submit(party.referee, form, name="Marta", known="", secret="A ghoul.")
    form = await party.tap(party.referee, "Edit", card)
    assert (await party.submit(party.referee, form, name="ada", known="", secret="")).refused
    card = await party.run(party.referee, "referee npc", name="marta")
    asked = await party.tap(party.referee, "Remove", card)
    assert (await party.campaign()).cast[0].secret == "A ghoul."
    await party.tap(party.referee, "Remove them", asked)
    assert not (await party.campaign()).cast


async def test_a_portrait_waits_for_the_first_words_and_travels_and_goes_with_its_author(party):
    Image.new("RGB", (20, 20)).save(face := BytesIO(), "PNG")
    upload = ("face.png", face.getvalue())
    kept = await party.run(
        party.referee, "referee npc", name="Marta", secret="xyzzy", portrait=upload
    )
    assert not kept.posted
    too_long = await party.run(party.referee, "say", text="x" * 4001, **{"as": "Marta"})
    assert too_long.refused and not too_long.posted
    shown, _ = (await speak(party, "Marta")).posted
    [marta] = (await party.campaign()).cast
    assert marta.portrait.url == shown.attachments[0].url
    assert len((await speak(party, "Marta")).posted) == 1

    other = await another_server(party)
    await bring_in(other, await export_of(party))
    assert (await other.campaign()).cast == [marta]

    asked = await party.run(party.referee, "forget-me")
    await party.tap(party.referee, "Forget me", asked)
    [marta] = (await party.campaign()).cast
    assert (marta.name, marta.secret, marta.portrait, marta.authors) == ("Marta", "", None, {})


async def test_notes_are_searched_edited_and_removed_and_their_old_words_are_gone(party):
    for text in ("The mayor is a ghoul.", "Zoë owes the MAYOR money.", "Buy more torches."):
        await party.run(party.referee, "referee note", text=text)
    found = await party.run(party.referee, "referee note", search="mayor zoe")
    assert "owes" in found.text and "ghoul" not in found.text and "torches" not in found.text

    newest = (await party.cached()).last_entry
    form = await party.tap(
        party.referee, "Edit", await party.choose(party.referee, str(newest - 1), found)
    )
    listed = await party.submit(party.referee, form, text="The debt is paid.")
    note = await party.choose(party.referee, str(newest), listed)
    listed = await party.tap(
        party.referee, "Remove it", await party.tap(party.referee, "Remove", note)
    )
    assert "debt is paid" in listed.text and "ghoul" in listed.text

    _, story = await attached(
        await party.run(party.referee, "campaign transcript", edition="referee")
    )
    assert story.count(b"Note") == 2 and b"owes" not in story and b"torches" not in story
    assert b"Buy more torches" not in stored_bytes(party.settings.database)


async def test_a_settlement_keeps_its_name_and_the_name_keeps_its_type(party):
    async def visit(**options):
        reply = await party.run(party.referee, "settlement visit", event="none", **options)
        return reply if reply.refused else await party.run(party.referee, "settlement leave")

    assert "leaves Thornwick" in (await visit(type="1", name="Thornwick")).public_text
    assert "Thornwick" in (await visit(type="1")).public_text
    assert "Thornwick" not in (await visit(type="2")).public_text
    assert (await visit(type="2", name="thornwick")).refused

    await party.run(party.referee, "settlement visit", name="thornwick.", event="none", faces=[])
    await party.run(party.referee, "settlement name", name="Thornbury")
    assert "Thornbury" in (await party.run(party.ann, "party")).text
    assert [each.name for each in (await party.campaign()).world.named_settlements] == ["Thornbury"]
