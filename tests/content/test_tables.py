import pytest

from heartseeker.content.packs.reading import read_pack
from heartseeker.content.tables import read_table
from heartseeker.refusal import Refusal

D6 = [(1, 2, "d4 goblins"), (3, 3, "An ogre"), (4, 6, "2 rats")]


@pytest.mark.parametrize(
    "typed",
    [
        "1-2 d4 goblins\n3 An ogre\n4-6 2 rats",
        "1–2. d4 goblins\r\n\r\n3. An ogre\r\n4 – 6. 2 rats\r\n",
        "1-2: d4 goblins; 3: An ogre; 4-6: 2 rats;",
        "1-2 d4 goblins 3 An ogre 4-6 2 rats",
        "1-2 d4 goblins, 3 An ogre, 4-6 2 rats",
        "Wandering monsters\n1d6\tResult\n1-2\td4 goblins\n3\tAn ogre\n4-6\t2 rats",
        "| d6 | Who |\n|---|---|\n| 1-2 | d4 goblins |\n| 3 | An ogre |\n| 4-6 | 2 rats |",
        "1 to 2) d4\ngoblins\n3 - An ogre\n4-6 = 2 rats",
        "d6;Result\n1-2;d4 goblins\n3;An ogre\n4-6;2 rats",
        "d6,Result\n1-2,d4 goblins\n3,An ogre\n4-6,2 rats",
    ],
)
def test_a_table_is_read_however_it_was_printed(typed):
    assert read_table(typed) == ("d6", tuple(D6))


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("2-6 rain\n7 fog\n8-12 sun", "2d6"),
        ("3-9 low\n10-18 high", "3d6"),
        ("01-50 heads\n51-00 tails", "d100"),
        ("11-16 a\n21-46 b\n51-66 c", "d66"),
        ("11-16 a 21-46 b 51-66 c", "d66"),
        ("1-60 a\n61-66 b", "d066"),
        ("2d6 Reaction\n5 or less Attack\n6-8 Wait\n9+ Talk", "2d6"),
        ("d8\n1-4 Nothing\n5 or more Rats", "d8"),
        ("a rat; a bat; a cat", "d3"),
        ("a rat", "d1"),
        ("1,000 gp\n2,500 gp\n9,000 gp", "d3"),
    ],
)
def test_the_dice_follow_from_the_numbers(typed, dice):
    assert read_table(typed).dice == dice


def test_counts_of_monsters_are_not_row_numbers():
    assert [row.text for row in read_table("3 goblins; 2 orcs").rows] == ["3 goblins", "2 orcs"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("1-2 a\n4-6 b", "3 has no result"),
        ("1 a\n2 b\n4 c", "3 has no result"),
        ("1-3 a\n3-6 b", "3 has two results"),
        ("d4\n1-4 a\n5-6 b", "d4 cannot roll"),
        ("5-6 a\n7-9 b", "no dice roll 5 to 9"),
        ("1 a band of 2 orcs 2 a wolf", "where row 2 begins"),
        (" ; ", "empty"),
        ("x" * 20_001, "20,000"),
    ],
)
def test_a_faulty_table_is_refused_with_its_fault(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_table(typed)


def test_a_pack_holds_tables_as_text_or_as_a_list():
    pack = read_pack(
        b'[[table]]\nname = "Halls"\nrows = """\n1-2 d4 goblins\n3 An ogre\n4-6 2 rats\n"""\n'
        b'[[table]]\nname = "Caves"\nrows = ["1-2 d4 goblins", "3 An ogre", "4-6 2 rats"]'
    )
    assert [list(read_table(each.rows).rows) for each in pack.table] == [D6, D6]
    with pytest.raises(Refusal, match=r'table "Halls", rows: .* 3 has no result'):
        read_pack(b'[[table]]\nname = "Halls"\nrows = ["1-2 a", "4 b"]')
