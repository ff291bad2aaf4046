"""What somebody meets who plays alone, with no referee to put things right."""

import pytest


@pytest.fixture
async def server(bare_server):
    starter = bare_server.starter = bare_server.join("dana", roles=[bare_server.managers])
    help_card = await bare_server.run(starter, "help")
    form = await bare_server.tap(starter, "Play with no referee", help_card)
    await bare_server.submit(starter, form, name="Alone")
    return bare_server


async def _create(server, hero_class):
    await server.run(
        server.starter, "character create", name="Ada", bloodline="Human", **{"class": hero_class}
    )


@pytest.mark.parametrize("aim", [{}, {"target": "the miller"}])
async def test_a_spell_with_nobody_to_hit_is_not_spent(server, aim):
    await _create(server, "Wizard")
    reply = await server.run(server.starter, "cast", spell="Sleep", **aim)
    assert reply.refused and "Sleep is not spent" in reply.text
    assert "sleep" in (await server.hero("Ada")).castings


async def test_a_new_cleric_is_told_when_prayers_begin(server):
    await _create(server, "Cleric")
    reply = await server.run(server.starter, "cast", spell="Mending Hands")
    assert reply.refused and "The first comes at level 2" in reply.text
