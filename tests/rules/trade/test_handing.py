import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.inventory import MOST_DIFFERENT_THINGS
from heartseeker.rules.state.activities import Fight
from heartseeker.rules.state.creatures import Stance
from heartseeker.rules.trade.equipping import equip
from heartseeker.rules.trade.handing import Goods, drop, give, stash, take
from tests.support.markets import GP, arrive
from tests.support.tabletop import REFEREE


@pytest.fixture
def ann(table):
    gear = {"torch": 3, "bow": 1, "plate": 1, "dagger": 1, "ring of warding": 1}
    held = {"weapon": "sword", "armour": "chain", "shield": "shield"}
    return table.hero("warrior", "Ann", purse=50 * GP, gear=gear, **held)


@pytest.fixture
def bob(table):
    return table.hero("wizard", "Bob")


@pytest.fixture
def fighting(table, ann):
    """Ann's game, with her turn still to take."""
    table.campaign.fights = [
        Fight(id=99, channel=table.channel, characters=[*table.campaign.characters])
    ]
    ann.stance = Stance()
    return table.game(ann)


def test_equipping_tells_the_new_armour_class(table, ann):
    table.do(ann, equip, "PLATE")
    assert (ann.armour, table.told("worn")[0].armour_class) == ("plate", 16 + 1 + 1)


def test_a_two_handed_weapon_idles_the_shield(table, ann):
    table.do(ann, equip, "bow")
    assert (ann.weapon, table.told("shield_idle")[0].armour_class) == ("bow", 14 + 1)
    table.do(ann, equip, "dagger")
    assert [event.fact for event in table.events] == ["wielded"]


@pytest.mark.parametrize(
    ("item", "cause"),
    [("torch", "not a weapon"), ("ring", "just by being carried"), ("axe", "has no Axe")],
)
def test_only_arms_and_armour_that_are_carried_are_equipped(table, ann, item, cause):
    with pytest.raises(Refusal, match=cause):
        table.do(ann, equip, item)


def test_a_wizard_may_carry_a_shield_but_not_use_it(table, ann, bob):
    table.do(ann, give, "bob", Goods("shield"))
    assert (ann.shield, bob.gear) == ("", {"shield": 1})
    with pytest.raises(Refusal, match="wizard cannot use Shield"):
        table.do(bob, equip, "shield")


@pytest.mark.parametrize(
    ("rule", "what"), [(equip, "plate"), (drop, Goods("chain")), (drop, Goods("shield"))]
)
def test_armour_cannot_change_in_a_fight(fighting, rule, what):
    with pytest.raises(Refusal, match="cannot be changed in a fight"):
        rule(fighting, what)


def test_a_load_can_be_shed_in_a_fight(fighting, ann):
    drop(fighting, Goods("plate", money="all"))
    assert ("plate" in ann.gear, ann.purse) == (False, 0)


def test_an_archer_cannot_shoot_and_then_swap_back_behind_a_shield(fighting, ann):
    equip(fighting, "bow")
    ann.stance.acted = True
    with pytest.raises(Refusal, match="on your own turn"):
        equip(fighting, "sword")


@pytest.mark.parametrize(("rule", "what"), [(equip, "dagger"), (drop, Goods("dagger"))])
def test_a_thrown_dagger_is_out_of_hand(fighting, ann, rule, what):
    ann.stance.spent["dagger"] = 1
    with pytest.raises(Refusal, match="until the fight ends"):
        rule(fighting, what)


def test_nothing_changes_hands_for_free_in_a_fight(table, fighting, bob):
    fighting.campaign.stash.opened = True
    with pytest.raises(Refusal, match="takes a turn"):
        give(fighting, "bob", Goods("torch"))
    with pytest.raises(Refusal, match="takes a turn"):
        give(table.game(bob), "ann", Goods("torch"))
    with pytest.raises(Refusal, match="in a fight"):
        stash(fighting, Goods("torch"))


@pytest.mark.parametrize(
    ("goods", "torches", "copper", "told"),
    [
        (Goods("Torch", 2), 2, 0, "2 × Torch"),
        (Goods("torch", 1, "1 cp"), 1, 1, "Torch and 1 cp"),
        (Goods(money="3 gp 5 sp"), 0, 350, "3 gp 5 sp"),
        (Goods("20 gold"), 0, 2000, "20 gp"),
        (Goods("torch", 3, " ALL "), 3, 5000, "3 × Torch and 50 gp"),
    ],
)
def test_giving_moves_things_and_money(table, ann, bob, goods, torches, copper, told):
    table.do(ann, give, "Bob", goods)
    assert [(event.fact, str(event.goods)) for event in table.events] == [("handed_over", told)]
    assert (bob.gear.get("torch", 0), bob.purse) == (torches, copper)
    assert (ann.gear.get("torch", 0), ann.purse) == (3 - torches, 5000 - copper)


@pytest.mark.parametrize(
    ("to", "goods", "cause"),
    [
        ("Ann", Goods("torch"), "themself"),
        ("Zed", Goods("torch"), "no character called"),
        (" ", Goods("torch"), "no character called"),
        ("Bob", Goods(" "), "Name an item"),
        ("Bob", Goods("torch", 4), "only 3 × Torch"),
        ("Bob", Goods("torch", -1), "at least 1"),
        ("Bob", Goods("torch", 1, "51"), "Ann has 50 gp"),
        ("Bob", Goods("20", 1, "5"), "no item"),
        ("Bob", Goods(money="0"), "from 1 cp"),
        ("Bob", Goods(money="-5"), "cannot read"),
        ("Bob", Goods("1 gp", 20), "type the whole amount"),
    ],
)
def test_a_bad_gift_names_its_cause_and_moves_nothing(table, ann, bob, to, goods, cause):
    with pytest.raises(Refusal, match=cause):
        table.do(ann, give, to, goods)
    assert (bob.gear, bob.purse, ann.gear["torch"], ann.purse) == ({}, 0, 3, 5000)


@pytest.mark.parametrize("state", ["at sea", "captured", "dead", "waiting outside"])
def test_the_absent_neither_give_nor_get(table, ann, bob, state):
    bob.purse = 100
    if state == "waiting outside":
        arrive(table.game(), "Market Day", inside=[ann])
    else:
        bob.conditions[state] = 0
    table.campaign.stash.opened = True
    coin = Goods(money="1")
    for by, rule, *named in [(ann, give, "Bob"), (bob, give, "Ann"), (bob, drop), (bob, stash)]:
        with pytest.raises(Refusal, match=f"Bob is {state}"):
            table.do(by, rule, *named, coin)


def test_a_full_pack_takes_no_new_kind_of_thing(table, ann, bob):
    bob.gear = {f"thing {number}": 1 for number in range(MOST_DIFFERENT_THINGS)}
    with pytest.raises(Refusal, match="1,000 different things"):
        table.do(ann, give, "Bob", Goods("torch", 1, "5"))
    assert (ann.gear["torch"], ann.purse, bob.purse) == (3, 5000, 0)


def test_parting_with_worn_armour_takes_it_off(table, ann):
    table.do(ann, drop, Goods("chain"))
    assert (ann.armour, table.told("slot_emptied")[0].armour_class) == ("", 10 + 1 + 1)


def test_the_stash_is_reached_in_a_settlement_even_with_no_trade(table, ann, bob):
    arrive(table.game(), "Outlawed")
    table.do(ann, stash, Goods("torch", 3, "20"))
    table.do(bob, take, Goods("torch", 1, "5"))
    stored = table.campaign.stash
    assert (stored.gear, stored.purse) == ({"torch": 2}, 1500)
    assert (bob.gear, bob.purse, ann.purse) == ({"torch": 1}, 500, 3000)
    table.visit.open = False
    with pytest.raises(Refusal, match="out of reach"):
        table.do(bob, take, Goods("torch"))


def test_elsewhere_the_stash_waits_for_the_referee(table, ann):
    with pytest.raises(Refusal, match="out of reach"):
        table.do(ann, stash, Goods("torch"))
    table.campaign.stash.opened = True
    table.do(ann, stash, Goods("torch"))
    with pytest.raises(Refusal, match="The stash has only 1 × Torch"):
        table.do(ann, take, Goods("torch", 2))


def test_the_weapon_in_hand_or_a_spare_shield_may_be_dropped_in_a_fight(fighting, ann):
    ann.gear["shield"] = 2
    drop(fighting, Goods("sword")), drop(fighting, Goods("shield"))
    assert (ann.weapon, ann.shield) == ("", "shield")
    sword, emptied, shield = fighting.events
    assert (str(sword.goods), emptied.slot, str(shield.goods)) == ("Sword", "weapon", "Shield")


def test_no_weapon_is_changed_in_the_monsters_phase_or_while_helpless(fighting, ann):
    fighting.campaign.fights[0].phase = "monsters"
    with pytest.raises(Refusal, match="on your own turn"):
        equip(fighting, "bow")
    ann.stance = None
    equip(fighting, "plate")
    ann.hp = 0
    with pytest.raises(Refusal, match="unconscious"):
        equip(fighting, "bow")


@pytest.mark.parametrize("from_stash", [False, True])
def test_whoever_gets_something_is_told_if_it_is_better_or_too_heavy(table, ann, bob, from_stash):
    bob.gear["rope"] = 20
    table.campaign.stash.opened, table.campaign.stash.gear = True, {"dagger": 1}
    table.do(*((bob, take) if from_stash else (ann, give, "Bob")), Goods("dagger"))
    assert table.told("worth_equipping") and table.told("load_too_heavy")[0].load == 21


def test_only_the_referee_reaches_a_settlements_stash_for_one_who_is_not_in_it(table, ann):
    arrive(table.game(), "Market Day")
    latecomer = table.hero(name="Late", gear={"rope": 1}, outfit={})
    with pytest.raises(Refusal, match="out of reach"):
        table.do(latecomer, stash, Goods("rope"))
    table.do(REFEREE, stash, Goods("rope"), "Late")
    assert table.campaign.stash.gear == {"rope": 1}
