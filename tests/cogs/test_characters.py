from io import BytesIO

import pytest
from PIL import Image

from heartseeker.rules.referee.awards import give
from heartseeker.store.campaigns import read_file
from tests.support.server import labels

ROLLS = [4, 4, 4, 5, 5, 5, 3, 3, 3, 6, 4, 1, 3, 4]


async def make(server, who, name, calling="wizard"):
    options = {"name": name, "class": calling, "bloodline": "elf"}
    await server.run(who, "character create", faces=ROLLS, **options)


@pytest.fixture(autouse=True)
async def darcy(server):
    await make(server, server.ann, "D'Arcy")


def picture(size, kind="JPEG", mode="RGB", **saving):
    file = BytesIO()
    Image.new(mode, size).save(file, kind, **saving)
    return file.getvalue()


async def test_a_sheet_shows_all_that_is_true_of_a_character(server):
    await server.run(server.referee, "referee condition", target="d", condition="cursed", rounds=2)
    await server.run(server.referee, "referee set", field="spirit", value="4", character="d")
    await server.run(server.referee, "referee give", character="d", item="plate", quantity=22)
    reply = await server.run(server.bob, "character sheet", character="d’arcy")
    assert reply.private
    for shown in [
        "4/4 hp · armour class 10 · cursed · corrupt",
        "Physical 12 · Mental 15 · Aura 9",
        "Spirit 4 · moves 20 ft",
        "0 xp of 2,000",
        "keeps the better on Mental saves",
        "Arcane Shot, 1 left",
        "Unarmed: d20 to hit, d4-1 damage",
        "speaks Common, Elvish, and 2 more to choose",
        "If their time runs out in a fight, they attack",
        "Cursed for 2 more rounds",
        "Carrying 23 of 22, of which coins 1\n110 gp, Plate ×22",
        "Overloaded: they move at half speed",
    ]:
        assert shown in reply.text
    gear = await server.tap(server.ann, "Gear", await server.run(server.ann, "character sheet"))
    assert "Plate ×22, not for this class" in gear.text


async def test_150_things_and_long_notes_page_with_nothing_lost(server):
    names = [f"Curious Relic of the Age {number:03}" for number in range(150)]
    await server.perform(
        server.referee,
        lambda game: [give(game, "d", name, value="5") for name in names],
    )
    await server.run(server.ann, "character edit", notes="*" * 3990 + " the end")
    reply, read = await server.run(server.ann, "character sheet"), ""
    for then in "Gear", "Sheet":
        read += reply.text
        while "Next page" in labels(reply):
            reply = await server.tap(server.ann, "Next page", reply)
            read += reply.text
        reply = await server.tap(server.ann, then, reply)
    assert all(name in read for name in names)
    assert (read.count("\\*"), "the end" in read) == (3990, True)


async def test_notes_reach_only_the_player_and_the_referee(server):
    reply = await server.run(server.ann, "character edit", notes="I am the spy")
    assert reply.private
    assert not reply.posted
    for who, sees in [(server.ann, True), (server.referee, True), (server.bob, False)]:
        assert ("spy" in (await server.run(who, "character sheet", character="d")).text) == sees


async def test_the_form_opens_filled_in_and_can_clear_a_part(server):
    await server.run(server.ann, "character edit", notes="old notes")
    form = await server.run(server.ann, "character edit")
    assert "old notes" in str(form.result.modal)
    reply = await server.submit(server.ann, form, name="Ys", languages="orc", notes="")
    assert "D'Arcy is now called Ys" in reply.public_text
    assert "speaks Common, Elvish, Orcish" in reply.public_text
    assert (await server.hero("Ys")).notes == ""


async def test_a_portrait_is_shrunk_turned_upright_stored_and_posted_once(server):
    sideways = Image.Exif()
    sideways.update({274: 6, 271: "Camera"})
    upload = ("me.jpg", picture((2000, 1000), exif=sideways))
    reply = await server.run(server.ann, "character edit", portrait=upload)
    [post] = reply.posted
    await server.restart()
    portrait, table = (await server.hero("D'Arcy")).portrait, await server.cached()
    assert portrait.url == post.attachments[0].url
    stored = Image.open(
        BytesIO(await read_file(server.bot.services.database, table.id, portrait.digest))
    )
    assert (stored.size, dict(stored.getexif())) == ((128, 256), {})
    sheet = await server.run(server.ann, "character sheet")
    assert sheet.message.embeds[0].thumbnail.url == portrait.url

    await server.run(server.ann, "character edit", remove_portrait=True)
    for expected in (portrait, None):
        await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
        assert (await server.hero("D'Arcy")).portrait == expected


BLANK_WEBP_OF_40_MEGAPIXELS = bytes.fromhex(
    "524946461a000000574542505650384c0e0000002fafd82b16888808000000000000"
)


async def test_a_bad_portrait_is_refused_and_changes_nothing(server):
    for content, cause in [
        (b"just words", "no image"),
        (b"", "no image"),
        (picture((600, 600), "PNG")[:200], "no image"),
        (bytes(8 * 2**20 + 1), "over 8 MB"),
        (picture((7000, 6000), "PNG", "1"), "40 megapixels"),
        (BLANK_WEBP_OF_40_MEGAPIXELS, "13 megapixels"),
    ]:
        reply = await server.run(
            server.ann, "character edit", name="Ys", portrait=("a.png", content)
        )
        assert reply.refused
        assert cause in reply.text
        assert not reply.posted
    assert (await server.hero("D'Arcy")).portrait is None


async def test_list_and_switch(server):
    await make(server, server.ann, "Bryn", "warrior")
    assert (await server.run(server.ann, "character switch", character="d")).private
    roster = await server.run(server.ann, "character list")
    assert "Elf Wizard · ann · your current character" in roster.text
    sheet = await server.choose(server.ann, str((await server.hero("Bryn")).id), roster)
    assert sheet.text.startswith("Bryn")


async def test_enough_xp_offers_a_button_that_works_once_and_only_for_its_owner(server):
    award = await server.run(server.referee, "referee award", xp="2000")
    assert (await server.tap(server.bob, "Level up D'Arcy", award)).refused
    reply = await server.tap(server.ann, "Level up D'Arcy", award, faces=[13, 15, 1, 3])
    assert "Physical rises to 13" in reply.text and "Physical: rolled 13" in reply.text
    assert "7/7 hp" in reply.text
    assert (await server.tap(server.ann, "Level up D'Arcy", award, faces=[])).refused
    assert "takes 4,000" in (await server.run(server.ann, "character level-up")).text


async def test_retiring_asks_first_and_can_be_undone(server):
    before = await server.hero("D'Arcy")
    assert (await server.run(server.bob, "character retire", character="d")).refused
    asking = await server.run(server.ann, "character retire")
    assert (await server.campaign()).characters
    assert "retires" in (await server.tap(server.ann, "Retire", asking)).public_text
    assert "no longer in the campaign" in (await server.tap(server.ann, "Retire", asking)).text
    assert "Nobody has made a character" in (await server.run(server.bob, "party")).text
    await server.tap(server.referee, "Undo", await server.run(server.referee, "referee undo"))
    assert await server.hero("D'Arcy") == before


async def test_the_party_at_a_glance(server):
    await server.run(server.referee, "referee time", days=2)
    await server.run(server.referee, "referee damage", target="party", amount="4")
    await server.run(server.referee, "referee give", character="stash", item="rope", money="7")
    text = (await server.run(server.bob, "party")).text
    for shown in [
        "Day 3",
        "0/4 hp · armour class 10 · unconscious\n-# 110 gp",
        "stash\n7 gp\n- Rope",
    ]:
        assert shown in text
