import pytest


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
