from pathlib import Path

import pytest

from heartseeker.play.session import Session
from heartseeker.rules.admin import packs
from tests.support.inline_worker import no_worker_process  # noqa: F401
from tests.support.server import labels

pytestmark = pytest.mark.usefixtures("no_worker_process")

EXAMPLE = (Path(__file__).parents[2] / "docs" / "example-pack.toml").read_text("utf-8")
PIKE = '[[item]]\nname = "Pike"\nweapon = { kind = "piercing", reach = 15 }\n'


async def upload(server, text=EXAMPLE, name="Barrow_Downs.toml", by=None):
    return await server.run(by or server.referee, "referee pack", file=(name, text.encode()))


async def look_up(server, topic, by=None):
    return (await server.run(by or server.ann, "rules", topic=topic)).text


async def undo(server):
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))


async def arm_vex(server, item):
    options = {"name": "Vex", "class": "Warrior", "bloodline": "Elf"}
    await server.run(server.ann, "character create", **options)
    await server.run(server.referee, "referee give", character="Vex", item=item)
    await server.run(server.ann, "gear equip", item=item)


async def test_a_pack_is_added_privately_outlives_a_restart_and_can_be_undone(server):
    reply = await upload(server)
    assert (reply.private, reply.posted) == (True, [])
    assert "Barrow Downs is added" in reply.text
    assert "2 monsters: Wight, Barrow Hound" in reply.text
    await server.restart()
    assert "Range 100'" in await look_up(server, "crossbow")
    await undo(server)
    assert "found nothing" in await look_up(server, "witchfire")


async def test_a_pack_belongs_to_one_campaign(server):
    await upload(server)
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.run(server.referee, "campaign start", name="Other", where=elsewhere)
    assert (await server.run(server.ann, "rules", topic="witchfire", where=elsewhere)).refused


async def test_a_packs_numbers_and_events_are_the_referees(server):
    await upload(server)
    assert "A buried lord" not in await look_up(server, "wight")
    shown = "Barrow_Downs.toml", EXAMPLE.encode()
    await server.run(server.referee, "referee pack", file=shown, hidden=False)
    assert "A buried lord" in await look_up(server, "wight")
    for topic, secret in [
        ("wight", "AC 14"),
        ("night of lanterns", "sill"),
        ("hamlet", "Lanterns"),
    ]:
        assert secret in await look_up(server, topic, server.referee)
        assert secret not in await look_up(server, topic)
    for who, offered in [(server.referee, True), (server.ann, False)]:
        choices = await who.autocomplete(server.channel, "rules", "topic", "night of l")
        assert ("Night of Lanterns" in str(choices)) == offered


async def test_only_the_referee_adds_or_lists(server):
    assert (await upload(server, by=server.ann)).refused
    assert (await server.run(server.ann, "referee pack")).refused
    assert (await server.campaign()).world.packs == []


async def test_a_faulty_pack_changes_nothing(server):
    await upload(server)
    before = dict((await server.cached()).saved)
    reply = await upload(server, EXAMPLE.replace("ac = 14", 'ac = "high"'))
    assert reply.refused
    assert 'monster "Wight", ac: expected a number' in reply.text
    assert "nothing in it has changed" in (await upload(server)).text
    assert (await server.cached()).saved == before


async def test_a_removed_item_stays_on_its_sheet_but_leaves_the_book(server):
    await upload(server, PIKE, "pikes.toml")
    await arm_vex(server, "Pike")
    listed = await server.run(server.referee, "referee pack")
    again = await server.run(server.referee, "referee pack")
    assert labels(listed) == ["Remove pikes"]
    assert "no packs" in (await server.tap(server.referee, "Remove pikes", listed)).text
    assert "has been removed" in (await server.tap(server.referee, "Remove pikes", again)).text
    await server.restart()
    assert "Pike: d20" in (await server.run(server.ann, "character sheet")).text
    assert "Reach 15'" not in await look_up(server, "pike")


async def test_a_weapon_that_is_no_longer_one_is_put_away_until_undo(server):
    await upload(server, PIKE, "pikes.toml")
    await arm_vex(server, "Pike")
    reply = await upload(server, '[[item]]\nname = "Pike"\ntext = "A fish."', "PIKES.toml")
    assert "is replaced" in reply.text
    assert "Vex puts away Pike" in reply.public_text
    vex = await server.hero("Vex")
    assert (vex.weapon, vex.gear["pike"]) == ("", 1)
    assert len((await server.campaign()).world.packs) == 1
    await undo(server)
    assert (await server.hero("Vex")).weapon == "pike"
    assert "Reach 15'" in await look_up(server, "pike")


async def test_an_entry_that_a_new_version_drops_keeps_its_last_form(server):
    await upload(server, PIKE + '[[item]]\nname = "Old"')
    await arm_vex(server, "Pike")
    await upload(server, PIKE.replace("15", "20"))
    await upload(server, '[[item]]\nname = "New"')
    await server.restart()
    game = await Session(server.bot.services, await server.cached()).look()
    assert game.item((await server.hero("Vex")).weapon).weapon.reach == 20
    assert {"old", "pike", "new"} & game.catalogue.items.offered.keys() == {"new"}


async def test_a_spell_that_becomes_a_prayer_leaves_a_wizards_list(server):
    await upload(server, '[[spell]]\nname = "Hush"')
    options = {"name": "Mo", "class": "Wizard", "bloodline": "Elf"}
    await server.run(server.ann, "character create", **options)
    await server.run(server.ann, "prepare", spells="hush, sleep")
    await upload(server, '[[spell]]\nname = "Hush"\nmagic = "prayer"')
    assert (await server.hero("Mo")).castings == ["sleep"]


async def test_the_limit_on_packs_still_fits_one_message(server):
    for n in range(20):
        assert not (await upload(server, f'[[item]]\nname = "Gem {n}"', f"{n:40}.toml")).refused
    assert "holds 20 packs" in (await upload(server)).text
    assert len(labels(await server.run(server.referee, "referee pack"))) == 20


async def test_the_limit_on_entries_counts_all_packs_but_not_the_one_replaced(server, monkeypatch):
    monkeypatch.setattr(packs, "MOST_ENTRIES", 9)
    await upload(server)
    assert "would hold 10 entries" in (await upload(server, PIKE, "pikes.toml")).text
    assert "is replaced" in (await upload(server, EXAMPLE.replace("Wight", "Wraith"))).text


async def test_a_fight_goes_on_when_its_monster_and_weapon_change_and_then_are_removed(server):
    await upload(server, EXAMPLE + PIKE)
    await arm_vex(server, "Pike")
    for field in ("max hp", "hp"):
        await server.run(server.referee, "referee set", field=field, value="500", character="Vex")
    await server.run(server.referee, "fight start", monsters="barrow hound", surprise="monsters")
    breathless = "\n".join(line for line in EXAMPLE.splitlines() if not line.startswith("breath"))
    await upload(server, breathless + '\n[[item]]\nname = "Pike"')
    assert (
        "Barrow Hound's bite" in (await server.run(server.ann, "attack", faces=[1, 1])).public_text
    )
    listed = await server.run(server.referee, "referee pack")
    await server.tap(server.referee, "Remove Barrow Downs", listed)
    await server.restart()
    for _ in range(60):
        if (await server.campaign()).fights:
            assert not (await server.run(server.ann, "attack")).refused
    assert (await server.campaign()).fights == []


async def test_the_examples_event_is_played_and_its_content_can_be_forecast(server):
    await upload(server)
    await arm_vex(server, "epee")
    purse = (await server.hero("Vex")).purse
    reply = await server.run(server.referee, "settlement visit", event="night of lanterns")
    assert "Every sill" in reply.public_text
    assert (await server.hero("Vex")).purse == purse + 2000
    forecast = await server.run(server.referee, "fight forecast", monsters="wight, barrow hound")
    assert "trial fights, so each chance is good to" in forecast.text
