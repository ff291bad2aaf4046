"""Scenes, calls and votes where only some of the players can read."""

import pytest

from heartseeker.rules.admin.forgetting import REMOVED
from heartseeker_cogs.permissions import readers
from tests.support.party_and_channels import enlist, hidden_channel, open_thread


@pytest.fixture(params=["thread", "channel"])
async def aside(server, request):
    """A place that Ann can read and Bob cannot."""
    await enlist(server, Ada=server.ann, Bo=server.bob)
    if request.param == "channel":
        return hidden_channel(server, server.bob)
    return await open_thread(server, members=[server.referee, server.ann])


async def awaited(server):
    campaign = await server.campaign()
    return [
        [campaign.characters[each].name for each in p.missing] for p in campaign.prompts if p.asked
    ]


async def test_a_private_scene_runs_beside_the_tables_and_leaks_nothing(server, aside):
    await server.run(server.referee, "referee scene", text="A door.", place="Hall")
    for _ in range(2):
        await server.run(server.referee, "referee scene", text="Gems.", place="Vault", where=aside)
    assert await awaited(server) == [["Ada", "Bo"], ["Ada"]]
    for command in ("status", "party", "campaign info"):
        seen = (await server.run(server.bob, command)).text
        assert "Hall" in seen and "Vault" not in seen and "Gems" not in seen
    await server.run(server.referee, "referee scene", text="It opens.")
    await server.run(server.ann, "say", text="Hello.")
    assert await awaited(server) == [["Ada"], ["Bo"]]


@pytest.mark.parametrize("post", [("say", {"text": "Psst."}), ("act", {"action": "I hide"})])
async def test_a_private_post_does_not_answer_the_tables_scene(server, aside, post):
    await server.run(server.referee, "referee scene", text="A door.")
    await server.run(server.referee, "referee scene", text="Gems.", where=aside)
    await server.run(server.ann, post[0], where=aside, **post[1])
    assert await awaited(server) == [["Ada", "Bo"]]


async def test_calls_and_votes_ask_only_those_who_can_read_them(server, aside):
    await server.run(server.referee, "referee vote", question="Steal?", where=aside)
    await server.run(server.referee, "referee call", ability="Aura", where=aside)
    named = await server.run(
        server.referee, "referee call", ability="Aura", characters="Bo", where=aside
    )
    assert "cannot read this channel" in named.text
    assert await awaited(server) == [["Ada"], ["Ada"]]


async def test_an_open_thread_is_the_same_table_and_nobody_is_looked_up(server, monkeypatch):
    monkeypatch.delattr(readers, "members_among")
    await enlist(server, Ada=server.ann, Bo=server.bob)
    thread = await open_thread(server)
    await server.run(server.referee, "referee scene", text="A door.")
    await server.run(server.referee, "referee scene", text="Gems.", place="Vault", where=thread)
    await server.run(server.ann, "say", text="Hello.")
    assert await awaited(server) == [["Bo"]]
    assert "Vault" in (await server.run(server.bob, "party")).text


async def test_a_private_scenes_words_are_forgotten_with_their_writer(server, aside):
    await server.run(server.referee, "referee scene", text="Gems.", where=aside)
    await server.tap(server.referee, "Forget me", await server.run(server.referee, "forget-me"))
    assert (await server.campaign()).prompts[0].body.text == REMOVED
