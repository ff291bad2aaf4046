"""Stat lines, blocks and sheets laid out as books and their readers really lay them out."""

import pytest

from heartseeker.content.packs.files import read_file
from heartseeker.refusal import Refusal
from tests.content.test_stat_lines import one, turns

NARROW_COLUMN = """Eel
Mud Eel
6’ long. Lies still in the shallows, and
bites at whatever wades past
AC 6 [13], HD 4 (18hp), Att 2 × lash
(1d3), 1
× bite (1d8), THAC0 16 [+3], MV 90’
(30’), SV D12 W13
P14 B15 S16 (2), ML
12, AL Neutral, XP 75
▶ Mundane damage immunity: Can
only be harmed by magic.
"""
A_CELL_A_LINE = """Eel, Mud
Armour Class
6 [13]
Hit Dice
4 (18hp)
Attacks
2 × lash (1d3), 1 × bite (1d8)
Movement
90’ (30’)
XP
75
Age
1
2
3
Hit Dice
4
5
6
Attack Bonus
+2
+3
+4
"""
BLOCK_THEN_LINE = """Eel, Mud
Hit Dice: 4, 6, or 8
Armor Class: 6 [13]
Attacks: 2 lashes (1d3), 1 bite
(1d8)
Move: 9/18 (Swimming)
Challenge Level/XP: 4 HD (4/75), 6 HD (6/400), 8 HD (8/800)
It lies in the shallows.
Mud Eel: HD 4; AC 6[13]; Atk 2 lashes (1d3), 1 bite
(1d8); Move 9
"""
SHEETS = [
    "monsterName,hitDice,armorClass,numAttacks,damageDice,MV (ft),xpValue\n"
    'Mud Eel,4,13,"2 lashes, bite",1d3/1d3/1d8,30,75',
    "Creature,Lvl,A.C.,Atk 1,Dmg 1,Atk 2,Dmg 2,Speed,XP\nMud Eel,4,13,2 lashes,1d3,bite,1d8,30,75",
    "Name,H.D.,Armour Class (Asc),Att/Rd,Weapon,Dmg/Att,Move,XP\n"
    'Mud Eel,4,13,3,"2 lashes, bite",1d3/1d3/1d8,30,75',
]


@pytest.mark.parametrize("text", [NARROW_COLUMN, A_CELL_A_LINE, BLOCK_THEN_LINE, *SHEETS])
def test_every_layout_gives_the_one_monster(text):
    found = read_file(text.encode(), "eels.txt")
    (eel,) = found.pack.monster
    assert (eel.name, eel.hd, eel.ac, eel.move, eel.xp) == ("Mud Eel", 4, 13, 30, 75)
    assert turns(eel) == "lash 1d3, lash 1d3, bite 1d8"
    assert (found.skipped, found.remarks) == ([], [])


@pytest.mark.parametrize(
    ("typed", "attacks", "numbers"),
    [
        (
            "Sir Odo (Ftr8): HP 20; AC –1[20]; Atk +1 lance (2d4+2) or +1 longbow x2 (1d6+1)",
            "lance 2d4+2 | longbow 1d6+1, longbow 1d6+1",
            {"hd": 8, "ac": 20},
        ),
        ("Imps (6): HD 1; HP 5x2, 4, 3x3; AC 6[13]; Atk pin (1d4)", "pin 1d4", {"hp": "5"}),
        (
            "Wyrm (10 HD): HD 10; AC 2[17]; Atk bite or claw (2d8)",
            "bite 2d8 | claw 2d8",
            {"hd": 10},
        ),
        ("Imp: HD 1; Atk 1 by weapon, usually spear (1d8)", "spear 1d8", {}),
        ("Imp: HD 1; AC 6[13]; Move 6/18 (Flying)", "weapon d6", {"move": 60, "flies": True}),
        ("Imp **AC** 6 [13] **HD** 3** **Attacks** 1x hoof (1d8)", "hoof 1d8", {"xp": 70}),
        ("Imp AC 6 [13]; HD 1; #AT 1; D 2-8", "attack 2d4", {}),
        ("Imp Level 2 AC 12 HP 2d8 Att Fist (+1, 1d8)", "fist 1d8", {"hd": 2, "ac": 12}),
        ("Mire AC No hit roll required, HD 2", "weapon d6", {"name": "Mire", "ac": 0}),
        ("Imp HD 2, XP 50 ▶ Undead: Silent.", "weapon d6", {"undead": True}),
        ("Imp: HD 2; Special: magic or silver to hit", "weapon d6", {"only_magic_harms": True}),
        (
            "Knot AC 5 [14], HD 2 to 6, Att 2 to 6 × bite (1d8), THAC0 By HD (18 [+1] to 14 [+5]), "
            "XP 20/35/75",
            "bite 1d8, bite 1d8",
            {"hd": 2, "xp": 20},
        ),
    ],
)
def test_a_line_from_a_module(typed, attacks, numbers):
    kind = one(typed)
    assert (turns(kind), kind.model_dump(include=set(numbers))) == (attacks, numbers)


def test_a_thac0_already_counts_a_magic_weapon():
    assert one("Odo AC 4 [15], HD 3, Att 1 × sword +1 (1d8+1), THAC0 16 [+3]").attacks[0].bonus == 3


def test_a_price_is_in_the_coin_that_its_heading_names():
    club, mule = read_file(b"Item,Cost (sp)\nCudgel,30\nMule,30 gp", "goods.csv").pack.item
    assert (club.gp, mule.gp) == (3, 30)


def test_what_must_be_found_is_hidden_and_a_curse_is_secret_unless_the_file_says():
    toml = """
        monster = [
            { name = "Fen Queen", hd = 9, ac = 17, attacks = [{ name = "claw" }] },
            { name = "Fen Cow", hd = 1, ac = 10, attacks = [{ name = "horn" }], hidden = false },
        ]
        item = [
            { name = "Fen Ring", grade = "arcane", text = "Green. It is cursed. You drown." },
            { name = "Fen Salt", gp = 1, text = "Said to ward off a curse." },
        ]
    """
    pack = read_file(toml.encode(), "fen.toml").pack
    assert [each.hidden for each in pack.monster] == [True, False]
    assert [(each.hidden, each.text, each.secret) for each in pack.item] == [
        (True, "Green.", "It is cursed. You drown."),
        (False, "Said to ward off a curse.", ""),
    ]


@pytest.mark.parametrize(("content", "cause"), [(b" \n", "empty"), (b"Name,HD\n", "nothing under")])
def test_a_file_with_no_entries_says_why(content, cause):
    with pytest.raises(Refusal, match=cause):
        read_file(content, "eels.csv")
