"""Ordinary messages, with and without their words."""

import pytest

from heartseeker.client import create_bot
from heartseeker.store.database import Database
from tests.support.closed_channels import deny
from tests.support.party_and_channels import enlist, hidden_channel, open_thread
from tests.support.raw_database import stored_bytes
from tests.support.server import running_server, text_of


@pytest.fixture
async def scene(server):
    """The bot cannot read words."""
    await enlist(server, Ada=server.ann, Bo=server.bob)
    await server.run(server.referee, "referee scene", text="A door.")
    return server


@pytest.fixture
async def story(tmp_path):
    async with running_server(tmp_path / "heartseeker.db", read_posts=True) as server:
        await server.run(server.referee, "campaign start", name="The Long Road")
        await enlist(server, Ada=server.ann, Bo=server.bob)
        told = await server.run(server.referee, "campaign channels", action="story")
        assert "story channel" in told.public_text
        await server.run(server.referee, "referee scene", text="A door.")
        yield server


def pings(server, who):
    return [m for m in server.channel.history() if who.mention in m.content]


def is_stored(server, word):
    return word.encode() in stored_bytes(server.settings.database)


async def recap(server):
    return (await server.run(server.cat, "recap")).text


async def test_an_unread_message_spares_its_writer_and_is_linked(scene):
    await scene.restart()
    message = await scene.ann.send(scene.channel, "*Ada stays put.* Zanzibar")
    await scene.wait(49)
    shown = "\n".join(map(text_of, scene.channel.history()))
    assert (len(pings(scene, scene.ann)), len(pings(scene, scene.bob))) == (1, 2)
    assert "Bo follows" in shown and "Ada follows" not in shown
    assert str(message.id) in text_of(pings(scene, scene.referee)[-1])
    assert str(message.id) in await recap(scene)
    assert not is_stored(scene, "Zanzibar")


async def test_the_referee_is_pinged_once_and_reminded_once(scene):
    await scene.ann.send(scene.channel, "I knock.")
    await scene.run(scene.bob, "say", text="((at work, wait for me))")
    await scene.tap(scene.ann, "I posted above")
    before = len(pings(scene, scene.referee))
    for text in ("I follow.", "Slowly."):
        await scene.run(scene.bob, "say", text=text)
    for hours, count in (47, 1), (2, 2), (200, 2):
        await scene.wait(hours)
        assert len(pings(scene, scene.referee)) - before == count
    assert "at work" not in await recap(scene)
    assert "A door." in (await scene.run(scene.referee, "status")).text


async def test_a_strangers_message_costs_no_query(scene, monkeypatch):
    await scene.restart()
    monkeypatch.delattr(Database, "read")
    await scene.cat.send(scene.channel, "Hello")
    await scene.ann.send(scene.guild.create_text_channel("chat"), "Hello")
    monkeypatch.undo()
    scene.env.raise_errors()


async def test_a_story_message_rolls_once_and_follows_edits_and_deletion(story):
    with story.dice.showing([13]):
        message = await story.ann.send(story.channel, "*Zanzibar* ||lies|| [[d20]]")
    reply = story.channel.history()[-1]
    assert "d20 (13)" in text_of(reply) and reply.reference.message_id == message.id
    assert "*Zanzibar* ||lies||" in await recap(story)
    with story.dice.showing([]):
        await story.ann.edit(message, "Timbuktu [[d20]] [[d6]]")
    assert "Timbuktu" in await recap(story) and not is_stored(story, "Zanzibar")
    await story.ann.delete(message)
    assert not is_stored(story, "Timbuktu")


async def test_only_players_story_in_marked_channels_and_their_threads_is_kept(story):
    await story.ann.send(await open_thread(story), "Threaded")
    await story.bob.send(story.channel, "((Asided))")
    await story.cat.send(story.channel, "Watching")
    await story.guild.create_webhook(story.channel).send("Hooked")
    await story.run(story.referee, "campaign channels", action="stop story")
    await story.ann.send(story.channel, "Afterwards")
    words = ["Threaded", "Asided", "Watching", "Hooked", "Afterwards"]
    assert [word for word in words if is_stored(story, word)] == ["Threaded"]


@pytest.mark.parametrize("deletes_first", [True, False])
async def test_a_proxied_message_counts_and_rolls_once(story, deletes_first):
    hook = story.guild.create_webhook(story.channel)
    with story.dice.showing([9]):
        message = await story.ann.send(story.channel, "tag: I leap [[d20]]")
        if deletes_first:
            await story.ann.delete(message)
        copy = await hook.send("I leap [[d20]]", username="Ada")
        if not deletes_first:
            await story.ann.delete(message)
    told = await recap(story)
    assert told.count("I leap") == 1 and "tag:" not in told and str(copy.id) in told


async def test_what_happened_while_offline_is_caught_up(story):
    edited, deleted = [await story.ann.send(story.channel, w) for w in ("Zanzibar", "Timbuktu")]
    with story.env.time_context():
        await story.bot.close_store()
        await story.ann.edit(edited, "Samarkand")
        await story.ann.delete(deleted)
        await story.bob.send(story.channel, "Offline")
        await story.env.restart_bot(create_bot(story.settings))
    await story.wait(49)
    told = await recap(story)
    assert told.count("Offline") == told.count("Samarkand") == 1 and "follows" not in told
    assert not is_stored(story, "Zanzibar") and not is_stored(story, "Timbuktu")


@pytest.mark.parametrize("is_thread", [True, False])
async def test_a_deleted_channel_costs_the_campaign_none_of_its_story(story, is_thread):
    side = await open_thread(story) if is_thread else story.guild.create_text_channel("side")
    await story.run(story.referee, "referee scene", text="Zanzibar", where=side)
    await story.run(story.referee, "referee scene", text="The next room.", where=side)
    await story.ann.send(story.channel, "Timbuktu")
    await story.bot.get_channel(side.id).delete()
    await story.env.settle()
    assert is_stored(story, "Timbuktu") and is_stored(story, "Zanzibar")


async def test_without_history_rolls_are_posted_and_a_restart_deletes_nothing(story):
    await deny(story, story.channel, None, "read_message_history")
    with story.dice.showing([13]):
        await story.ann.send(story.channel, "Zanzibar [[d20]]")
    rolled = story.channel.history()[-1]
    assert "d20 (13)" in text_of(rolled) and rolled.reference is None
    await story.restart()
    await story.wait(49)
    assert "Zanzibar" in await recap(story)


async def test_people_are_named_although_nobody_has_seen_them_since_a_restart(scene):
    await scene.restart()
    shown = (await scene.run(scene.referee, "party")).text
    assert shown.count("played by") == 2 and "<@" not in shown


async def test_a_table_rolled_in_the_open_leaves_no_receipt(scene):
    reply = await scene.run(scene.referee, "referee table", rows="1-2 rats; 3-4 bats", faces=[1])
    assert "rats" in reply.public_text and "Done" not in reply.text


async def test_undo_strikes_out_the_reply_to_a_message_that_answered_a_call(story):
    await story.run(story.referee, "referee call", ability="Physical")
    await story.ann.send(story.channel, "I heave. [[Physical]]")
    reply = story.channel.history()[-1]
    assert "Ada" in text_of(reply)
    await story.tap(story.referee, "Undo", await story.run(story.referee, "referee undo"))
    [reply] = [each for each in story.channel.history() if each.id == reply.id]
    assert "did not happen" in reply.content


async def test_a_post_is_kept_while_discord_will_not_say_who_can_read(story, monkeypatch):
    async def unreachable(*_):
        raise OSError

    private = hidden_channel(story, story.bob)
    await story.run(story.referee, "referee vote", question="Betray Bo?", where=private)
    with monkeypatch.context() as outage:
        outage.setattr("heartseeker_cogs.permissions.access.find_channel", unreachable)
        await story.ann.send(story.channel, "I knock twice.")
    assert "I knock twice." in await recap(story)
