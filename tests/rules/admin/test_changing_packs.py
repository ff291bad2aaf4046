"""What adding and removing a pack does to the sheets that are in play."""

from heartseeker.content.packs.reading import read_pack
from heartseeker.rules.admin import packs as pack_rules
from heartseeker.rules.admin.packs import MOST_PACKS, add_pack, in_use, mark_of, remove_pack
from heartseeker.rules.state.events import TABLE
from tests.support.fights import act, attack, begin, cast, refused
from tests.support.tabletop import REFEREE

PACKS = {
    digest: read_pack(text.encode())
    for digest, text in {
        "cheap lute": 'item = [{ name = "Lute", gp = 1 }, { name = "Drum", gp = 2 }]',
        "dear lute": 'item = [{ name = "Lute", gp = 9 }]',
        "sharp mace": 'item = [{ name = "Mace", gp = 5, weapon = { kind = "piercing" } }]',
        "hum": 'spell = [{ name = "Hum" }]',
        "free hum": 'spell = [{ name = "Hum", at_will = true }]',
    }.items()
}


def change(table, rule, *args):
    """The table plays on with the catalogue that the rule leaves."""
    game = table.game()
    rule(game, *args, PACKS)
    table.catalogue, table.events = game.catalogue, game.events


def test_the_newest_pack_wins_and_a_removed_one_lingers_only_for_the_sheets(table):
    hero = table.hero()
    refused(table, "referee", hero, add_pack, "Band", "cheap lute", PACKS)
    for name, digest, gp in [
        ("Band", "cheap lute", 1),
        ("Solo", "dear lute", 9),
        ("BAND", "cheap lute", 1),
    ]:
        change(table, add_pack, name, digest)
        assert table.game().item("lute").price == gp * 100
    refused(table, "nothing in it has changed", REFEREE, add_pack, "Band", "cheap lute", PACKS)
    assert [version.name for version in table.campaign.world.packs] == ["Solo", "BAND"]

    hero.gear["drum"] = 1
    band = mark_of(in_use(table.game())[-1])
    refused(table, "referee", hero, remove_pack, band, PACKS)
    change(table, remove_pack, band)
    assert not TABLE.sees(table.events)
    assert [table.game().item(key).price for key in ("lute", "drum")] == [900, 200]
    assert "drum" not in table.catalogue.items.offered
    refused(table, "removed or replaced", REFEREE, remove_pack, band, PACKS)


def test_only_what_a_class_can_no_longer_use_is_put_away(table):
    cleric, warrior = (
        table.hero(kind, weapon="mace", armour="chain") for kind in ("cleric", "warrior")
    )
    change(table, add_pack, "Spikes", "sharp mace")
    assert (cleric.weapon, cleric.armour, warrior.weapon) == ("", "chain", "mace")
    assert [(e.who, e.armour_class) for e in table.told("pack_unequipped")] == [(cleric.who, 14)]


def test_a_changed_spell_leaves_the_list_and_the_queue_and_the_rest_stay(table):
    change(table, add_pack, "Lullaby", "hum")
    spells = ["hum", "unlock"]
    wizard = table.hero("wizard", prepared=[*spells], castings=[*spells])
    warrior, _ = table.hero(weapon="axe"), table.hero("thief")
    begin(table)
    act(table, wizard, "pass"), act(table, warrior, "pass")
    cast(table, wizard, "hum"), attack(table, warrior, None, "axe", dice=[])
    change(table, add_pack, "Lullaby", "free hum")
    assert wizard.prepared == wizard.castings == ["unlock"]
    assert (wizard.stance.queued, warrior.stance.queued.thing) == (None, "axe")
    assert [event.pings for event in table.told("pack_unqueued")] == [(wizard.owner,)]


def test_a_pack_may_not_leave_settlements_with_no_exotic_goods_to_hand_out(table):
    exotic = [item.name for item in table.catalogue.items.all() if item.grade == "exotic"]
    text = "".join(f'[[item]]\nname = "{name}"\ngrade = "treasure"\n' for name in exotic)
    packs = {"plain": read_pack(text.encode())}
    refused(table, "at least one exotic item", REFEREE, add_pack, "Plain", "plain", packs)


def test_a_full_shelf_takes_a_new_version_but_no_new_pack(table):
    for number in range(MOST_PACKS):
        change(table, add_pack, f"Pack {number}", "cheap lute")
    refused(table, f"holds {MOST_PACKS} packs", REFEREE, add_pack, "More", "hum", PACKS)
    change(table, add_pack, "Pack 0", "dear lute")
    assert table.game().item("lute").price == 900


def test_a_replaced_pack_counts_toward_the_limit_until_nothing_uses_it(table, monkeypatch):
    monkeypatch.setattr(pack_rules, "MOST_ENTRIES", 2)
    hero = table.hero()
    change(table, add_pack, "Band", "cheap lute")
    hero.gear["drum"] = 1
    refused(table, "That counts 2 in old packs", REFEREE, add_pack, "Band", "hum", PACKS)
    del hero.gear["drum"]
    change(table, add_pack, "Band", "hum")
    assert [version.digest for version in table.campaign.world.packs] == ["hum"]
    assert "drum" not in table.catalogue.items.known
