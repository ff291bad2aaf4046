import pytest

from tests.support.raw_database import stored_bytes


@pytest.fixture(autouse=True)
async def bryn(server):
    options = {"name": "Bryn", "class": "warrior", "bloodline": "dwarf"}
    await server.run(server.ann, "character create", faces=[6] * 14, **options)


async def test_hiring_and_ranks_work_by_buttons_and_by_commands(server):
    await server.tap(server.ann, "Hire a porter", await server.run(server.ann, "hire"))
    await server.run(server.ann, "hire", job="man-at-arms", name="Osk")
    await server.tap(server.ann, "Osk to the back", await server.run(server.ann, "rank"))
    await server.restart()
    hirelings = (await server.hero("Bryn")).followers
    assert [(h.job, h.rank) for h in hirelings] == [("porter", None), ("man-at-arms", "back")]
    assert "no longer follows" in (await server.run(server.ann, "dismiss", hireling="osk")).text


async def test_a_secret_table_posts_nothing_and_an_open_one_only_its_result(server):
    options = {"name": "Halls", "rows": "1-2 rats 3-4 a dragon"}
    reply = await server.run(server.referee, "referee table", faces=[3], secret=True, **options)
    assert "a dragon" in reply.text
    assert not reply.public_text
    await server.restart()
    reply = await server.run(server.referee, "referee table", faces=[1], name="halls")
    assert "rats" in reply.public_text
    assert "dragon" not in reply.public_text
    assert (await server.run(server.ann, "referee table", name="halls")).refused


async def test_hirelings_share_one_line_of_the_fight_card(server):
    for name in ("Osk", "Pim"):
        await server.run(server.ann, "hire", job="porter", name=name)
    fight = await server.run(server.referee, "fight start", monsters="orc", surprise="monsters")
    [line] = [line for line in fight.public_text.splitlines() if "Osk" in line]
    assert line.startswith("Hirelings: Osk") and "Pim" in line


async def test_an_employers_name_stays_text_above_their_hirelings(server):
    await server.run(server.ann, "hire", job="porter")
    await server.run(server.ann, "character edit", name="||Spy||")
    [card] = (await server.run(server.ann, "hire")).message.embeds
    assert card.fields[-1].name == r"With \|\|Spy\|\|"


async def test_a_forgotten_referee_leaves_no_description_table_or_condition(server):
    referee = server.referee
    gift = {"item": "Idol", "description": "Zanzibar", "character": "Bryn"}
    await server.run(referee, "referee give", **gift)
    await server.run(referee, "referee table", name="Halls", rows="1-2 Timbuktu; 3-4 Samarkand")
    await server.run(referee, "adventure clock", wandering="Halls")
    await server.run(referee, "adventure clock", wandering="1 Xanadu; 2 rats")
    await server.run(referee, "referee condition", target="Bryn", condition="Bamboozled, -2 AC")
    await server.run(referee, "referee condition", target="Bryn", condition="Flummoxed")
    await server.run(referee, "referee condition", target="Bryn", condition="Flummoxed", end=True)
    words = [b"Zanzibar", b"Timbuktu", b"Samarkand", b"Bamboozled", b"Flummoxed", b"Xanadu"]
    assert all(word in stored_bytes(server.settings.database) for word in words)
    await server.tap(referee, "Forget me", await server.run(referee, "forget-me"))
    assert [word for word in words if word in stored_bytes(server.settings.database)] == []
    bryn = await server.hero("Bryn")
    assert "idol" in bryn.gear and [mark.ac for mark in bryn.marks] == [-2]
