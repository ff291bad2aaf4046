import discord

from tests.support.exports import create
from tests.support.party_and_channels import enlist, hidden_channel


async def test_a_visit_is_refused_where_a_player_could_not_follow_it(server):
    await create(server, server.ann, "Aria")
    hidden = {server.ann: discord.PermissionOverwrite(view_channel=False)}
    backstage = server.guild.create_text_channel("backstage", overwrites=hidden)
    reply = await server.run(server.referee, "settlement visit", where=backstage, faces=[])
    assert reply.refused
    assert "No player can read this channel" in reply.text
    assert (await server.campaign()).visits == []


async def test_a_fight_takes_only_those_who_can_read_its_channel(server):
    await enlist(server, Aria=server.ann, Bram=server.bob)
    aside = hidden_channel(server, server.ann)
    await server.run(
        server.referee, "fight start", monsters="ogre", surprise="monsters", where=aside
    )
    assert (await server.hero("Aria")).stance is None
    assert (await server.campaign()).prompts[0].asked == [(await server.hero("Bram")).id]


async def test_a_fight_is_refused_where_no_player_could_see_it(server):
    await enlist(server, Aria=server.ann)
    backstage = hidden_channel(server, server.ann)
    reply = await server.run(
        server.referee, "fight start", monsters="ogre", where=backstage, faces=[]
    )
    assert "No player can read this channel" in reply.text
    assert (await server.campaign()).fights == []


async def test_an_export_of_open_channels_asks_discord_about_nobody(server):
    await enlist(server, Aria=server.ann, Bram=server.bob)
    before = len(server.env.http_requests)
    await server.run(server.referee, "campaign export")
    assert [call.method for call in server.env.http_requests[before:]] == ["POST", "POST"]


async def test_an_undo_is_told_where_the_action_was(server):
    await enlist(server, Aria=server.ann, Bram=server.bob)
    aside = hidden_channel(server, server.ann)
    await server.run(server.referee, "referee award", xp="77", character="Bram", where=aside)
    await server.run(server.referee, "referee damage", target="Aria", amount="1")
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    shown = await server.tap(server.ann, "What was undone")
    assert shown.private and "Aria takes 1 damage" in shown.text

    before = len(server.channel.history(viewer=server.ann)), len(aside.history())
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    after = len(server.channel.history(viewer=server.ann)), len(aside.history())
    assert after == (before[0], before[1] + 1)


async def test_a_visits_ambush_counts_only_those_who_came(server):
    await enlist(server, Aria=server.ann, Bram=server.bob)
    await server.run(server.bob, "away")
    aside = hidden_channel(server, server.bob)
    await server.run(server.referee, "settlement visit", event="Attack", where=aside)
    campaign = await server.campaign()
    assert len(campaign.fights[0].monsters) == 1
    assert [hero.name for hero in campaign.characters.values() if hero.stance] == ["Aria"]
