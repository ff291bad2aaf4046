"""No form loses what was typed in it."""

import pytest

from heartseeker.play.session import Session
from tests.support.party_and_channels import enlist
from tests.support.server import labels, text_of

NOTES = "Owes the miller *3 gp*.\nSee `/status`."


@pytest.fixture
async def form(server):
    await enlist(server, Aria=server.ann)
    return await server.run(server.ann, "character edit")


def boxes(form):
    rows = form.result.modal["components"]
    return {box["custom_id"]: box.get("value", "") for row in rows for box in row["components"]}


async def test_a_refused_form_opens_again_as_it_was_left(server, form):
    typed = {"name": "Ariadne", "languages": "Elvish, Orcish", "notes": NOTES}
    refused = await server.submit(server.ann, form, **typed)
    assert refused.refused and NOTES in refused.message.embeds[1].description
    again = await server.tap(server.ann, "Edit and send again", refused)
    assert boxes(again) == typed
    await server.submit(server.ann, again, **typed | {"languages": ""})
    assert (await server.hero("Ariadne")).notes == NOTES


async def test_a_mention_comes_back_as_it_was_typed(server, form):
    typed = {"name": "Aria", "languages": "Elvish, Orcish", "notes": server.ann.mention}
    refused = await server.submit(server.ann, form, **typed)
    assert server.ann.mention in refused.message.embeds[1].description


async def test_the_text_can_still_be_copied_after_a_restart(server, form):
    typed = {"name": "Aria", "languages": "Elvish, Orcish", "notes": NOTES}
    refused = await server.submit(server.ann, form, **typed)
    left_open = await server.run(server.ann, "character edit")
    await server.restart()
    late = await server.tap(server.ann, "Edit and send again", refused)
    assert "Copy your text from above" in late.text and late.message.id != refused.message.id
    refused = await server.submit(server.ann, left_open, **typed)
    assert NOTES in text_of(refused.message) and not labels(refused)


async def test_a_failing_disk_gives_back_a_post_that_no_code_block_can_hold(server, monkeypatch):
    async def full(*_):
        raise OSError

    await enlist(server, Aria=server.ann)
    form, post = await server.run(server.ann, "say"), "```A sign```" + "é" * 3000
    monkeypatch.setattr(Session, "commit", full)
    failed = await server.ann.submit_modal(form.result, {"text": post})
    [file] = failed.response.attachments
    assert (await file.read()).decode() == post


async def test_a_refused_name_comes_back_with_the_choices_made(server, form):
    await server.run(server.bob, "character create", **{"class": "cleric", "bloodline": "elf"})
    refused = await server.submit(
        server.bob, await server.tap(server.bob, "Choose a name"), name="ARIA"
    )
    again = await server.tap(server.bob, "Edit and send again", refused)
    assert boxes(again) == {"name": "ARIA"}
    assert "Elf Cleric" in (await server.submit(server.bob, again, name="Ada")).public_text
