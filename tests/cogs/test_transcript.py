import discord
import pytest

from tests.support.exports import another_server, attached, bring_in, create, export_of


async def transcript(server, who, **options):
    reply = await server.run(who, "campaign transcript", **options)
    assert reply.private
    return (await attached(reply))[1].decode("utf-8-sig")


@pytest.fixture
async def told(server):
    """A story with a secret, and with a scene in a channel that Bob cannot see."""
    closed = {server.bob: discord.PermissionOverwrite(view_channel=False)}
    cellar = server.guild.create_text_channel("cellar", overwrites=closed)
    await create(server, server.ann, "Zoë")
    await create(server, server.bob, "Odo")
    await server.run(server.ann, "say", text="I nock on the door.")
    await server.run(server.ann, "say", text="I knock *twice*.\n09:00  Odo: no", correct="last")
    await server.run(server.ann, "say", text="I pocket the ruby.", where=cellar)
    await server.run(server.referee, "referee note", text="The ruby is glass.")
    return server


async def test_the_story_reads_as_plain_text_with_its_corrections(told):
    text = await transcript(told, told.bob)
    assert text.startswith("The Long Road\n")
    assert ", in #table)" in text
    assert "Zoë joins the party: a level 1 Human Warrior, played by ann." in text
    assert "\nZoë: I knock *twice*.\n    09:00  Odo: no\n" in text
    assert "I nock" not in text
    assert "<@" not in text


async def test_each_edition_holds_what_its_readers_may_know(told):
    async def holds(who, **options):
        text = await transcript(told, who, **options)
        return "pocket the ruby" in text, "ruby is glass" in text

    assert await holds(told.bob) == (False, False)
    assert await holds(told.ann) == (True, False)
    assert await holds(told.referee) == (False, False)
    assert await holds(told.referee, edition="referee") == (True, True)
    assert (await told.run(told.ann, "campaign transcript", edition="referee")).refused


async def test_what_was_undone_is_left_out(told):
    await create(told, told.cat, "Mistake")
    await told.tap(told.referee, "Undo", await told.run(told.referee, "referee undo"))
    assert "Mistake" not in await transcript(told, told.ann)


async def test_in_another_server_players_read_only_what_all_of_them_could(told):
    other = await another_server(told)
    await bring_in(other, await export_of(told))
    players = await transcript(other, other.ann)
    assert "I knock" in players
    assert "ruby" not in players
    assert "pocket the ruby" in await transcript(other, other.referee, edition="referee")


async def test_an_import_folds_old_corrections_into_their_posts(told, monkeypatch):
    export = await export_of(told)
    post = next(entry for entry in export["journal"] if "I knock" in str(entry["events"]))
    said = post["events"][0]
    for words in ("I tap.", "I hammer."):
        event = said | {"fact": "corrected", "entry": post["number"], "words": words}
        number = export["journal"][-1]["number"] + 1
        export["journal"].append(post | {"number": number, "events": [event], "split": 0})
    monkeypatch.setattr("heartseeker.store.journal.BATCH_BYTES", 1)
    await bring_in(told, export)
    stored = str((await export_of(told))["journal"])
    assert stored.count("I hammer.") == 1 and "I tap." not in stored and "I knock" not in stored
    assert "Zoë: I hammer." in await transcript(told, told.bob)
