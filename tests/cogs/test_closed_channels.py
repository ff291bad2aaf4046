"""Discord sends commands and taps from places where nothing can be posted."""

import pytest

from tests.support.closed_channels import (
    channel_denying,
    deny,
    hide_from_the_bot,
    thread_without_the_bot,
)
from tests.support.party_and_channels import enlist
from tests.support.raw_database import everything_stored
from tests.support.server import text_of


@pytest.fixture(autouse=True)
async def party(server):
    await enlist(server, Aria=server.ann, Bram=server.bob)


async def refusals_in(server, channel):
    before = await everything_stored(server)
    replies = [
        await server.run(server.referee, "fight start", monsters="goblin", where=channel),
        await server.run(server.referee, "campaign start", name="Another", where=channel),
        await server.run(server.ann, "say", text="Hello", where=channel),
        await server.run(server.ann, "say", where=channel),
    ]
    assert await everything_stored(server) == before
    [text] = {reply.text for reply in replies}
    return text


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ("view_channel", "View Channel"),
        ("send_messages", "Send Messages"),
        ("embed_links", "Embed"),
    ],
)
async def test_the_bot_names_the_permission_that_it_lacks(server, denied, named):
    channel = await channel_denying(server, None, denied)
    assert f"I need {named}" in await refusals_in(server, channel)
    assert not (await server.run(server.ann, "status", where=channel)).refused
    assert not (await server.run(server.ann, "roll", dice="d6", where=channel)).private


async def test_a_private_thread_works_once_the_bot_is_added(server):
    thread = await thread_without_the_bot(server, server.referee, server.ann)
    assert "Mention me" in await refusals_in(server, thread)
    server.env.backend.add_thread_member(thread.id, server.bot.user.id)
    reply = await server.run(server.referee, "referee scene", text="A door.", where=thread)
    assert "A door." in reply.public_text


async def test_a_muted_player_cannot_post_by_a_button_and_keeps_their_words(server):
    await server.run(server.referee, "referee scene", text="A door.")
    form = await server.tap(server.ann, "Write a post")
    await deny(server, server.channel, server.ann, "send_messages")
    replies = [await server.tap(server.ann, each) for each in ("Write a post", "Follow the party")]
    replies.append(await server.submit(server.ann, form, text="I knock."))
    assert all("You may not send messages" in each.text and not each.posted for each in replies)
    assert "I knock." in replies[-1].text


async def ask_while_posts_fail(server, status, code):
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=status, code=code, times=None)
    server.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await server.referee.slash(server.channel, "referee vote", question="Left?")


@pytest.mark.parametrize(
    ("status", "code", "advice"), [(403, 50001, "View Channel"), (404, 10003, "no longer exists")]
)
async def test_the_referee_learns_whether_a_channel_is_closed_or_gone(server, status, code, advice):
    await ask_while_posts_fail(server, status, code)
    [told] = server.referee.user.dm_channel.history()
    assert advice in text_of(told)


@pytest.mark.parametrize("hours", [20, 120])
async def test_a_questions_time_starts_when_it_is_delivered(server, hours):
    await ask_while_posts_fail(server, 403, 50001)
    await server.wait(hours)
    server.env.backend.faults.clear()
    [asked] = (await server.run(server.ann, "status")).posted
    assert "Left?" in text_of(asked)
    [clock] = (await server.campaign()).ledger.clocks.values()
    assert clock.deadline - server.bot.services.clock() == pytest.approx(48 * 3600, abs=60)
    assert f"<t:{int(clock.deadline)}" in text_of(asked)
    await server.wait(49)
    assert not (await server.campaign()).prompts


async def test_a_short_deadline_does_not_pass_between_two_tries(server):
    await server.run(server.referee, "campaign settings", other_deadline="2h")
    await ask_while_posts_fail(server, 403, 50001)
    await server.wait(30)
    assert (await server.campaign()).prompts


async def test_a_post_that_discord_refuses_is_not_called_posted(server):
    for path in ("/channels/*/webhooks", "/channels/*/messages"):
        server.env.inject_error("*", path, status=403, code=50001, times=None)
    reply = await server.run(server.ann, "say", text="Hello")
    assert reply.text.startswith("Saved, but") and not reply.posted


async def test_a_channel_that_the_bot_loses_sight_of_is_left_to_the_referee(server):
    lost = await channel_denying(server, None)
    await server.run(server.referee, "referee scene", text="A green door.", where=lost)
    await hide_from_the_bot(server, lost)
    assert "green door" in (await server.run(server.referee, "status")).text
    assert "green door" not in (await server.run(server.ann, "status")).text


async def test_an_adventure_goes_on_without_its_map_if_files_are_not_allowed(server):
    channel = server.channel
    await server.run(server.referee, "adventure start", name="The Bell")
    await server.tap(server.ann, "Lead on")
    # The simulator does not hold the bot to Attach Files.
    server.env.inject_error("POST", f"/channels/{channel.id}/messages", status=403, code=50013)
    await server.wait(13)  # with no objection the proposal carries, and the bot posts by itself
    shown = [message for message in channel.history() if "Goblin Camp" in text_of(message)]
    assert shown and not shown[0].attachments
