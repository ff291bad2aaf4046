import json

import pytest

from heartseeker.cli import main
from heartseeker.content.entries import blows_of
from heartseeker.content.packs.files import read_file
from heartseeker.refusal import Refusal

SHEET = """Monster,AC,Hit Dice,# Attacks,Dmg,Habitat
Marsh Ghoul,13,2,"2 claws, 1 bite",1d3/1d3/1d4,Fens
"Rat, Tomb",12,½,1 × bite,1d3,Crypts
"""
HABITAT = "These columns are kept only as notes: habitat."
TEXT = """Fen Beasts

Marsh Ghoul*
Armor Class: 13
Hit Dice: 2**
No. of Attacks: 2 claws, 1 bite
Damage: 1d3 claw, 1d4 bite

It waits under the duckweed. Attacks come at dusk, and do 1d4 damage.
Attack Bonus
+2

Rat, Tomb
Armor Class: 12
Hit Dice: 1/2 (1d4 hit points)
No. of Attacks: 1 bite
Damage: 1d3
"""
MARKDOWN = """# Fen Beasts

## Marsh Ghoul

It waits under the duckweed.

| Stat | Value |
|---|---|
| **Armour Class** | 6 [13] |
| **Hit Dice** | 2** |
| **Attacks** | 2 × claw (1d3), 1 × bite (1d4) |

- **Tomb Rat:** HD ½; AC 7[12];
  Atk bite (1d3); Move 12
"""
SAVED = {
    "csv": SHEET.encode(),
    "excel": f"Fen Beasts,,\n,,\n{SHEET},,,\n".replace("\n", "\r\n").encode("cp1252"),
    "tsv": SHEET.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
    "semicolons": SHEET.replace(",", ";").replace("; ", ", ").encode("utf-8-sig"),
    "table": SHEET.replace(",", "|").replace("| ", ", ").replace('"', "").encode(),
    "text": TEXT.encode(),
    "markdown": MARKDOWN.encode(),
}


def read(text, name="beasts.txt"):
    return read_file(text.encode(), name)


@pytest.mark.parametrize("way", SAVED)
def test_every_form_gives_the_same_monsters(way):
    found = read_file(SAVED[way], "beasts.txt")
    assert [
        (kind.name, kind.hd, kind.ac, [blow.damage for blow in blows_of(kind.attacks)])
        for kind in found.pack.monster
    ] == [("Marsh Ghoul", 2, 13, ["1d3", "1d3", "1d4"]), ("Tomb Rat", 1, 12, ["1d3"])]
    assert found.skipped == []
    assert found.remarks == ([] if way in ("text", "markdown") else [HABITAT])


def test_a_books_monsters_are_hidden_and_their_prose_is_for_referees():
    ghoul = read(TEXT).pack.monster[0]
    assert (ghoul.hidden, ghoul.text) == (True, "")
    assert "duckweed" in ghoul.secret
    assert read(SHEET).pack.monster[0].secret == "habitat Fens"


def test_each_row_that_is_not_read_is_named_and_the_rest_are_kept():
    rows = [
        "Imp,5,1,1,d4",
        "Elf,13,2-Jan,1,d4",
        ",13,1",
        "Marsh Ghoul,13,2,1,d4",
        "Eel,1,2,3,4,5,6",
    ]
    found = read(SHEET + "\n".join([*rows, "Marsh Ghoul,14,3,1,d4", "Mote,,1,1,d4"]))
    causes = ["count down", "become a date", "no name", "earlier entry", "under no heading"]
    assert [each.row for each in found.skipped] == [4, 5, 6, 7, 8]
    assert all(cause in each.reason for cause, each in zip(causes, found.skipped, strict=True))
    assert [kind.name for kind in found.pack.monster[2:]] == ["Marsh Ghoul (3 HD)", "Mote"]
    assert found.remarks == ["I found no AC for Mote, so I used the usual.", HABITAT]


def test_a_book_with_no_ac_above_10_counts_down():
    found = read("name,hd,ac,damage\nImp,1,7,d4\nEel,1,2,d4\nElf,1,5,d4\nMote,1,10,d4")
    assert [kind.ac for kind in found.pack.monster] == [12, 17, 14, 9]
    assert "count down" in found.remarks[0]


def test_a_spreadsheet_of_items():
    found = read(
        "Item;Cost;Type;AC;Range;Weight;Hidden;Secret\nBoar Spear;1.500 gp;weapon;;20;3\n"
        "Scale Coat;2,5;armor;14\nRing;5 sp;;;;;yes;Cursed\nOrb;dear\n"
    )
    spear, coat, ring = found.pack.item
    assert (spear.gp, spear.weapon.kind, spear.weapon.thrown) == (1500, "piercing", True)
    assert (coat.gp, coat.armour.kind, coat.armour.ac) == (2.5, "chain", 14)
    assert (ring.gp, ring.hidden, ring.secret) == (0.5, True, "Cursed")
    assert "price" in found.skipped[0].reason and "weight" in found.remarks[0]


def test_a_toml_monster_takes_its_saves_and_xp_from_hd_and_doubts_are_pointed_out():
    found = read('[[monster]]\nname = "Imp"\nhd = "4+1"\nac = 5\nattacks = [{ name = "bite" }]')
    (imp,) = found.pack.monster
    assert (imp.hp, imp.physical, imp.xp, imp.ac, imp.attacks[0].bonus) == ("4d8+1", 14, 75, 5, 0)
    assert "write 14" in found.remarks[0] and "no bonus" in found.remarks[1]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"PK\x03\x04", "as CSV"),
        (b"Dear diary", "no monsters"),
        (b"name,hd\n" + b"a,1\n" * 5001, "5,000"),
    ],
    ids=["workbook", "prose", "too many"],
)
def test_a_file_that_is_no_bestiary(content, reason):
    with pytest.raises(Refusal, match=reason):
        read_file(content, "beasts")


def test_check_pack_prints_each_blow_and_each_skipped_row_as_json(tmp_path, capsys):
    (file := tmp_path / "beasts.csv").write_text(f"{SHEET}Imp,12,lots", "utf-8")
    assert main(["check-pack", "--json", str(file)]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert [
        (each["name"], each["hd"], each["ac"], [blow["damage"] for blow in each["attacks"]])
        for each in printed["monsters"]
    ] == [("Marsh Ghoul", 2, 13, ["1d3", "1d3", "1d4"]), ("Tomb Rat", 1, 12, ["1d3"])]
    assert [(each["row"], each["name"]) for each in printed["skipped"]] == [(4, "Imp")]
