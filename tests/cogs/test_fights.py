"""Fights and magic as people meet them: commands, the fight card's buttons and menus."""

import asyncio
import re

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.fight import taps, turns
from heartseeker.rules.fight.field import current_fight
from tests.support.server import labels, mentions, text_of
from tests.support.server_setup import add_hero, arrange, menu, pick

CHOSEN_ENEMY = "Attack a chosen enemy"


@pytest.fixture
async def party(server):
    await add_hero(server, server.ann, "Aldith", weapon="sword", hp=50)
    spells = ["arcane shot", "sleep"]
    await add_hero(
        server,
        server.bob,
        "D'Arcy",
        "wizard",
        hp=40,
        max_hp=45,
        prepared=spells,
        castings=list(spells),
        gear={"healing potion": 1, "staff": 1},
    )
    return server


async def start(server, monsters="2 goblins", faces=(8, 8), **options):
    options = {"monsters": monsters, "surprise": "monsters"} | options
    return await server.run(server.referee, "fight start", faces=faces, **options)


async def under_more(server, who, label):
    return await server.tap(who, label, await server.tap(who, "More"))


async def monster_hp(server):
    return [monster.hp for monster in (await server.campaign()).fights[0].monsters]


async def offered(server, who, command, option, typed="", **others):
    choices = await who.autocomplete(server.channel, command, option, typed, **others)
    return [choice["name"] for choice in choices]


async def test_a_phase_is_one_message_each_and_one_more_for_the_monsters(party):
    fight_card = await start(party)
    assert labels(fight_card)[:6] == ["Attack", "Cast", "Move", "Flee", "Use", "More"]
    first = await party.run(party.ann, "attack", target="goblin 2", says="@everyone", faces=[14, 3])
    assert "Aldith's sword hits Goblin 2 for 3. Goblin 2 is hurt." in first.text
    assert "-# Rolled 14, needed 14 · damage 3" in first.text
    assert len(first.posted) == 1 and not first.posted[0].mention_everyone
    last = await party.run(party.bob, "act", action="pass", faces=[2, 2])
    own, monsters = last.posted
    assert "D'Arcy holds back" in text_of(own) and "Round 2" in text_of(monsters)
    assert mentions(monsters) == f"<@{party.ann.id}> <@{party.bob.id}>"


async def test_a_double_click_attacks_once_and_queues_nothing(party):
    fight_card = await start(party)
    await party.tap(party.ann, "Attack", fight_card, faces=[2])
    assert (await party.tap(party.ann, "Attack", fight_card, faces=[])).refused
    assert not (await party.hero("Aldith")).stance.queued
    assert "no character in this fight" in (await party.tap(party.cat, "Attack", fight_card)).text


async def test_an_old_button_works_after_a_restart_or_else_offers_the_current_step(party):
    fight_card = await start(party)
    await party.restart(down_for_hours=24 * 7)
    await party.tap(party.ann, "Attack", fight_card, faces=[2])
    await party.tap(party.bob, "Attack", faces=[2, 2, 2])
    again = ((await party.campaign()).fights[0].id, (await party.hero("D'Arcy")).id, 1, 0, "")
    await party.run(party.ann, "act", action="pass")
    newest = await party.run(party.ann, "attack", faces=[])
    await party.run(party.referee, "fight next", skip=True, faces=[2, 2, 2])
    late = await party.tap(party.bob, "Attack", newest, faces=[])
    assert late.refused and "That turn is over" in late.text and "Round 3" in late.text
    assert not (await party.tap(party.bob, "Attack", late, faces=[2, 2, 2])).private
    await party.run(party.referee, "fight end")
    with pytest.raises(Refusal, match="fight is over"):
        await party.perform(party.bob, taps.attack_again, *again)


async def test_two_players_hit_the_same_goblin_in_the_same_instant(party):
    await start(party, faces=[1, 8])
    # The simulator sends one interaction at a time, so these two come in below the cogs.
    blows = [
        party.perform(who, lambda game: turns.attack(game, "goblin 1"))
        for who in (party.ann, party.bob)
    ]
    with party.dice.showing([20, 4]):
        results = await asyncio.gather(*blows, return_exceptions=True)
    assert [isinstance(result, Refusal) for result in results] == [False, True]
    heroes = (await party.campaign()).characters.values()
    assert sorted(hero.stance.acted for hero in heroes) == [False, True]
    await party.run(party.referee, "fight end")
    assert [hero.xp for hero in (await party.campaign()).characters.values()] == [5, 5]


async def test_the_menu_attacks_a_chosen_enemy_but_not_a_dead_one(party):
    fight_card = await start(party)
    chooser = menu(fight_card, CHOSEN_ENEMY)
    blow = await pick(party, party.ann, fight_card, "Goblin 2", CHOSEN_ENEMY, faces=[20, 8])
    assert "Goblin 2 is slain" in blow.text
    # The fight card has dropped the goblin, so a choice already on its way comes in below the cogs.
    phase = (await party.campaign()).prompts[0].id
    goblin = int(chooser.options[1].value)
    with pytest.raises(Refusal, match="out of the fight already"):
        await party.perform(
            party.bob,
            lambda game: taps.tapped(game, phase, 0, "attack", target_id=goblin),
        )
    assert not (await party.hero("D'Arcy")).stance.acted


async def test_same_again_queues_once_and_then_attacks_the_same_enemy(party):
    await start(party)
    blow = await party.run(party.ann, "attack", target="goblin 2", faces=[2])
    assert "not yours" in (await party.tap(party.bob, "Same again", blow, faces=[])).text
    assert "attack Goblin 2" in (await party.tap(party.ann, "Same again", blow, faces=[])).text
    assert (await party.tap(party.ann, "Same again", blow, faces=[])).refused
    await party.run(party.bob, "act", action="pass", faces=[2, 2, 20, 3])
    assert await monster_hp(party) == [8, 5]


async def test_same_again_on_ones_turn_attacks_once(party):
    await start(party)
    await party.run(party.bob, "act", action="pass")
    blow = await party.run(party.ann, "attack", weapon="unarmed", faces=[2, 2, 2])
    assert "fist misses" in (await party.tap(party.ann, "Same again", blow, faces=[2])).text
    assert (await party.tap(party.ann, "Same again", blow, faces=[])).refused


async def test_cast_leads_through_a_spell_and_a_target(party):
    await start(party)
    assert "has no magic" in (await party.tap(party.ann, "Cast")).text
    spells = await party.tap(party.bob, "Cast")
    assert spells.private and labels(spells) == ["Arcane Shot", "Sleep", "Light", "Trick"]
    targets = await party.tap(party.bob, "Arcane Shot", spells)
    chooser = menu(targets, "Choose a target")
    twin = await party.tap(party.bob, "Arcane Shot", await party.tap(party.bob, "Cast"))
    assert labels(await party.choose(party.bob, chooser.options[1].value, targets, faces=[2])) == []
    assert (await party.choose(party.bob, chooser.options[1].value, twin, faces=[])).refused
    assert await monster_hp(party) == [8, 5]
    assert (await party.hero("D'Arcy")).castings == ["sleep"]


@pytest.mark.parametrize(
    ("verb", "what", "faces", "said"),
    [("Cast", "Sleep", [1, 20], "falls asleep"), ("Use", "Healing Potion", [3], "43/45 hp")],
)
async def test_with_no_target_to_choose_one_tap_is_enough(party, verb, what, faces, said):
    await start(party)
    assert "nothing to use" in (await party.tap(party.ann, "Use")).text
    things, twin = [await party.tap(party.bob, verb) for _ in range(2)]
    assert said in (await party.tap(party.bob, what, things, faces=faces)).public_text
    assert (await party.tap(party.bob, what, twin, faces=[])).refused


async def test_a_referee_plays_solo_with_two_characters(server):
    referee = server.referee
    for name in ("Aldith", "Brom"):
        await add_hero(server, referee, name, weapon="sword")
    fight_card = await start(server, faces=[1, 1])
    phase, aldith = (await server.campaign()).prompts[0].id, await server.hero("Aldith")
    blow = await pick(server, referee, fight_card, "Goblin 2", CHOSEN_ENEMY, faces=[20, 1])
    assert "Goblin 2 is slain" in blow.text and "Brom is next" in blow.text
    with pytest.raises(Refusal, match="Aldith's turn is taken"):  # a second tap, on its way
        await server.perform(referee, taps.tapped, phase, aldith.id, "attack")
    last = await server.tap(referee, "Attack", faces=[20, 1])
    assert "Each gains 10 xp" in last.public_text and "acts for" not in last.public_text


async def test_the_referee_acts_for_a_player_and_the_table_is_told(party):
    await start(party)
    reply = await party.run(party.referee, "attack", character="d’arcy", faces=[2])
    assert "acts for D'Arcy" in reply.text


async def test_a_described_action_is_ruled_on_by_the_referee_alone(party):
    await start(party)
    asked = await party.run(party.ann, "act", action="I tip the **cauldron")
    assert labels(asked)[:3] == ["Works", "Fails", "Give the turn back"]
    assert len((await party.run(party.bob, "act", action="pass", faces=[])).posted) == 1
    assert (await party.tap(party.ann, "Works", asked, faces=[])).refused
    ruled = await party.tap(party.referee, "Works", asked, faces=[])
    assert "Aldith's action works" in ruled.text and "Round 2" not in ruled.public_text
    form = await party.tap(party.referee, "Add a condition", ruled)
    effect = await party.submit(party.referee, form, [], target="goblin 1", effect="asleep")
    assert "Round 2" in (await party.tap(party.referee, "Go on", effect, faces=[2])).public_text


async def test_monsters_run_by_hand(party):
    fight_card = await start(party, surprise="party", manual=True)
    assert (await party.tap(party.ann, "Let them play", fight_card, faces=[])).refused
    blow = await party.run(party.referee, "fight monster", monster="goblin 2", faces=[2])
    assert (
        "Round 1: the party's"
        in (await party.tap(party.referee, "Let them play", blow, faces=[2])).text
    )
    assert (await party.tap(party.referee, "Let them play", blow, faces=[])).refused


async def test_only_the_referee_runs_a_fight_or_sees_a_monsters_hp(party):
    assert (await party.run(party.ann, "fight start", monsters="orc", faces=[])).refused
    fight_card = await start(party, faces=[7, 7])
    before = dict((await party.cached()).saved)
    for command, options in [
        ("add", {"monsters": "orc"}),
        ("remove", {"creature": "goblin 1"}),
        ("monster", {"monster": "goblin 1", "action": "yield"}),
        ("next", {}),
        ("end", {}),
    ]:
        reply = await party.run(party.ann, f"fight {command}", faces=[], **options)
        assert reply.refused and "referee" in reply.text
    assert (await party.cached()).saved == before
    assert "7/7" not in fight_card.text + (await under_more(party, party.ann, "Details")).text
    assert "7/7" in (await under_more(party, party.referee, "Details")).text


async def test_a_latecomers_refused_action_leaves_them_outside(party):
    await start(party, distance=50)
    await add_hero(party, party.cat, "Cade", "thief")
    assert (await party.run(party.cat, "attack", faces=[])).refused
    assert (await party.hero("Cade")).stance is None
    assert "Cade joins" in (await party.run(party.cat, "act", action="move")).text


async def test_prepare_by_menu_and_by_list(party):
    await party.run(party.referee, "referee set", character="darcy", field="level", value="3")
    menus = await party.run(party.bob, "prepare")
    chosen = await pick(party, party.bob, menus, "Unlock", "Swap one Arcane Shot for…")
    assert "prepares Arcane Shot, Sleep, Unlock" in chosen.public_text
    assert "Sleep ×3" in (await party.run(party.bob, "prepare", spells="sleep")).text
    await start(party)
    assert (await pick(party, party.bob, chosen, "Unlock", "Swap one Sleep for…")).refused


async def test_orders_by_menu(party):
    card = await party.run(party.ann, "orders")
    assert card.private and "If their time runs out" in card.text
    await pick(party, party.ann, card, "Hold", "Change the orders")
    for _ in range(2):
        await party.tap(party.ann, "Act at once each turn", card)
    assert "Aldith holds back" in (await start(party)).public_text


async def test_checks_saves_and_magic_outside_a_fight(party):
    check = await party.run(party.ann, "check", ability="Physical", task="lift", faces=[10])
    assert "fails the Physical check (lift).\n-# Rolled 10, needed under 10" in check.text
    save = await party.run(party.bob, "save", ability="Mental", faces=[15, 9])
    assert "9 (the lower of 15 and 9), needed under 10 · Wizard's advantage" in save.text
    assert "45/45" in (await party.run(party.bob, "gear use", item="potion", faces=[8])).text
    assert (
        "Light: the well"
        in (await party.run(party.bob, "cast", spell="light", target="the well")).text
    )


async def test_autocomplete_offers_what_is_legal(party):
    ann, bob, referee = party.ann, party.bob, party.referee
    assert await offered(party, ann, "attack", "target") == []
    assert await offered(party, bob, "prepare", "spells", "sleep, 2 ar") == ["sleep, 2 Arcane Shot"]
    assert "2 orcs, 3 Ogre · HD 4" in await offered(
        party, referee, "fight start", "monsters", "2 orcs, 3 og"
    )
    await start(party, "3 goblins", [8, 8, 8])
    await party.run(referee, "referee damage", target="goblin 1", amount="8")
    await party.run(referee, "referee damage", target="goblin 3", amount="4")
    goblins = ["Goblin 2 · unhurt", "Goblin 3 · badly hurt"]
    assert await offered(party, ann, "attack", "target") == goblins
    assert await offered(party, ann, "attack", "weapon") == ["Sword", "Unarmed"]
    assert await offered(party, ann, "attack", "character") == ["Aldith · 50/50 hp"]
    assert (await offered(party, ann, "act", "action", "fl"))[1].startswith("flee")
    assert await offered(party, ann, "cast", "spell") == []
    assert await offered(party, bob, "cast", "spell", "sl") == ["Sleep · 1 left"]
    assert await offered(party, bob, "cast", "target", spell="arcane") == goblins[::-1]
    assert await offered(party, bob, "gear use", "item") == ["Healing Potion · 1 left"]
    assert (await offered(party, bob, "gear use", "target", item="potion"))[
        0
    ] == "D'Arcy · 40/45 hp"
    assert await offered(party, referee, "fight monster", "monster") == goblins
    for command, option in [("start", "monsters"), ("monster", "monster"), ("remove", "creature")]:
        assert await offered(party, ann, f"fight {command}", option) == []


async def test_a_table_that_vanishes_for_a_month_returns_to_a_paused_fight(party):
    await start(party, "troll", [8] * 6)
    await party.wait(24 * 30)
    history = party.channel.history()
    assert "The fight is paused" in text_of(history[-1])
    assert f"<@{party.referee.id}>" in history[-1].content
    assert (await party.campaign()).fights[0].round == 2
    await party.run(party.ann, "act", action="pass")
    await party.wait(25)
    assert (await party.campaign()).fights[0].round == 3


async def test_the_fight_goes_on_while_a_player_is_away_and_never_pings_them(party):
    await party.run(party.ann, "away")
    replies = [await start(party, "troll", [8] * 6 + [2])]
    for _ in range(3):
        replies.append(await party.run(party.bob, "act", action="pass", faces=[2, 2, 2]))
    assert all("Aldith follows standing orders" in reply.public_text for reply in replies)
    assert {mentions(reply.posted[-1]) for reply in replies} == {f"<@{party.bob.id}>"}


async def test_undo_takes_back_the_blow_that_ended_a_phase_and_all_that_followed(party):
    await start(party)
    await party.run(party.bob, "act", action="pass")
    await party.run(party.ann, "attack", faces=[20, 3, 20, 6, 20, 6])
    preview = await party.run(party.referee, "referee undo")
    undone = await party.tap(party.referee, "Undo", preview, faces=[])
    assert await monster_hp(party) == [8, 8] and (await party.hero("Aldith")).hp == 50
    assert "Round 1: the party's" in undone.public_text
    assert (await party.tap(party.bob, "Attack", faces=[])).refused
    assert "Round 2" in (await party.tap(party.ann, "Attack", faces=[2, 2, 2])).public_text


async def test_a_phase_of_200_creatures_fits_discord_and_drops_nothing(party):
    name = "Exceedingly_long_named_horror_of_the_pit"
    await start(party, f"198 {name} hd1", None)
    await party.run(party.ann, "act", action="pass")

    def toughen(game):
        assert len(current_fight(game).monsters) == 198
        for hero in game.party:
            hero.hp = hero.max_hp = 5000

    await arrange(party, toughen)
    message = (await party.run(party.bob, "act", action="pass")).posted[-1]
    assert "Round 2: the party's" in text_of(message)
    assert sum(map(len, message.embeds)) <= 6000

    async def whole(page):
        pages = [text_of(getattr(page, "message", page))]
        while "Next page" in labels(page):
            page = await party.tap(party.ann, "Next page", page)
            pages.append(page.text)
        return "\n".join(pages)

    rolls = re.findall(r"Rolled (.*), needed", await whole(message))
    assert sum(len(each.split(",")) for each in rolls) == 198
    assert (await whole(await under_more(party, party.ann, "Details"))).count("unhurt") == 198


async def test_a_private_choice_gives_way_once_it_is_made(party):
    await start(party)
    spells = await party.tap(party.bob, "Cast")
    done = await party.tap(party.bob, "Sleep", spells, faces=[1, 20])
    assert done.message.id == spells.message.id and labels(done) == []
    assert "D'Arcy's turn is taken" in done.text and "casts Sleep" in done.public_text
