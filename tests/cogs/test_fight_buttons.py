"""Each turn that a button takes, and the way on from each setback."""

import pytest

from tests.support.server import labels, text_of
from tests.support.server_setup import add_hero, arrange, pick


@pytest.fixture
async def party(server):
    await add_hero(server, server.ann, "Ada", weapon="sword", gear={"sling": 1})
    gear = {"holy water": 1}
    await add_hero(server, server.bob, "Bo", "cleric", castings=["mending hands"], gear=gear)
    return server


async def start(server, monsters="ogre", **options):
    options = {"monsters": monsters, "surprise": "monsters", "manual": True} | options
    return await server.run(server.referee, "fight start", **options)


async def knock_out_ada(server, feet_away=0):
    def stand_apart(game):
        game.character("Ada").stance.position = feet_away

    await arrange(server, stand_apart)
    return await server.run(server.referee, "referee damage", target="Ada", amount="10")


async def follow(server, who, *path, faces=None):
    """Taps the newest such button, and then each of the others on the reply to the last."""
    reply = None
    for label in path:
        reply = await server.tap(who, label, reply, faces=faces if label == path[-1] else None)
    return reply


async def test_a_healer_out_of_reach_is_walked_to_the_friend_and_not_the_enemy(party):
    await start(party, distance=100)
    fall = await knock_out_ada(party, feet_away=-40)
    assert fall.posted[-1].content == f"{party.ann.mention} Ada falls unconscious until healed."
    too_far = await follow(party, party.bob, "Heal Ada", "Mending Hands")
    assert too_far.refused and "Ada is 40 feet away" in too_far.text
    await party.tap(party.bob, "Move toward Ada", too_far)
    assert (await party.hero("Bo")).stance.position == -35
    await party.run(party.referee, "fight next", skip=True)
    await follow(party, party.bob, "Heal Ada", "Mending Hands", faces=[4])
    assert (await party.hero("Ada")).hp == 4


async def test_move_offers_enemies_and_friends_with_their_distances(party):
    await start(party, "3 goblins", distance=100)
    await follow(party, party.ann, "Move", "To Goblin 1 (100 ft)")
    offered = await party.tap(party.bob, "Move")
    assert labels(offered) == ["To Goblin 1 (100 ft)", "To Ada (40 ft)", "Back away"]


@pytest.mark.parametrize(
    ("choice", "ending"),
    [("Flee, carrying Ada", "has got away"), ("Flee alone", "Nobody is left standing")],
)
async def test_fleeing_warns_of_the_fallen_who_can_be_carried(party, choice, ending):
    await start(party)
    await knock_out_ada(party)
    warning = await party.tap(party.bob, "Flee", faces=[])
    assert "Ada cannot run" in warning.text and not (await party.hero("Bo")).stance.acted
    await party.tap(party.bob, choice, warning)
    assert ending in (await party.run(party.referee, "fight next", skip=True)).public_text


async def test_typing_i_flee_needs_no_ruling_and_leaves_nobody_behind(party):
    await start(party)
    await knock_out_ada(party)
    assert "picks up Ada" in (await party.run(party.bob, "act", action="I flee!")).public_text
    end = await party.run(party.referee, "fight next", skip=True)
    assert end.posted[-1].content.startswith(f"{party.ann.mention} {party.bob.mention} The party")
    assert (await party.hero("Ada")).hp == 1


async def test_after_a_sling_shot_attack_goes_back_to_the_sword(party):
    await start(party, distance=30)
    assert "sling misses" in (await party.tap(party.ann, "Attack", faces=[2])).text
    await party.run(party.referee, "fight next", skip=True)
    await party.run(party.referee, "fight monster", monster="ogre", action="move")
    assert "sword misses" in (await party.tap(party.ann, "Attack", faces=[2])).text


async def test_averting_the_eyes_is_offered_before_a_basilisk_and_takes_no_turn(party):
    assert "do not meet its gaze" in (await start(party, "basilisk")).text
    await party.tap(party.ann, "Avert eyes")
    stance = (await party.hero("Ada")).stance
    assert stance.averting and not stance.acted


async def test_a_party_that_sees_a_basilisk_coming_looks_away_before_it_strikes(party):
    opening = await start(party, "basilisk", surprise="nobody", faces=[4] * 6 + [1, 9])
    assert "Ada looks away" in opening.text and (await party.hero("Bo")).stance.averting


async def test_an_item_says_what_it_does_and_asks_before_it_is_wasted(party):
    await start(party)
    items = await party.tap(party.bob, "Use")
    assert "Holy Water · 1 left" in items.text and "undead only" in items.text
    assert "within 20 ft" in items.text
    asked = await party.tap(party.bob, "Holy Water", items, faces=[])
    assert labels(asked) == ["Choose something else", "Use it anyway"]
    assert "holy water" in (await party.hero("Bo")).gear


async def test_the_referee_is_asked_before_playing_the_last_players_turn(party):
    await start(party)
    await party.run(party.bob, "act", action="pass")
    asked = await party.tap(party.referee, "Attack", faces=[])
    assert asked.private and labels(asked) == ["Ada"]
    assert "acts for Ada" in (await party.tap(party.referee, "Ada", asked, faces=[2])).public_text


async def test_the_referee_plays_a_monster_by_menu(party):
    fight_card = await start(party, "2 goblins", surprise="party")
    assert (await pick(party, party.ann, fight_card, "Goblin 2", "Play a monster yourself")).refused
    controls = await pick(party, party.referee, fight_card, "Goblin 2", "Play a monster yourself")
    blow = await pick(party, party.referee, controls, "Bo", "Attack…", faces=[2])
    assert "Goblin 2's blow misses Bo" in blow.public_text


async def test_captives_speak_roll_and_try_to_escape_once_a_day(party):
    await start(party)
    await party.run(party.referee, "referee damage", target="party", amount="10")
    sealed = await party.tap(party.referee, "Captured")
    assert party.ann.mention in sealed.posted[-1].content
    assert {"Try to escape", "Make a character", "Referee"} <= set(labels(sealed))
    assert not (await party.run(party.ann, "act", action="I rattle the bars")).refused
    assert not (await party.run(party.ann, "check", ability="Aura")).refused
    assert "no way out" in (await party.tap(party.ann, "Try to escape", faces=[20])).text
    assert (await party.tap(party.ann, "Try to escape", faces=[])).refused
    await party.tap(party.bob, "Try to escape", faces=[20])
    assert (await party.campaign()).world.day == 2
    await party.tap(party.ann, "Try to escape", faces=[1])
    assert (await party.hero("Ada")).can_act and (await party.hero("Bo")).can_act


@pytest.mark.parametrize(
    ("setback", "way_back"),
    [("dead", "Bring Ada back to life"), ("at sea", "Bring Ada home from the sea")],
)
async def test_a_lost_character_is_pinged_and_the_referee_has_the_way_back(
    party, setback, way_back
):
    told = await party.run(party.referee, "referee condition", target="Ada", condition=setback)
    assert party.ann.mention in told.posted[-1].content and "Make a character" in labels(told)
    assert "Make a character" in labels(await party.run(party.ann, "gear use", item="sling"))
    await follow(party, party.referee, "Referee", way_back)
    assert (await party.hero("Ada")).can_act


@pytest.mark.parametrize(
    "monsters",
    [
        "10 goblins",
        "4 goblins, 3 orcs, 3 skeletons",
        ", ".join(f"{a}orn hd1" for a in "BCDFGHJKLM"),
    ],
    ids=["alike", "mixed", "all different"],
)
async def test_four_against_ten_fits_a_phone(party, monsters):
    for name in ("Cade", "Dunstan"):
        await add_hero(party, party.cat, name, weapon="sword")

    def toughen(game):
        for hero in game.party:
            hero.hp = hero.max_hp = 60

    await arrange(party, toughen)
    posted = (await start(party, monsters, manual=False, distance=30)).posted
    for _ in range(3):
        posted += (await party.run(party.referee, "fight next")).posted
    await party.wait(18.01)
    seen = len(party.channel.history())
    await party.wait(6)
    posted += party.channel.history()[seen:]
    fight_cards = [each for message in posted for each in message.embeds if each.title]
    assert len(fight_cards) == 5
    assert max(1 + len(each.description.splitlines()) for each in fight_cards) <= 16
    lengths = [len(text_of(message)) - len(message.content) for message in posted]
    assert max(lengths) <= 900, max(map(text_of, posted), key=len)
