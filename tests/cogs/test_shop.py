import pytest

from heartseeker.names import fold
from heartseeker.rules.state.campaign import Invention
from tests.support.markets import BLACK, GP, SKULL, arrive
from tests.support.server import labels
from tests.support.server_setup import add_hero, arrange, menu, pick


@pytest.fixture
async def town(server):
    await add_hero(server, server.ann, "Aldith")
    await add_hero(server, server.bob, "Brom", "wizard")
    return server


async def test_the_shop_is_private_and_speaks_to_this_character(town):
    shop = await town.run(town.bob, "shop")
    assert shop.private and not shop.posted
    assert "Brom has 100 gp" in shop.text
    assert "Cloth · 10 gp · armour class 11" in shop.text
    assert "Plate" in shop.text.partition("Not for your class: ")[2]


async def test_buying_and_selling_by_tapping_alone_across_a_restart(town):
    item = await pick(town, town.ann, await town.run(town.ann, "shop"), "Torch")
    await town.restart()
    shop = await town.tap(town.ann, "Buy 5 for 5 sp", item)
    assert shop.message.id == item.message.id
    assert "Aldith buys 5 × Torch for 5 sp" in shop.public_text
    assert "Aldith has 99 gp 5 sp" in shop.text
    item = await pick(
        town, town.ann, await town.tap(town.ann, "Go to selling", shop), "Torch", "Sell…"
    )
    assert "sells 2 × Torch" in (await town.tap(town.ann, "Sell 2 for 2 sp", item)).text
    hero = await town.hero("Aldith")
    assert (hero.purse, hero.gear) == (9970, {"torch": 3})


async def test_a_double_click_is_one_purchase(town):
    item = await pick(town, town.ann, await town.run(town.ann, "shop"), "Rope")
    button = item.message.message.components[0].children[0].custom_id
    shop = await town.tap(town.ann, "Buy 1 for 1 gp", item)
    # The second click was sent before the message changed, so it carries the old button.
    stored = town.env.backend.get_message(town.channel.id, shop.message.id)
    stored.components = [
        {"type": 1, "components": [{"type": 2, "style": 1, "label": "Buy", "custom_id": button}]}
    ]
    again = await town.tap(town.ann, "Buy", shop)
    assert "That tap did nothing" in again.text and not again.posted
    assert "Good for Aldith" in again.text
    assert (await town.hero("Aldith")).gear == {"rope": 1}


async def test_a_price_that_has_changed_is_not_paid_unseen(town):
    item = await pick(town, town.ann, await town.run(town.ann, "shop"), "Sword")
    await arrange(town, lambda game: arrive(game, "Prosperous City"))
    reply = await town.tap(town.ann, "Buy 1 for 7 gp", item)
    assert "That tap did nothing" in reply.text
    hints = {option.label: option.description for option in menu(reply, "Buy…").options}
    assert hints["Sword"].startswith("14 gp")
    assert (await town.hero("Aldith")).purse == 100 * GP


async def test_a_new_characters_kit_is_one_tap_for_their_player_only(server):
    options = {"name": "Aldith", "class": "Cleric", "bloodline": "Dwarf"}
    await server.run(server.ann, "character create", **options)
    assert (await server.tap(server.bob, "Buy the starting kit")).refused
    reply = await server.tap(server.ann, "Buy the starting kit")
    assert "Aldith is ready, with Mace in hand and armour class 17." in reply.public_text
    assert (await server.tap(server.ann, "Buy the starting kit")).refused
    assert "The outfitter" in (await server.tap(server.ann, "Shop", reply)).text


async def test_a_long_list_pages_with_what_cannot_be_afforded_last(town):
    await arrange(town, lambda game: arrive(game, "Smugglers' Lair"))
    shop = await town.run(town.ann, "shop")
    assert "a 1 in 6 chance to cost you 1 hp" in shop.text
    last = await town.tap(town.ann, "More", shop)
    assert "Keen Blade" in last.text.partition("More than you have: ")[2]
    item = await pick(town, town.ann, await town.tap(town.ann, "Back", last), "Rope")
    assert labels(item) == ["Buy 1 for 1 gp", "Back"]
    caught = await town.tap(town.ann, "Buy 1 for 1 gp", item, faces=[BLACK])
    assert "caught in the act" in caught.public_text
    assert "Rope · 5 sp · 1 carried" in caught.text


async def test_an_offer_can_be_taken_from_the_shop_once(town):
    await arrange(town, lambda game: arrive(game, "They Don't Know What They've Got"))
    item = await pick(town, town.ann, await town.run(town.ann, "shop"), "Plate")
    offer = await town.tap(town.ann, "Buy 1 for 60 gp", item, faces=[SKULL])
    assert "may buy Plate for 60 gp" in offer.text
    assert (await town.tap(town.bob, "Buy", offer.posted[0])).refused
    assert (
        "puts on Plate, and has armour class 16"
        in (await town.tap(town.ann, "Buy", offer)).public_text
    )
    assert (await town.tap(town.ann, "Buy", offer.posted[0])).refused
    assert (await town.hero("Aldith")).purse == 40 * GP


async def test_a_curse_is_lifted_in_the_shop_but_not_in_a_closed_one(town):
    await add_hero(town, town.cat, "Cade", conditions={"cursed": 0})
    await arrange(town, lambda game: arrive(game, "Outlawed"))
    closed = await town.run(town.cat, "shop")
    assert closed.refused and "no trade here" in closed.text
    await arrange(town, lambda game: arrive(game, "Market Day"))
    item = await pick(town, town.cat, await town.run(town.cat, "shop"), "Lift Curse")
    await town.tap(town.cat, "Buy 1 for 100 gp", item)
    cade = await town.hero("Cade")
    assert (cade.purse, cade.conditions) == (0, {})


async def test_the_referee_shops_for_anyone_and_players_for_nobody_else(town):
    assert (await town.run(town.bob, "shop", character="Aldith")).refused
    assert (await town.run(town.cat, "shop")).refused
    shop = await pick(town, town.referee, await town.run(town.referee, "shop"), "Brom", "Shop for…")
    item = await pick(town, town.referee, shop, "Staff")
    bought = await town.tap(town.referee, "Buy 1 for 2 gp", item)
    assert bought.public_text.count("acts for Brom") == 1


async def test_a_pack_full_of_awkward_names_fits_and_sells(town):
    def hoard(game):
        for number in range(1000):
            name = f"{number:03}:{'*' * 30}한글보물상자"
            game.campaign.stash.inventions[fold(name)] = Invention(name, 999_999_999)
            game.character("Aldith").gear[fold(name)] = 1000

    await arrange(town, hoard)
    shop = await town.tap(town.ann, "Go to selling", await town.run(town.ann, "shop"))
    assert "Page 1 of 42" in shop.text
    item = await pick(town, town.ann, shop, f"000:{'*' * 30}한글보물상자", "Sell…")
    sold = await town.tap(town.ann, "Sell 1 for 9,999,999 gp 9 sp 9 cp", item)
    assert "\\*" * 30 in sold.posted[0].embeds[0].description
    [sell_treasure] = [each for each in labels(sold.message) if "Sell treasure" in (each or "")]
    await town.tap(town.ann, sell_treasure, sold)
    assert len((await town.hero("Aldith")).gear) == 1000 - 30


async def test_each_gear_command_tells_the_table(town):
    await arrange(town, lambda game: arrive(game, "Market Day"))
    for command, options, told in [
        ("buy", {"item": "dagger", "quantity": 4}, "Aldith buys 4 × Dagger for 12 gp."),
        ("buy", {"item": "Axe · 7 gp · slashing"}, "Aldith now has 81 gp."),
        ("equip", {"item": "axe"}, "Aldith takes Axe in hand."),
        ("sell", {"item": "dag"}, "Aldith sells Dagger for 1 gp 5 sp."),
        ("drop", {"item": "5 sp"}, "Aldith drops 5 sp."),
        ("stash", {"item": "dagger", "quantity": 2, "money": "30"}, "2 × Dagger and 30 gp in"),
        ("take", {"money": "10 gold"}, "Aldith takes 10 gp from the stash."),
        ("give", {"to": "brom", "item": "dagger", "money": "2"}, "Dagger and 2 gp to Brom."),
    ]:
        assert told in (await town.run(town.ann, f"gear {command}", **options)).public_text
    assert (await town.tap(town.ann, "Equip Dagger")).refused
    assert "Brom takes Dagger in hand" in (await town.tap(town.bob, "Equip Dagger")).public_text
    await town.restart()
    aldith, stash = await town.hero("Aldith"), (await town.campaign()).stash
    assert (aldith.purse, aldith.gear) == (60 * GP, {"axe": 1})
    assert (stash.purse, stash.gear) == (20 * GP, {"dagger": 2})


async def test_an_unaffordable_purchase_is_refused_privately(town):
    reply = await town.run(town.ann, "gear buy", item="plate", quantity=2)
    assert reply.refused and not reply.posted
    assert "costs 120 gp, and Aldith has 100 gp" in reply.text


async def test_autocomplete_offers_what_is_possible_at_todays_price(town):
    await add_hero(town, town.cat, "Cade", "cleric", gear={"sword": 1, "mace": 2})
    await arrange(town, lambda game: arrive(game, "Hospitality"))
    await town.run(town.cat, "gear stash", item="mace", money="5")

    async def offered(command, typed=""):
        choices = await town.cat.autocomplete(town.channel, f"gear {command}", "item", typed)
        return [choice["name"] for choice in choices]

    assert await offered("buy", "pla") == ["Plate · 30 gp · armour class 16"]
    assert await offered("sell", "sw") == ["Sword · 3 gp 5 sp · 1 carried"]
    assert await offered("equip") == ["Mace · blunt"]
    assert await offered("drop") == ["Sword · 1 carried", "Mace · 1 carried"]
    assert await offered("take") == ["5 gp · all its money", "Mace · 1 stashed"]


async def test_the_stash_is_a_menu_while_it_is_in_reach_and_a_second_pick_takes_nothing(town):
    await town.run(town.referee, "referee give", character="stash", item="Torch", quantity=2)
    assert "Take one" not in str((await town.run(town.ann, "party")).message.message.components)
    await town.run(town.referee, "referee set", field="stash", value="open")
    party = await town.tap(town.ann, "See the stash")
    stored = town.env.backend.get_message(town.channel.id, party.message.id)
    first_menu = stored.components
    taken = await pick(town, town.ann, party, "Torch", "Take one from the stash")
    assert "Aldith takes Torch from the stash" in taken.public_text
    assert taken.message.id == party.message.id and "\n- Torch\n" in taken.text
    stored.components = first_menu  # as for a pick that was sent before the message changed
    assert (await pick(town, town.ann, party, "Torch", "Take one from the stash")).refused
    assert (await town.campaign()).stash.gear == {"torch": 1}


async def test_a_town_offers_the_stash_once_there_is_something_in_it(town):
    visit = {"type": "Imperial City", "event": "none"}
    await town.run(town.referee, "referee give", character="stash", item="Torch")
    arrival = await town.run(town.referee, "settlement visit", **visit)
    assert labels(arrival) == ["Shop", "Hirelings", "See the stash", "Done", "Referee"]
    party = await town.tap(town.ann, "See the stash")
    await pick(town, town.ann, party, "Torch", "Take one from the stash")
    assert "See the stash" not in labels(await town.run(town.bob, "status"))


def _bring_home_treasure(game, event):
    arrive(game, event)
    finds = [
        Invention("Gold tooth", 10 * GP),
        Invention("Silver chalice", 40 * GP),
        Invention("Sealed letter", 5 * GP, text="For the duke's eyes only."),
    ]
    game.campaign.stash.inventions |= {fold(each.name): each for each in finds}
    gear = {"gold tooth": 2, "silver chalice": 1, "sealed letter": 1, "healing potion": 1}
    game.character("Aldith").gear = gear


async def test_one_tap_sells_the_treasure_and_nothing_of_use(town):
    await arrange(town, lambda game: _bring_home_treasure(game, "Market Day"))
    shop = await town.run(town.ann, "shop")
    assert "Gold tooth ×2, Silver chalice" in shop.text
    sold = await town.tap(town.ann, "Sell treasure for 60 gp", shop)
    hero = await town.hero("Aldith")
    assert (hero.purse, hero.gear) == (160 * GP, {"sealed letter": 1, "healing potion": 1})
    assert sold.public_text.count("now has") == 1
    assert "Your treasure" not in sold.text


async def test_treasure_that_the_card_did_not_name_is_not_sold(town):
    await arrange(town, lambda game: _bring_home_treasure(game, "Market Day"))
    shop = await town.run(town.ann, "shop")
    await arrange(town, lambda game: game.character("Aldith").gear.update({"gold tooth": 3}))
    late = await town.tap(town.ann, "Sell treasure for 60 gp", shop)
    assert "That tap did nothing" in late.text
    assert (await town.hero("Aldith")).purse == 100 * GP


async def test_a_limit_of_one_deal_holds_for_treasure_too(town):
    await arrange(town, lambda game: _bring_home_treasure(game, "Limited Trading Hours"))
    assert "Your treasure" not in (await town.run(town.ann, "shop")).text
