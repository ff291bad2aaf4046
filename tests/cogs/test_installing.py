"""Discord's list of commands, and a server that has the commands without the bot."""

from io import BytesIO

import discord

from heartseeker_cogs.dispatch import game_cog
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.embeds import Embed
from tests.support.server import labels


def uploads(server):
    return sum(call.method == "PUT" for call in server.env.http_requests)


async def overwrite_commands(server):
    theirs = [{"name": "ping", "description": "Of another copy.", "type": 1}]
    await server.bot.http.bulk_upsert_global_commands(server.bot.application_id, theirs)


async def test_commands_are_for_servers_and_a_few_for_direct_messages(bare_server):
    listed = [each.to_dict(bare_server.bot.tree) for each in bare_server.bot.tree.get_commands()]
    assert all(each["integration_types"] == [0] and 0 in each["contexts"] for each in listed)
    direct = {each["name"] for each in listed if 1 in each["contexts"]}
    assert direct == {"roll", "odds", "rules", "help"}


async def test_commands_are_uploaded_again_only_if_another_copy_overwrote_them(server):
    before = uploads(server)
    await server.restart()
    assert uploads(server) == before
    await overwrite_commands(server)
    await server.restart()
    assert not (await server.run(server.ann, "status")).refused


async def test_a_command_of_another_copy_brings_ours_back_with_no_restart(server):
    await overwrite_commands(server)
    assert "has changed" in (await server.run(server.ann, "ping")).text
    assert not (await server.run(server.ann, "status")).refused


async def test_a_server_without_the_bot_gets_the_invite_link(server):
    # Discord never announces such a server, so it is not in the cache.
    server.bot._connection._remove_guild(server.bot.get_guild(server.guild.id))
    reply = await server.run(server.referee, "fight start", monsters="goblin")
    assert reply.refused and server.bot.invite_link in reply.text


async def test_a_reply_with_a_file_is_deferred_first(server):
    reply = await server.run(server.referee, "campaign export")
    first, _ = server.env.http_requests[-2:]
    assert first.json["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert reply.private and reply.message.attachments


async def test_a_public_reply_with_a_file_is_deferred_first_too(server, monkeypatch):
    def with_map(*_):
        return Card([Embed("A map")], files=[discord.File(BytesIO(b"map"), "map.png")])

    monkeypatch.setattr(game_cog, "report", with_map)
    [posted] = (await server.run(server.ann, "roll", dice="d6")).posted
    first, _ = server.env.http_requests[-2:]
    assert first.json["type"] == discord.InteractionResponseType.deferred_channel_message.value
    assert posted.attachments[0].filename == "map.png"


async def test_only_a_manager_is_offered_the_start_of_a_campaign(bare_server):
    assert not labels(await bare_server.run(bare_server.ann, "status"))
    refused = await bare_server.run(bare_server.referee, "status")
    form = await bare_server.tap(bare_server.referee, "Start a campaign", refused)
    assert "Ours" in (await bare_server.submit(bare_server.referee, form, name="Ours")).text
