"""Corners of the rules that are easy to get wrong, through the commands and buttons."""

import pytest

from tests.support.exports import bring_in, export_of
from tests.support.markets import GP
from tests.support.server import labels, text_of
from tests.support.server_setup import add_hero, arrange


@pytest.fixture
async def party(server):
    await add_hero(server, server.ann, "Ada", hp=200, max_hp=200, weapon="sling")
    await add_hero(server, server.bob, "Bran", "wizard", hp=200, max_hp=200)
    return server


async def referee(server, command, /, **options):
    reply = await server.run(server.referee, command, **options)
    assert not reply.refused, reply.text
    return reply


async def start_fight(server, monsters="giant hd100", **options):
    options = {"surprise": "monsters"} | options
    return await referee(server, "fight start", monsters=monsters, **options)


async def fight(server):
    return (await server.campaign()).fights[0]


async def visit(server, event, **options):
    return await referee(server, "settlement visit", event=event, **options)


async def test_a_level_gained_at_0_hp_wakes_nobody(party):
    await referee(party, "referee set", character="Ada", field="xp", value="2000")
    await start_fight(party)
    await referee(party, "referee damage", target="Ada", amount="200")
    await party.run(party.ann, "character level-up")
    ada = await party.hero("Ada")
    assert (ada.level, ada.hp) == (2, 0)


async def test_the_last_players_second_tap_spends_no_turn(party):
    await start_fight(party, distance=5)
    card = party.channel.last_message
    attack = next(label for label in labels(card) if label and label.startswith("Attack"))
    await party.tap(party.bob, attack, card)
    await party.tap(party.ann, attack, card)
    again = await party.tap(party.ann, attack, card)
    assert again.private and not again.posted
    assert (await fight(party)).round == 2 and not (await party.hero("Ada")).stance.acted


async def test_after_an_undo_the_deadline_runs_and_the_fight_goes_on(party):
    await start_fight(party, distance=5)
    await party.run(party.ann, "attack")
    await party.run(party.bob, "attack")
    await party.tap(party.referee, "Undo", await referee(party, "referee undo"))
    assert (await fight(party)).round == 1
    await party.wait(25)
    assert (await fight(party)).round == 2
    assert "paused" not in text_of(party.channel.last_message).lower()


async def test_an_attack_may_step_back(party):
    await start_fight(party, distance=10)
    before, giant = (await party.hero("Ada")).stance.position, (await fight(party)).monsters[0]
    assert not (await party.run(party.ann, "attack", step_back=True)).refused
    after = (await party.hero("Ada")).stance.position
    assert abs(after - giant.stance.position) > abs(before - giant.stance.position)


@pytest.mark.parametrize("target", ["giant", "the miller"])
async def test_a_spell_for_a_creature_takes_any_creature(server, target):
    spell = ["mending hands"]
    await add_hero(server, server.ann, "Ada", "cleric", level=2, prepared=spell, castings=spell[:])
    await start_fight(server, distance=5)
    await referee(server, "referee damage", target="giant", amount="20")
    reply = await server.run(server.ann, "cast", spell=spell[0], target=target)
    assert not reply.refused, reply.text
    assert not (await server.hero("Ada")).castings


async def test_a_crossbowman_runs_out_of_bolts_on_a_1(party):
    await start_fight(party, "crossbowman", distance=30, manual=True)
    await referee(party, "fight next", skip=True)
    shot = await referee(party, "fight monster", monster="crossbowman", action="attack", faces=[1])
    assert "its last shot" in shot.public_text


async def test_a_visit_passes_a_night_and_spells_are_chosen_in_the_morning(party):
    await referee(party, "referee time", rounds=60)
    too_late = await party.run(party.bob, "prepare", spells="sleep")
    assert too_late.refused and "morning" in too_late.text
    before = (await party.campaign()).world.minutes
    await visit(party, "none", type="Border Town")
    assert (await party.campaign()).world.minutes > before + 8 * 60
    reply = await party.run(party.bob, "prepare", spells="sleep")
    assert not reply.refused, reply.text


async def test_only_what_was_bought_in_the_visit_is_capped(party):
    await referee(party, "referee give", character="Ada", item="Lantern")
    await visit(party, "Hero's Welcome")
    await party.run(party.bob, "gear buy", item="Lantern", faces=[1])
    paid = 100 * GP - (await party.hero("Bran")).purse
    for player in (party.ann, party.bob):
        await party.run(player, "gear sell", item="Lantern")
    purses = [(await party.hero(name)).purse for name in ("Ada", "Bran")]
    assert paid and purses == [100 * GP + 2 * paid, 100 * GP]


@pytest.mark.parametrize("is_won", [False, True])
async def test_the_ships_pay_only_for_a_win(party, is_won):
    await visit(party, "Ships from Araby")
    await referee(party, "settlement leave")
    if is_won:
        for skeleton in (await fight(party)).monsters:
            await party.run(party.referee, "referee damage", target=skeleton.name, amount="50")
    else:
        await referee(party, "fight end")
    told = "\n".join(map(text_of, party.channel.history()))
    campaign = await party.campaign()
    assert bool(campaign.stash.gear or campaign.prompts) == is_won, told


async def test_the_guilds_discount_is_on_each_item(party):
    await referee(party, "referee condition", target="Ada", condition="guild member")
    await visit(party, "none", type="Border Town")
    paid = []
    for _ in range(2):
        before = (await party.hero("Ada")).purse
        bought = await party.run(party.ann, "gear buy", item="Lantern")
        paid.append(before - (await party.hero("Ada")).purse)
        assert "guild" in bought.text.lower()
    assert 5 * GP <= paid[0] == paid[1] < 10 * GP


async def test_royal_favour_pays_on_leaving_and_ends_with_the_next_quest(party):
    await visit(party, "Royal Favour")
    assert (await party.hero("Ada")).purse == 100 * GP
    await referee(party, "settlement leave")
    ada = await party.hero("Ada")
    assert ada.purse == 350 * GP and "royal favour" in ada.conditions
    for action in ("add", "done"):
        await referee(party, "referee quest", action=action, title="Find the bell")
    assert "royal favour" not in (await party.hero("Ada")).conditions


async def test_the_kidnapped_cannot_reach_the_stash(party):
    await arrange(party, lambda game: game.campaign.stash.gear.update(lantern=1))
    for name in ("Ada", "Bran"):
        await referee(party, "referee set", character=name, field="Spirit", value="2")
    await visit(party, "Kidnapped")
    assert (await party.run(party.ann, "gear take", item="Lantern")).refused
    assert not (await party.hero("Ada")).purse


async def test_in_a_famine_no_curse_is_lifted_and_days_heal_nobody(party):
    await referee(party, "referee damage", target="Ada", amount="50")
    await referee(party, "referee condition", target="Ada", condition="cursed")
    await referee(party, "referee give", character="Ada", item="Rations", quantity=5)
    await visit(party, "Famine")
    assert (await party.run(party.ann, "gear buy", item="Lift a curse")).refused
    await referee(party, "referee time", days=3)
    ada = await party.hero("Ada")
    assert ada.hp == 150 and "cursed" in ada.conditions


async def test_going_to_town_closes_an_open_scene(party):
    await referee(party, "referee scene", text="A fork in the road.")
    await visit(party, "none", type="Border Town")
    assert [prompt.body.kind for prompt in (await party.campaign()).prompts] == ["trading"]


async def test_a_bare_away_marks_somebody_who_came_back_long_ago(party):
    await party.run(party.ann, "away", until="1 day")
    for _ in range(2):
        await party.wait(48)
        await party.run(party.ann, "say", text="Onward.")
    await party.run(party.ann, "away")
    assert (await party.campaign()).world.away == {party.ann.id: None}


async def test_one_may_wait_outside_when_a_places_alignment_changes(party):
    for name, spirit in [("Ada", "2"), ("Bran", "9")]:
        await referee(party, "referee set", character=name, field="Spirit", value=spirit)
    await visit(party, "Plea for Help")
    for label in ("Go in", "Accept", "Wait outside"):
        for player in (party.ann, party.bob):
            if label in labels(party.channel.last_message):
                await party.tap(player, label)
    campaign = await party.campaign()
    assert campaign.visits[0].alignment == "good", text_of(party.channel.last_message)
    assert campaign.visits[0].outside == [(await party.hero("Ada")).id]


async def test_fear_gives_hp_only_to_the_hurt(party):
    await referee(party, "referee damage", target="Ada", amount="50")
    await visit(party, "Resident Evil")
    await party.wait(49)
    told = "\n".join(map(text_of, party.channel.history()))
    [fear] = [line for line in told.splitlines() if "fear" in line.lower()]
    assert "Ada" in fear and "Bran" not in fear


async def test_forgetting_a_player_leaves_a_longer_name_and_others_words(party):
    await add_hero(party, party.cat, "Ada Hill")
    await party.run(party.cat, "say", text="Ada and I climb Ada Hill.")
    await party.run(party.ann, "say", text="Xyzzy.")
    question = await party.run(party.ann, "forget-me")
    await party.tap(party.ann, labels(question)[0], question)
    left = str(await export_of(party))
    assert "Ada and I climb Ada Hill." in left and "Somebody Hill" not in left
    assert "Xyzzy" not in left


async def test_a_post_of_too_many_rolls_is_handed_back_and_the_largest_imports(party):
    rolls = f"[[50#{'+'.join(['2d6'] * 20)}]]"
    assert (await party.run(party.ann, "say", text=rolls * 10)).refused
    assert not (await party.run(party.ann, "say", text=rolls)).refused
    assert not (await bring_in(party, await export_of(party))).refused
