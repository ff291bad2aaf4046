"""What somebody meets who plays alone, with no referee to put things right."""

import pytest

from heartseeker.rules.characters.experience import share_xp
from heartseeker_cogs.ui.phrases import sentence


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


async def test_xp_for_one_character_names_them(server):
    await _create(server, "Warrior")
    outcome = await server.perform(server.starter, lambda game: share_xp(game, game.party, 40))
    assert [sentence(event) for event in outcome.entry.events] == ["**Ada** gains **40 xp**."]


async def test_no_vote_is_announced_when_the_last_character_retires(server):
    await _create(server, "Warrior")
    question = await server.run(server.starter, "character retire")
    told = (await server.tap(server.starter, "Retire", question)).public_text
    assert "retires" in told and "vote" not in told


async def test_two_companions_are_named_with_and(server):
    await _create(server, "Warrior")
    told = (await server.tap(server.starter, "Go to town")).public_text
    first, second = (await server.hero("Ada")).followers
    assert f"is joined by {first.name} and {second.name}, for no pay" in told
