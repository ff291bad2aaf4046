"""Each of these moments has a button that leads on."""

import pytest

from heartseeker.rules.characters.castings import full_list
from heartseeker.rules.state.creatures import SETBACKS
from tests.support.server import labels
from tests.support.server_setup import add_hero, arrange, pick


async def test_the_referee_breaks_a_tie_among_the_choices_that_led(server):
    await add_hero(server, server.ann, "Ada")
    await add_hero(server, server.bob, "Bo")
    await server.run(server.referee, "referee vote", question="Way?", choices="Left, Right, Back")
    await server.tap(server.ann, "Left")
    tie = await server.tap(server.bob, "Back")
    assert labels(tie)[:2] == ["Left", "Back"] and server.referee.mention in tie.message.content
    assert (await server.tap(server.ann, "Left", tie)).refused
    assert "breaks the tie: Back" in (await server.tap(server.referee, "Back", tie)).text
    assert not (await server.campaign()).prompts


async def test_every_one_of_six_castings_can_be_swapped_on_a_card_that_keeps_up(server):
    await add_hero(server, server.ann, "Ada", "wizard", level=9)
    card = await server.run(server.ann, "prepare")
    assert "6 castings" in card.text
    for spell in ["Sleep"] * 3 + ["Arcane Shot"] * 3:
        card = await pick(server, server.ann, card, "Unlock", f"Swap one {spell} for…")
    assert "Unlock ×6" in card.text and card.private
    game = await (await server.session()).look()
    assert full_list(game, await server.hero("Ada")) == ["unlock"] * 6


async def test_treasure_that_is_an_item_goes_to_whoever_has_most_room(server):
    await add_hero(server, server.ann, "Ada", gear={"torch": 9})
    await add_hero(server, server.bob, "Bo")
    await server.run(server.referee, "referee award", treasure="500", item="Ruby Idol")
    assert "ruby idol" in (await server.hero("Bo")).gear
    assert not (await server.campaign()).stash.gear


async def test_the_kit_shows_what_it_holds_and_is_still_offered_after_a_torch(server):
    options = {"name": "Ada", "class": "Warrior", "bloodline": "Elf"}
    made = await server.run(server.ann, "character create", **options)
    assert "Sword" in made.text.partition("The starting kit costs")[2]
    torch = await pick(server, server.ann, await server.run(server.ann, "shop"), "Torch")
    shop = await server.tap(server.ann, labels(torch)[0], torch)
    price = shop.text.partition("The starting kit costs ")[2].partition(" of ")[0]
    bought = await server.tap(server.ann, "Buy the starting kit", shop)
    assert f"starting kit for {price}:" in bought.text


async def test_surprise_me_makes_one_armed_character(server):
    await server.tap(server.ann, "Surprise me")
    assert (await server.tap(server.ann, "Surprise me")).refused
    [hero] = (await server.campaign()).characters.values()
    assert hero.owner == server.ann.id and hero.weapon and hero.armour


async def test_a_fight_with_somebody_who_has_bought_nothing_asks_first(server):
    options = {"name": "Ada", "class": "Warrior", "bloodline": "Elf"}
    await server.run(server.ann, "character create", **options)
    fight = {"monsters": "goblin", "surprise": "monsters"}
    warning = (await server.referee.slash(server.channel, "fight start", **fight)).response
    assert "bought nothing" in warning.embeds[0].description
    assert not (await server.campaign()).fights
    await server.tap(server.referee, "Buy their kits and start", warning)
    assert (await server.campaign()).fights and (await server.hero("Ada")).weapon == "sword"


async def test_a_potion_is_given_from_the_sheet_only_to_somebody_whom_it_helps(server):
    await add_hero(server, server.ann, "Ada", gear={"healing potion": 1})
    await add_hero(server, server.bob, "Bo")

    async def offer_it():
        gear = await server.tap(server.ann, "Gear", await server.run(server.ann, "character sheet"))
        return await pick(server, server.ann, gear, "Healing Potion", "Use…")

    assert "would do nothing" in (await offer_it()).text
    await server.run(server.referee, "referee damage", target="Bo", amount="500")
    await pick(server, server.ann, await offer_it(), "Bo", "On whom?")
    assert (await server.hero("Bo")).hp and "healing potion" not in (await server.hero("Ada")).gear


@pytest.mark.parametrize("state", [*SETBACKS, "charmed", "drained", "unconscious", "well", "away"])
async def test_everybodys_status_has_a_next_step_whose_button_works(server, state):
    await add_hero(server, server.ann, "Ada")

    def befall(game):
        [hero] = game.party
        if state == "unconscious":
            hero.hp = 0
        elif state == "away":
            game.world.away[hero.owner] = None
        elif state != "well":
            hero.conditions[state] = 0

    await arrange(server, befall)
    assert not (await server.run(server.ann, "character sheet")).refused
    for person in server.ann, server.bob, server.referee:
        status = await server.run(person, "status")
        step = labels(status)[0]
        assert "Next: " in status.text and step not in ("Recap", "More")
        reply = await server.tap(person, step, status)
        assert reply.result.modal or not reply.refused, (step, reply.text)
