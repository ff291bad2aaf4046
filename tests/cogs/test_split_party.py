"""Ann is in a private thread with the referee, and Bob is not."""

import pytest

from heartseeker.content.packs.files import read_file
from heartseeker.play.admin import packs
from tests.support.exports import another_server, bring_in, export_of
from tests.support.party_and_channels import enlist, open_thread
from tests.support.server import text_of


@pytest.fixture
async def thread(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    return await open_thread(server, members=[server.referee, server.ann])


def all_of(channel):
    return "\n".join(text_of(m) for m in channel.history() if not m.flags.ephemeral)


async def start_fight(server, monsters, where=None, **options):
    options |= {"monsters": monsters, "surprise": "monsters"}
    reply = await server.run(server.referee, "fight start", where=where, **options)
    assert not reply.refused, reply.text


async def open_vote(server, where=None):
    options = {"question": "Rob the xyzzy?", "choices": "Rob, Leave"}
    await server.run(server.referee, "referee vote", where=where, **options)


@pytest.mark.parametrize("cause", ["away", "death"])
async def test_a_private_vote_ends_where_it_was_asked(server, thread, cause):
    await open_vote(server, thread)
    told = all_of(thread)
    if cause == "away":
        await server.run(server.ann, "away")
    else:
        await server.run(server.referee, "referee condition", target="Ada", condition="dead")
    assert not any(each.is_vote for each in (await server.campaign()).prompts)
    assert all_of(thread) != told
    assert "xyzzy" not in all_of(server.channel) + (await server.run(server.bob, "recap")).text


async def test_undo_and_import_ask_a_private_question_again_in_private(server, thread):
    await open_vote(server, thread)
    export = await export_of(server)
    await server.tap(server.ann, "Rob", where=thread)
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    await bring_in(server, export)
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert [prompt.channel for prompt in (await server.campaign()).prompts] == [thread.id]
    assert "xyzzy" not in all_of(server.channel)


async def test_private_play_from_another_server_waits_until_the_referee_moves_it(server, thread):
    await open_vote(server, thread)
    other = await another_server(server)
    await bring_in(other, await export_of(server))
    assert "xyzzy" not in all_of(other.channel)
    assert "move here" in (await other.run(other.referee, "status")).text
    await other.run(other.referee, "campaign channels", action="move here")
    assert "xyzzy" in all_of(other.channel)


async def test_an_outsider_learns_nothing_of_a_private_fight_and_stays_out_of_it(server, thread):
    await start_fight(server, "2 xyzzy hd1", thread)
    assert await server.bob.autocomplete(server.channel, "attack", "target", "") == []
    replies = [
        await server.run(server.bob, "attack", target="nobody"),
        await server.run(server.bob, "act", action="search the statue"),
        await server.run(server.bob, "status"),
        await server.run(server.bob, "party"),
    ]
    assert "xyzzy" not in "".join(reply.text for reply in replies).lower()
    assert "Ada is somewhere else" in replies[-1].text
    assert (await server.hero("Bo")).stance is None


async def test_a_turn_taken_from_a_private_thread_is_told_at_the_table(server, thread):
    await start_fight(server, "ogre")
    reply = await server.run(server.ann, "attack", where=thread)
    assert reply.private and "Ogre" not in all_of(thread)
    campaign = await server.campaign()
    assert campaign.channels_in_play == {server.channel.id}
    assert campaign.prompts[0].missing == [(await server.hero("Bo")).id]


async def test_the_party_means_those_who_are_present(server, thread):
    await server.run(server.referee, "referee award", xp="50", where=thread)
    await server.run(server.referee, "referee damage", target="party", amount="2", where=thread)
    heroes = (await server.campaign()).characters.values()
    assert [(hero.xp, hero.hp) for hero in heroes] == [(50, 8), (0, 10)]


async def test_half_the_party_gets_scenes_time_and_a_fight_while_the_other_fights(server, thread):
    await start_fight(server, "ogre", thread)
    await server.run(server.referee, "referee scene", text="A door.")
    scene = (await server.campaign()).prompts[-1]
    assert (scene.channel, scene.asked) == (server.channel.id, [(await server.hero("Bo")).id])
    assert not (await server.run(server.referee, "referee time", rounds=6)).refused
    await start_fight(server, "troll")
    await server.tap(server.ann, "Attack", where=thread)
    await server.tap(server.bob, "Attack")
    assert "Ogre" not in all_of(server.channel) and "Troll" not in all_of(thread)


async def test_named_characters_fight_apart_in_open_threads(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    cellar = await open_thread(server)
    await start_fight(server, "ogre", cellar, characters="Ada")
    await start_fight(server, "troll")
    campaign = await server.campaign()
    sides = [[campaign.characters[c].name for c in each.characters] for each in campaign.fights]
    assert sides == [["Ada"], ["Bo"]]


async def test_nobody_is_named_into_a_place_that_they_cannot_read(server, thread):
    for command, options in [("fight start", "monsters"), ("referee scene", "text")]:
        typed = {options: "ogre", "characters": "Ada, Bo"}
        reply = await server.run(server.referee, command, where=thread, **typed)
        assert "Bo's player cannot read this channel" in reply.text


async def test_a_hidden_monster_fought_in_private_stays_hidden_from_the_rest(server, thread):
    pack = read_file(b"Name,HD\nXyzzy,9", "a.csv").pack
    await packs.add(await server.session(server.referee), "Beasts", pack)
    await start_fight(server, "xyzzy", thread)
    assert not (await server.run(server.ann, "rules", topic="xyzzy")).refused
    assert (await server.run(server.bob, "rules", topic="xyzzy")).refused


async def test_a_quest_given_in_private_is_listed_for_the_rest_once_they_are_told(server, thread):
    quest = {"action": "add", "title": "Rob the xyzzy"}
    await server.run(server.referee, "referee quest", where=thread, **quest)
    assert "xyzzy" in (await server.run(server.ann, "party")).text
    assert "xyzzy" not in (await server.run(server.bob, "party")).text
    assert "xyzzy" in (await server.run(server.referee, "referee quest", **quest)).public_text
    assert "xyzzy" in (await server.run(server.bob, "party")).text


async def test_two_groups_stay_apart_from_scene_to_scene_until_they_are_joined(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    cellar = server.guild.create_text_channel("cellar")

    async def scene(where=None, **options):
        return await server.run(server.referee, "referee scene", text="On.", where=where, **options)

    await scene()
    await scene(cellar, characters="Ada")
    for _ in range(2):
        await server.run(server.ann, "say", text="I listen.", where=cellar)
        await server.run(server.bob, "say", text="I wait.")
        assert f"in <#{cellar.id}>" in (await server.run(server.bob, "party")).text
        assert "Waiting for Bo." in (await scene()).public_text
        assert "Waiting for Ada." in (await scene(cellar)).public_text
    await start_fight(server, "goblin", cellar)
    await server.run(server.referee, "fight end", where=cellar)
    await server.run(server.referee, "settlement visit", event="Market Day", where=cellar)
    assert not (await server.run(server.referee, "settlement leave", where=cellar)).refused
    call = await server.run(server.referee, "referee call", ability="Aura", now=True, where=cellar)
    assert "Ada" in call.public_text and "Bo" not in call.public_text
    assert "Waiting for Bo." in (await scene()).public_text
    assert "Waiting for Ada, Bo." in (await scene(characters="party")).public_text
    assert len((await server.campaign()).prompts) == 1


async def send_ada_to_the_cellar(server):
    cellar = server.guild.create_text_channel("cellar")
    await server.run(server.referee, "referee scene", text="Dark.", characters="Ada", where=cellar)
    await server.run(server.ann, "say", text="I listen.", where=cellar)
    return cellar


async def spring_a_trap(server, where):
    trap = {"ability": "Physical", "damage": "1", "now": True}
    return (await server.run(server.referee, "referee call", where=where, **trap)).public_text


async def test_a_group_that_slips_off_during_a_visit_stays_apart_once_it_has_answered(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    await server.run(server.referee, "settlement visit", event="Market Day")
    cellar = await send_ada_to_the_cellar(server)
    told = await spring_a_trap(server, cellar)
    assert "Ada" in told and "Bo" not in told
    assert f"in <#{cellar.id}>" in (await server.run(server.bob, "party")).text


async def test_a_trap_and_a_fight_take_only_those_whom_the_scene_named(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    cellar = await send_ada_to_the_cellar(server)
    told = await spring_a_trap(server, cellar)
    assert "Ada" in told and "Bo" not in told
    await start_fight(server, "ogre", cellar)
    assert (await server.campaign()).fights[0].characters == [(await server.hero("Ada")).id]


async def test_status_shows_the_scene_of_its_own_channel_first(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    await server.run(server.referee, "referee scene", text="Sunny.")
    cellar = await send_ada_to_the_cellar(server)
    await server.run(server.bob, "say", text="I wait.")
    for where, words in [(server.channel, "Sunny."), (cellar, "Dark.")]:
        status = await server.run(server.referee, "status", where=where)
        assert f"The scene\n> {words}" in status.text
