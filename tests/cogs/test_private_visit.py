import discord

from tests.exports import create


async def test_a_visit_is_refused_where_a_player_could_not_follow_it(server):
    await create(server, server.ann, "Aria")
    hidden = {server.ann: discord.PermissionOverwrite(view_channel=False)}
    backstage = server.guild.create_text_channel("backstage", overwrites=hidden)
    reply = await server.run(server.referee, "settlement visit", where=backstage, faces=[])
    assert reply.refused
    assert "Aria's player cannot read" in reply.text
    assert (await server.campaign()).visit is None
