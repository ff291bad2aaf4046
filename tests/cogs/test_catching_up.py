"""`/status`, `/recap`, `/away`, `/referee note` and `/help`."""

import re

import pytest

from tests.support.party_and_channels import enlist, hidden_channel, open_thread
from tests.support.server import labels, mentions, text_of


@pytest.fixture
async def party(server):
    await enlist(server, Ada=server.ann, Bo=server.bob)
    return server


async def test_status_has_my_questions_with_their_buttons_and_whom_the_table_waits_for(party):
    await party.run(party.referee, "referee scene", text="A black door.")
    await party.run(party.referee, "referee call", ability="aura", characters="bo")
    await party.run(party.referee, "referee vote", question="Go in?")
    status = await party.run(party.ann, "status")
    mine, theirs = status.text.split("Waiting for others")
    assert status.private and "A black door." in mine and "Go in?" in mine and "<t:" in mine
    assert "Aura check" in theirs and "Waiting for Bo" in theirs
    status = await party.tap(party.ann, "Next question", status)
    assert "Ada votes: Yes" in (await party.tap(party.ann, "Yes", status)).text
    assert "Make a character" in labels(await party.run(party.cat, "status"))


async def test_status_fits_with_as_many_questions_as_can_be_open(party):
    for _ in range(12):
        choices = ",".join("abcdef")
        await party.run(party.referee, "referee vote", question="*" * 500, choices=choices)
    status = await party.run(party.ann, "status")
    assert {"Next page", "Next question", "f"} <= set(labels(status))


async def test_status_and_recap_follow_a_fight(party):
    await party.run(party.referee, "referee set", field="max hp", value="500", character="party")
    await party.run(party.referee, "referee heal", target="party")
    await party.run(party.referee, "fight start", monsters="ogre", distance=5)
    assert "Attack" in "".join(labels(await party.run(party.ann, "status")))
    for _ in ("now", "queued"):
        await party.run(party.ann, "attack")
    status = await party.run(party.ann, "status")
    assert "Queued for Ada: attack" in status.text and "Waiting for Bo" in status.text
    await party.wait(24 * 30)
    recap = (await party.run(party.bob, "recap")).text
    assert "A fight with an ogre" in recap and "The fight is paused" in recap


async def test_a_recap_starts_where_i_last_acted_and_links_each_message(party):
    await party.run(party.referee, "referee scene", text="Old news.")
    await party.run(party.ann, "say", text="My own words.")
    await party.run(party.ann, "away")
    await party.wait(24)
    scene = await party.run(party.referee, "referee scene", text="A dragon! " + "It roars. " * 200)
    await party.run(party.referee, "referee damage", target="bo", amount="7")
    await party.tap(party.referee, "Undo", await party.run(party.referee, "referee undo"))
    recap = await party.tap(party.ann, "Recap", await party.tap(party.ann, "I'm back"))
    assert recap.private and "A dragon!" in recap.text and scene.posted[0].jump_url in recap.text
    assert "Old news" not in recap.text and "7 damage" not in recap.text
    assert "Old news" in (await party.tap(party.ann, "Before that", recap)).text


async def test_secrets_reach_only_the_referee(party):
    noted = await party.run(party.referee, "referee note", text="The mayor is a ghoul")
    assert noted.private and not noted.posted
    await party.run(party.referee, "referee call", ability="mental", characters="bo", blind=True)
    rolled = await party.tap(party.bob, "Roll", faces=[17])
    shown = rolled.public_text
    for who in (party.ann, party.bob):
        for command in ("recap", "status", "referee note"):
            shown += (await party.run(who, command)).text
    assert "Bo rolls the blind Mental check" in shown
    assert not any(secret in shown for secret in ("ghoul", "(17)", "Failed"))
    assert "Failed: Bo" in (await party.tap(party.referee, "Referee", rolled)).text
    assert "ghoul" in (await party.run(party.referee, "referee note")).text


@pytest.mark.parametrize("kind", ["channel", "thread", "deleted"])
async def test_what_happens_where_i_cannot_see_stays_there(party, kind):
    if kind == "thread":
        aside = await open_thread(party, members=[party.referee, party.bob])
    else:
        aside = hidden_channel(party, party.ann)
    await party.run(party.referee, "referee vote", question="Betray Ada?", where=aside)
    await party.run(party.referee, "referee scene", text="A traitor's den.", where=aside)
    if kind == "deleted":
        await party.bot.get_channel(aside.id).delete()
        await party.env.settle()
    for command in ("recap", "status"):
        text = (await party.run(party.ann, command)).text
        assert "Betray" not in text and "traitor" not in text
        assert ("traitor" in (await party.run(party.bob, command)).text) == (kind != "deleted")


async def test_away_shows_its_reading_and_stops_pings(party):
    until = int(party.env.now().timestamp() + 36 * 3600)
    reply = await party.run(party.ann, "away", until="36h")
    assert abs(int(re.search(r"<t:(\d+):f>", reply.public_text)[1]) - until) < 30
    scene = await party.run(party.referee, "referee scene", text="A door.")
    assert mentions(scene.posted[0]) == party.bob.mention
    assert (await party.tap(party.bob, "I'm back", reply)).refused
    assert "is back" in (await party.run(party.ann, "away", until="Back")).public_text


async def test_a_bad_date_changes_nothing(party):
    for until, reason in [("01/02/2027", "ambiguous"), ("yesterday", "past"), ("9 years", "year")]:
        reply = await party.run(party.ann, "away", until=until)
        assert reply.refused and reason in reply.text
    assert not (await party.campaign()).world.away


async def test_help_differs_for_each_person_and_fits_a_phone(party):
    await party.run(party.referee, "referee scene", text="A door.")
    for who, step, command in [
        (party.cat, "make a character", "/roll"),
        (party.ann, "a question waits for you", "/attack"),
        (party.referee, "wait for the players", "/fight start"),
    ]:
        reply = await party.run(who, "help")
        how_to_see_cards, _, first, *rest = reply.text.splitlines()
        assert how_to_see_cards == reply.message.content and "embeds" in how_to_see_cards
        assert reply.private and first.startswith(f"Next: {step}") and command in reply.text
        assert len(rest) <= 11 and len(reply.text) < 650


async def test_help_leads_from_nothing_to_a_character(bare_server):
    server = bare_server
    assert "server where you play" in text_of((await server.ann.user.slash("help")).response)
    assert "ask a server manager" in (await server.run(server.ann, "help")).text
    form = await server.tap(
        server.referee, "Start a campaign", await server.run(server.referee, "help")
    )
    assert "Dawn begins" in (await server.submit(server.referee, form, name="Dawn")).public_text
    reply = await server.tap(server.ann, "Make a character", await server.run(server.ann, "help"))
    assert "Choose a class" in reply.text


async def test_a_new_server_is_greeted_with_the_one_next_step(bare_server):
    server = bare_server
    await server.env.settle()
    before = len(server.channel.history())
    with server.env.time_context():
        for listener in server.bot.extra_events["on_guild_join"]:
            await listener(server.bot.get_guild(server.guild.id))
    await server.env.settle()
    [greeting] = server.channel.history()[before:]
    assert labels(greeting) == ["Start a campaign", "Play with no referee"]
    assert "/campaign start" in text_of(greeting)
    assert (await server.tap(server.ann, "Start a campaign", greeting)).refused
    await server.run(server.referee, "campaign start", name="Dawn")
    assert (await server.tap(server.referee, "Start a campaign", greeting)).refused
