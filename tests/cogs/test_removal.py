import pytest

from heartseeker.play.admin.removing import tidy_up
from heartseeker.store import erasing
from tests.support.exports import another_server, bring_in, create, export_of, offer
from tests.support.marked_campaign import (
    COMPANION,
    HERO,
    begin_marked_campaign,
    game_commands,
    is_game_tap,
)
from tests.support.random_users import picture
from tests.support.raw_database import everything_stored, stored_bytes


async def forget(server, who):
    question = await server.run(who, "forget-me")
    assert question.private
    assert "What remains" in question.text
    return await server.tap(who, "Forget me", question)


async def undo_all(server, referee):
    """How many changes there were to undo."""
    count = 0
    while not (question := await server.run(referee, "referee undo")).refused:
        assert not (await server.tap(referee, "Undo", question)).refused
        count += 1
    return count


def traces(server, *marks):
    stored = stored_bytes(server.settings.database)
    spelt = [(mark, str(mark).encode()) for mark in marks]
    spelt += [(mark, mark.to_bytes(8)) for mark in marks if isinstance(mark, int)]
    return {mark for mark, spelling in spelt if spelling in stored}


@pytest.mark.parametrize("scene", ["road", "town", "fight"])
async def test_a_forgotten_player_leaves_no_byte_and_play_goes_on(server, scene):
    await create(server, server.ann, "Retiree")
    await server.tap(server.ann, "Retire", await server.run(server.ann, "character retire"))
    roamer = await begin_marked_campaign(server, scene=scene)
    await server.run(server.ann, "character edit", name="Newname")
    await server.run(server.ann, "say", text="My own wrods.")
    await server.run(server.ann, "say", text="My own words.", correct="last")
    await server.run(server.ann, "roll", dice="d6", label="for luck", visibility="private")
    await server.run(server.ann, "character create")
    await server.run(server.ann, "away")
    await bring_in(server, await export_of(server))
    await offer(server, await export_of(server))
    marks = {server.ann.id, HERO, "Retiree", "Newname", "My own", "for luck", "the miller", "PNG"}
    assert traces(server, *marks) == marks

    assert "You are forgotten" in (await forget(server, server.ann)).text

    assert traces(server, *marks, COMPANION) == {COMPANION}
    await bring_in(server, await export_of(server))  # an import checks that the state is sound
    await server.wait(hours=50)
    for _ in range(15):
        await roamer.step(game_commands(server), is_game_tap)


async def test_a_fight_does_not_wait_for_a_forgotten_player(server):
    await begin_marked_campaign(server, scene="fight")
    await server.run(server.bob, "act", action="pass")
    await forget(server, server.ann)
    [phase] = (await server.campaign()).prompts
    assert (phase.question.round, phase.asked) == (2, [(await server.hero(COMPANION)).id])


@pytest.mark.parametrize("scene", ["road", "town", "fight"])
async def test_the_last_player_can_be_forgotten(server, scene):
    await begin_marked_campaign(server, scene=scene)
    await forget(server, server.ann)
    await forget(server, server.bob)
    campaign = await server.campaign()
    assert all(each.is_answered_scene for each in campaign.prompts)
    assert (campaign.fights, campaign.visits) == ([], [])


async def test_a_forgotten_referee_takes_their_words_and_can_be_replaced(server):
    await begin_marked_campaign(server)
    await server.run(server.referee, "referee vote", question="Rest here?")
    for player in (server.ann, server.bob):
        await server.tap(player, "Yes")
    reply = await forget(server, server.referee)
    assert "no referee now" in reply.public_text
    assert not traces(server, server.referee.id, "xyzzy", "A fork", "Which way", "Rest here")
    await server.run(server.referee, "campaign referees", action="add", person=server.cat)
    assert await undo_all(server, server.cat) == 0


async def test_forgetting_reaches_this_servers_campaigns_and_no_others(server):
    annex, other = server.guild.create_text_channel("annex"), await another_server(server)
    await server.run(server.referee, "campaign start", name="Annex", where=annex)
    await create(server, server.ann, "Annexed", where=annex)
    await create(other, other.guild.add_member(server.ann.user), "Abroad")
    await create(server, server.bob, "Bystander")
    await forget(server, server.ann)
    assert traces(server, "Annexed", "Abroad") == {"Abroad"}
    assert not (await server.run(server.referee, "referee undo")).refused


async def test_a_character_who_was_handed_on_stays(server):
    await create(server, server.ann, "Heirloom")
    options = {"character": "Heirloom", "field": "owner", "player": server.bob}
    assert not (await server.run(server.referee, "referee set", **options)).refused
    await forget(server, server.ann)
    assert traces(server, server.ann.id, "Heirloom") == {"Heirloom"}
    assert (await server.hero("Heirloom")).owner == server.bob.id


async def test_a_mistaken_import_can_still_be_undone_after_somebody_is_forgotten(server):
    await create(server, server.ann, "Leaver")
    early = await export_of(server)
    await create(server, server.bob, "Stayer")
    await bring_in(server, early)
    await forget(server, server.ann)
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert [hero.name for hero in (await server.campaign()).characters.values()] == ["Stayer"]


async def test_a_stranger_changes_nothing_by_asking_to_be_forgotten(server):
    await begin_marked_campaign(server)
    before = await everything_stored(server)
    assert "No campaign here knows you" in (await forget(server, server.cat)).text
    assert await everything_stored(server) == before


async def test_deleting_a_campaign_takes_those_that_it_replaced(server):
    other = await another_server(server)
    await begin_marked_campaign(server)
    await bring_in(server, await export_of(server))
    question = await server.run(server.referee, "campaign delete")
    assert "cannot be undone" in question.text
    await server.restart()
    await server.tap(server.referee, "Delete for good", question)

    marks = ("Long Road", HERO, "xyzzy", "Lucky Bean", "PNG", server.ann.id, server.guild.id)
    assert traces(server, *marks, "Elsewhere") == {"Elsewhere"}
    assert (await server.run(server.ann, "party")).refused
    assert not (await other.run(other.ann, "party")).refused
    assert not (await server.run(server.referee, "campaign start", name="Again")).refused


async def test_an_erasure_that_was_cut_short_is_finished_later(server):
    await server.bot.services.database.write(erasing.mark_as_scrap([(await server.cached()).id]))
    await server.restart()
    await tidy_up(server.bot.services)
    assert not traces(server, "Long Road")


async def test_a_replaced_campaign_rings_no_alarm_and_an_imported_one_waits(server):
    await begin_marked_campaign(server)
    reply = await bring_in(server, await export_of(server))
    assert "Paused until somebody acts" in reply.public_text
    before = await everything_stored(server)
    await server.wait(hours=100)
    assert await everything_stored(server) == before

    await server.run(server.ann, "roll", dice="d6")
    await server.wait(hours=49)
    assert (await server.campaign()).prompts[0].is_answered_scene


async def test_a_forgotten_referees_task_goes_from_the_rolls_that_answered_it(server):
    await create(server, server.ann, "Aria")
    call = await server.run(server.referee, "referee call", ability="Mental", task="xyzzy runes")
    assert "xyzzy runes" in (await server.tap(server.ann, "Roll", call)).text
    await forget(server, server.referee)
    assert traces(server, "xyzzy") == set()


async def test_a_passer_by_takes_none_of_the_undo_history(server):
    await create(server, server.ann, "Aria")
    await server.run(server.ann, "character edit", portrait=picture())
    await server.run(server.cat, "roll", dice="d6")
    await server.run(server.ann, "character edit", remove_portrait=True)
    assert not (await forget(server, server.cat)).posted
    assert traces(server, server.cat.id, "PNG") == {"PNG"}
    assert await undo_all(server, server.referee) == 3


@pytest.mark.parametrize("change", ["character", "notes"])
async def test_undo_stops_at_the_last_change_that_held_their_data_and_says_so(server, change):
    await create(server, server.ann, "Aria")
    await create(server, server.cat, "Heirloom")
    if change == "notes":
        await server.run(server.cat, "character edit", notes="xyzzy")
        options = {"character": "Heirloom", "field": "owner", "player": server.bob}
        await server.run(server.referee, "referee set", **options)
        await server.run(server.bob, "character edit", notes="plugh")
    for _ in range(2):
        await server.run(server.referee, "referee give", character="Aria", money="1")
    reply = await forget(server, server.cat)
    assert server.referee.mention in reply.posted[-1].content
    assert "still reaches back 2" in reply.public_text
    assert not traces(server, server.cat.id, "xyzzy")
    assert await undo_all(server, server.referee) == 2
