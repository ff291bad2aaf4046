"""Where a fight is told, and what sets it going."""

import pytest

from tests.support.server import text_of


@pytest.fixture
async def party(server):
    for player, name in [(server.ann, "Aria"), (server.bob, "Bram")]:
        options = {"name": name, "class": "Warrior", "bloodline": "Human"}
        await server.run(player, "character create", **options)
        await server.run(server.referee, "referee set", character=name, field="max hp", value="500")
    await server.run(server.referee, "referee heal", target="party")
    return server


async def start(server, **options):
    options = {"monsters": "giant hd100", "surprise": "monsters"} | options
    return await server.run(server.referee, "fight start", **options)


async def round_of(server):
    return (await server.campaign()).fights[0].round


async def test_a_phase_closed_from_another_channel_is_told_at_the_table(party):
    await start(party)
    backstage = party.guild.create_text_channel("backstage")
    reply = await party.run(party.referee, "fight next", where=backstage)
    assert reply.private
    assert reply.posted == []
    assert "Round 2: the party's turn" in text_of(party.channel.last_message)
    assert [prompt.channel for prompt in (await party.campaign()).prompts] == [party.channel.id]


async def test_the_fight_follows_a_player_who_takes_their_turn_elsewhere(party):
    await start(party)
    elsewhere = party.guild.create_text_channel("elsewhere")
    await party.run(party.ann, "attack")
    reply = await party.run(party.bob, "attack", where=elsewhere)
    assert "Round 2: the party's turn" in reply.public_text


async def test_a_silent_table_loses_one_round_before_the_pause(party):
    await start(party)
    await party.wait(24 * 30)
    assert await round_of(party) == 2


async def test_bookkeeping_does_not_resume_an_absent_party_and_play_gives_it_one_round(party):
    for player in (party.ann, party.bob):
        await party.run(player, "away")
    await start(party)
    await party.run(party.referee, "referee note", text="The giant is stalling.")
    secret = {"field": "notes", "value": "Owes the guild", "character": "Aria"}
    assert (await party.run(party.referee, "referee set", **secret)).private
    await party.run(party.referee, "campaign settings", paused=True)
    assert await round_of(party) == 2
    await party.run(party.referee, "campaign settings", paused=False)
    assert await round_of(party) == 3
    await party.run(party.referee, "roll", dice="d6")
    assert await round_of(party) == 4
    await party.run(party.ann, "roll", dice="d6")
    assert await round_of(party) == 4, "she is back, so the fight waits for her"


@pytest.mark.parametrize("words", ["Move closer", "charge!", "move to the giant", "Charge giant"])
async def test_everyday_words_for_moving_need_no_ruling(party, words):
    await start(party, distance=100)
    await party.run(party.ann, "act", action=words)
    assert (await party.hero("Aria")).stance.position == 40


async def test_a_distant_enemy_can_be_approached_by_button(party):
    await start(party, monsters="ogre", distance=100)
    await party.tap(party.ann, "To Ogre (100 ft)", await party.tap(party.ann, "Move"))
    assert (await party.hero("Aria")).stance.position == 40


async def test_with_two_characters_a_second_attack_is_the_other_ones(party):
    options = {"name": "Cade", "class": "Thief", "bloodline": "Elf"}
    await party.run(party.ann, "character create", **options)
    await start(party)
    for _ in range(2):
        await party.run(party.ann, "attack")
    assert [(await party.hero(name)).stance.acted for name in ("Aria", "Cade")] == [True, True]


async def test_whoever_waits_outside_is_beyond_potions_and_the_fight(party):
    await party.run(party.referee, "referee set", character="Bram", field="Spirit", value="1")
    await party.run(party.referee, "referee give", character="Aria", item="Healing Potion")
    await party.run(party.referee, "referee damage", target="Bram", amount="5")
    await party.run(party.referee, "settlement visit", event="Market Day")
    await party.tap(party.bob, "Wait outside")
    assert (await party.run(party.ann, "gear use", item="Healing Potion", target="Bram")).refused
    await start(party)
    assert "waiting outside" in (await party.run(party.bob, "attack")).text
