"""`/recap`: what changed for the reader, and the story since they last caught up."""

import re

import pytest

from heartseeker.rules.posts.speech import say
from heartseeker.rules.rolls.free_rolls import roll
from tests.support.exports import another_server, attached, bring_in, export_of
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.party_and_channels import enlist
from tests.support.server import labels

pytestmark = pytest.mark.usefixtures("no_worker_process")

PIT = """
[[adventure]]
name = "The Pit"
room = [
    { name = "The Lip", text = "Wind.", exits = ["The Ledge"] },
    { name = "The Ledge", text = "Bones.", secret = "Xyzzy listens.", exits = ["Xyzzy Hall"], \
features = [{ name = "Winch", choices = [{ label = "Turn it" }] }] },
    { name = "Xyzzy Hall", text = "Xyzzy's gold." },
]
"""


@pytest.fixture
async def party(server):
    """Ann last played two days ago."""
    await enlist(server, Ada=server.ann, Bo=server.bob)
    await server.run(server.referee, "referee set", field="max hp", value="50", character="party")
    await server.run(server.referee, "referee heal", target="party")
    await server.run(server.referee, "say", text="Old news.")
    await server.run(server.ann, "say", text="Good night.")
    await server.wait(48)
    return server


async def whole_recap(party, who, recap=None):
    recap = recap or await party.run(who, "recap")
    read = recap.text
    while "Read on" in labels(recap):
        recap = await party.tap(who, "Read on", recap)
        read += "\n" + recap.text
    return read


async def befall_ada(party):
    await party.run(party.referee, "referee damage", target="ada", amount="7")
    await party.run(party.referee, "referee give", character="ada", item="Rope")
    await party.run(party.referee, "referee condition", target="ada", condition="cursed")


async def test_it_leads_with_what_changed_and_saying_im_back_hides_nothing(party):
    await befall_ada(party)
    await party.run(party.referee, "referee award", xp="300")
    await party.run(party.referee, "say", text="I swear it.", character="Ada")
    await party.run(party.referee, "referee damage", target="ada", amount="9")
    await party.tap(party.referee, "Undo", await party.run(party.referee, "referee undo"))
    for _ in range(2):
        await party.run(party.ann, "say", text="I'm back.")
        await party.wait(7)

    recap = await party.run(party.ann, "recap")
    changes, story = recap.text.split("What you missed")
    for change in ("43/50 hp (was 50/50)", "Now: cursed", "+150 xp", "New gear: Rope"):
        assert change in changes
    assert "The referee acted for you: Ada: I swear it." in changes
    assert recap.private and "cursed" in story and "Old news" not in story

    again = await party.run(party.ann, "recap")
    assert "Nothing new" in again.text and "Rope" not in again.text
    assert "Old news" in (await party.tap(party.ann, "Before that", again)).text


async def test_changes_are_known_after_an_import_and_from_before_there_were_bookmarks(party):
    await befall_ada(party)
    other = await another_server(party)
    await bring_in(other, await export_of(party))
    assert (await other.campaign()).ledger.bookmarks[party.ann.id].last_seen

    await party.perform(party.referee, lambda game: game.campaign.ledger.bookmarks.clear())
    await party.run(party.ann, "say", text="I'm back.")
    assert "43/50 hp (was 50/50)" in (await party.run(party.ann, "recap")).text


async def test_the_open_scene_is_whole_and_a_cut_spoiler_stays_hidden(party):
    await party.run(party.referee, "referee scene", text="Dusk. ||" + "She lies. " * 90 + "||")
    scene = await party.run(party.referee, "referee scene", text="It roars. " * 390 + "Run?")
    read = await whole_recap(party, party.ann)
    assert read.index("Dusk") < read.index("It roars") and scene.posted[0].jump_url in read
    assert read.count("roars.") == 390 and "Run?" in read
    assert "She lies" not in re.sub(r"\|\|.*?\|\|", "", read)


async def test_a_fight_is_one_line_and_the_turns_played_for_me_are_counted(party):
    await party.run(party.referee, "fight start", monsters="2 ogres", surprise="monsters")
    await party.run(party.bob, "attack")
    await party.wait(25)
    await party.run(party.referee, "fight end")
    read = await whole_recap(party, party.ann)
    [line] = [each for each in read.splitlines() if "⚔️" in each]
    assert "two ogres" in line and "The referee ends the fight." in line
    assert "The bot played 1 turn of fighting for you" in read


async def test_money_that_the_bot_spent_for_me_is_named(party):
    await party.run(party.referee, "referee set", field="money", value="50.5", character="Ada")
    await party.run(party.referee, "settlement visit", event="Press Gang")
    await party.wait(49)
    changes, _ = (await whole_recap(party, party.ann)).split("What you missed")
    assert "now 5 sp" in changes and "Bo " not in changes
    assert re.search("The bot acted for you: .*Ada pays the press gang 50 gp", changes)


async def test_a_long_absence_folds_up_and_every_action_can_still_be_read(party, monkeypatch):
    for number in range(100):
        rule = say if number % 40 == 0 else roll
        await party.perform(party.bob, rule, f"deed{number}" if rule is say else f"d6 deed{number}")
    recap = await party.run(party.ann, "recap")
    assert "deed40" in recap.text and "deed80" in recap.text and "38 more actions" in recap.text

    monkeypatch.setattr("heartseeker.store.journal.BATCH_BYTES", 3000)
    monkeypatch.setattr("heartseeker.play.history.recaps.MOST_BYTES_READ", 3000)
    read = await whole_recap(party, party.ann, await party.tap(party.ann, "Every action", recap))
    assert list(map(int, re.findall(r"deed(\d+)", read))) == list(range(100))


async def test_an_adventure_is_told_by_the_rooms_that_were_entered_and_no_others(party):
    await party.run(party.referee, "referee pack", file=("pit.toml", PIT.encode()))
    await party.run(party.referee, "adventure start", name="The Pit")
    for who in (party.ann, party.bob):
        await party.tap(who, "Lead on")
    _, file = await attached(await party.run(party.bob, "campaign transcript"))
    recap, story = await whole_recap(party, party.ann), file.decode()
    assert story.index("== The Lip (room 1) ==") < story.index("== The Ledge (room 2) ==")
    for text in (recap, story):
        assert text.index("Wind.") < text.index("Bones.") and "Xyzzy" not in text
