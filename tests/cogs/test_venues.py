"""Threads, forums, several campaigns on one server, and who referees them."""

import pytest

from tests.support.closed_channels import deny
from tests.support.party_and_channels import enlist, hidden_channel, open_thread
from tests.support.server import labels, mentions


@pytest.fixture
async def side(server):
    """The channel of a second campaign, which Cat referees."""
    channel = server.guild.create_text_channel("side")
    await server.run(
        server.referee, "campaign start", name="Side", referee=server.cat, where=channel
    )
    return channel


async def played_in(server, where):
    return (await server.run(server.ann, "campaign info", where=where)).text.splitlines()[0]


async def change(server, who, action, where=None, **options):
    return await server.run(who, "campaign channels", action=action, where=where, **options)


async def test_each_channel_uses_its_own_campaigns_character(server, side):
    await enlist(server, Ada=server.ann)
    await enlist(server, side, Zed=server.ann)
    for where, name in [(server.channel, "Ada"), (side, "Zed")]:
        [post] = (await server.run(server.ann, "say", text=f"I am {name}", where=where)).posted
        assert post.author.name == name
    assert "Zed" not in (await server.run(server.bob, "recap")).text
    assert (await server.run(server.cat, "referee note", text="Mine")).refused


@pytest.mark.parametrize("in_forum", [False, True])
async def test_play_in_a_thread_or_forum_post_stays_there(server, side, in_forum):
    parent = side
    if in_forum:
        parent = server.guild.create_forum_channel("chapters")
        await change(server, server.referee, "only here")
        await change(server, server.cat, "add", side, channel=parent)
    await enlist(server, side, Zed=server.ann)
    thread = await open_thread(server, parent)
    elsewhere = len(side.history())
    await server.run(server.cat, "referee scene", text="A door.", where=thread)
    await server.wait(49)
    assert await played_in(server, thread) == "Side"
    contents = [mentions(message) for message in thread.history() if "<@" in message.content]
    assert contents == [server.ann.mention, server.ann.mention, server.cat.mention]
    assert len(side.history()) == elsewhere


async def test_channels_are_added_and_removed_and_outlast_a_restart(server, side):
    extra = server.guild.create_text_channel("extra")
    assert "Manage Server" in (await change(server, server.cat, "add", side, channel=extra)).text
    await change(server, server.referee, "only here")
    assert "No campaign" in await played_in(server, extra)
    assert (await change(server, server.ann, "add", side, channel=extra)).refused
    assert (await change(server, server.cat, "whole server", side)).refused
    assert "Another campaign" in (await change(server, server.referee, "add", channel=side)).text
    await change(server, server.cat, "add", extra)
    await server.restart()
    assert await played_in(server, extra) == "Side"
    assert extra.mention in (await change(server, server.ann, "list", side)).text
    await change(server, server.cat, "remove", side, channel=extra)
    assert "only channel" in (await change(server, server.cat, "remove", side)).text
    await change(server, server.referee, "whole server")
    assert await played_in(server, extra) == "The Long Road"


async def test_no_open_question_is_stranded(server):
    await enlist(server, Ada=server.ann)
    other = server.guild.create_text_channel("other")
    await server.run(server.referee, "referee scene", text="A door.", where=other)
    assert "move here" in (await change(server, server.referee, "only here")).text
    moved = await change(server, server.referee, "move here")
    assert "Follow the party" in labels(moved.posted[0])
    assert not (await change(server, server.referee, "only here")).refused


async def test_a_campaign_whose_channel_is_lost_moves_with_all_that_it_owes(server, side):
    await enlist(server, side, Zed=server.ann)
    await change(server, server.referee, "only here")
    await server.run(server.cat, "referee scene", text="A door.", where=side)
    await server.bot.get_channel(side.id).delete()
    await server.wait(37)
    await server.restart()
    fresh = server.guild.create_text_channel("fresh")
    assert (await change(server, server.ann, "move here", fresh)).refused
    reply = await change(server, server.cat, "move here", fresh)
    assert reply.public_text.index("running out") < reply.public_text.index("Side goes on here")
    assert (await server.campaign(fresh)).ledger.channels == [fresh.id]
    assert "Zed follows" in (await server.tap(server.ann, "Follow the party", where=fresh)).text


async def test_a_reminder_that_is_moved_is_drawn_for_its_new_channel(server):
    await enlist(server, Ada=server.ann)
    other = server.guild.create_text_channel("other")
    await server.run(server.referee, "referee scene", text="A door.", where=other)
    await server.bot.get_channel(other.id).delete()
    await server.wait(37)
    before = len(server.env.http_requests)
    await change(server, server.referee, "move here")
    posts = [call.json for call in server.env.http_requests[before:] if call.method == "POST"]
    [reminder] = [str(each) for each in posts if "running out" in str(each)]
    assert "Follow the party" in reminder


async def test_status_tells_only_referees_of_a_blocked_channel(server):
    await enlist(server, Ada=server.ann)
    other = server.guild.create_text_channel("other")
    await server.run(server.referee, "referee scene", text="A door.", where=other)
    await server.bot.get_channel(other.id).delete()
    await server.wait(37)
    assert "move here" in (await server.run(server.referee, "status")).text
    assert "move here" not in (await server.run(server.ann, "status")).text
    await change(server, server.referee, "move here")
    assert "move here" not in (await server.run(server.referee, "status")).text


async def test_moving_one_channel_leaves_the_messages_that_another_is_owed(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    other, private = server.guild.create_text_channel("other"), hidden_channel(server, server.bob)
    await server.run(server.referee, "referee scene", text="A door.", characters="Bo", where=other)
    await server.run(server.referee, "referee vote", question="Betray Bo?", where=private)
    await deny(server, private, None, "send_messages")
    await server.wait(73)
    moved = await change(server, server.referee, "move here", channel=other)
    assert "goes on here" in moved.public_text and "Betray" not in moved.public_text
    assert "Betray" not in (await change(server, server.referee, "move here")).public_text
    named = await change(server, server.referee, "move here", channel=private)
    assert "Betray" in named.public_text


async def test_referees_are_added_removed_and_handed_over(server):
    async def staff(who, action, person):
        reply = await server.run(who, "campaign referees", action=action, person=person)
        return reply.refused, (await server.campaign()).ledger.referees

    referee, ann, bob = server.referee, server.ann, server.bob
    assert await staff(ann, "add", ann) == (True, [referee.id])
    assert await staff(referee, "remove", referee) == (True, [referee.id])
    assert await staff(referee, "add", ann) == (False, [referee.id, ann.id])
    assert await staff(referee, "add", ann) == (True, [referee.id, ann.id])
    assert await staff(ann, "hand over", bob) == (False, [referee.id, bob.id])
    assert await staff(bob, "remove", referee) == (False, [bob.id])
    assert "bob" in (await server.run(ann, "campaign referees")).text


async def test_a_manager_replaces_a_referee_who_left_and_sees_no_secrets(server, side):
    await server.run(server.cat, "referee note", text="The mayor is a ghoul", where=side)
    server.guild.remove_member(server.cat)
    options = {"action": "hand over", "person": server.bob, "where": side}
    reply = await server.run(server.referee, "campaign referees", **options)
    assert f"{server.bob.mention} is now a referee" in reply.public_text
    for command in ("referee note", "recap"):
        assert "ghoul" not in (await server.run(server.referee, command, where=side)).text
        assert "ghoul" in (await server.run(server.bob, command, where=side)).text


async def test_a_manager_cannot_become_referee_out_of_the_tables_sight(server, side):
    await server.run(server.cat, "roll", dice="d6", where=side)
    office = hidden_channel(server, server.cat)
    options = {"action": "add", "person": server.referee, "campaign": "side", "where": office}
    reply = await server.run(server.referee, "campaign referees", **options)
    assert reply.private and not reply.posted
    assert mentions(side.history()[-1]) == server.cat.mention


@pytest.mark.parametrize("in_thread", [False, True])
async def test_no_campaign_takes_a_channel_from_under_anothers_question(server, side, in_thread):
    await enlist(server, Ada=server.ann)
    other, referee = server.guild.create_text_channel("other"), server.referee
    asked_in = await open_thread(server, other) if in_thread else other
    await server.run(referee, "referee scene", text="A door.", where=asked_in)
    await server.run(referee, "campaign referees", action="add", person=referee, where=side)
    attempts = [await server.run(referee, "campaign start", name="Third", where=other)]
    for action in ("add", "only here", "move here"):
        attempts.append(await change(server, referee, action, other, campaign="Side"))
    assert all(each.refused and "move here" in each.text for each in attempts)
    await change(server, referee, "move here", campaign="The Long Road")
    assert not (await server.run(referee, "campaign start", name="Third", where=other)).refused


async def test_a_second_start_where_a_party_plays_asks_first(server):
    await enlist(server, Ada=server.ann)
    name = "*The* second: " + "x" * 66
    question = await server.run(server.referee, "campaign start", name=name, referee=server.cat)
    assert question.private and "The Long Road is played in this channel" in question.text
    assert await played_in(server, server.channel) == "The Long Road"
    await server.restart()
    await server.tap(server.referee, "Start it here", question)
    campaign = await server.campaign()
    assert (campaign.world.name, campaign.ledger.referees) == (name, [server.cat.id])


@pytest.mark.parametrize("in_thread", [False, True])
async def test_move_here_brings_back_a_hidden_campaign_and_loses_neither(server, in_thread):
    await enlist(server, Ada=server.ann)
    question = await server.run(server.referee, "campaign start", name="Second")
    await server.tap(server.referee, "Start it here", question)
    here = await open_thread(server, server.channel) if in_thread else server.channel
    for name in ("The Long Road", "Second", "The Long Road"):
        assert not (await change(server, server.referee, "move here", here, campaign=name)).refused
        await server.restart()
        assert await played_in(server, here) == name
    assert "Ada" in (await server.run(server.ann, "party", where=here)).text


async def test_move_here_takes_no_channel_from_a_stranger_or_from_under_a_question(server, side):
    assert (await change(server, server.cat, "move here", campaign="Side")).refused
    await enlist(server, side, Zed=server.ann)
    await server.run(server.cat, "referee vote", question="Rest?", where=side)
    taking = await change(server, server.referee, "move here", side, campaign="The Long Road")
    assert "open question" in taking.text
    assert await played_in(server, side) == "Side"
