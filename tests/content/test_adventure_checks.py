import pytest

from heartseeker.content.adventures import Dungeon
from heartseeker.content.catalogue import standard
from heartseeker.content.dungeons.checks import require_playable
from heartseeker.content.packs.reading import read_pack
from heartseeker.refusal import Refusal

SOUND = """
[[adventure]]
name = "The Mill"
goal = { aim = "Stop the wheel", room = "Loft" }
[[adventure.room]]
name = "Yard"
exits = ["outside", "Cellar"]
[[adventure.room]]
name = "Cellar"
monsters = "d4 goblins"
exits = { to = "Loft" }
[[adventure.room]]
name = "Loft"
"""
LOFT = 'name = "Loft"\n'
STEEL = '{ to = "Loft", door = "locked", look = "steel", keys = "Iron key" }'


def changed(*changes):
    text = SOUND
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text.encode()


def added_to(room, lines):
    return f'name = "{room}"\n', f'name = "{room}"\n{lines}\n'


FAULTS = {
    'room "Cellar", exits 1: there is no room called “lof”; did you mean “loft”?': (
        'to = "Loft"',
        'to = "Lof"',
    ),
    'room "Cellar", exits 1: it leads back to this same room': ('to = "Loft"', 'to = "Cellar"'),
    'room "Loft": it cannot be reached': ('exits = { to = "Loft" }', ""),
    'room "Loft": it cannot be reached from the first room; check its exits, bars': (
        *('exits = { to = "Loft" }', ""),
        *added_to("Loft", 'exits = { to = "Cellar", door = "barred" }'),
    ),
    "check its exits, bars and keys": (
        *('{ to = "Loft" }', STEEL),
        *added_to("Loft", 'loot = { keys = "Iron key" }'),
    ),
    'room "Cellar", monsters: There is no monster called “gobblins”': ("goblins", "gobblins"),
    "goal: every way to it takes a secret door": ('to = "Loft"', 'to = "Loft", door = "secret"'),
    "goal: every way to it takes a secret door, a search": (
        *('{ to = "Loft" }', STEEL),
        *added_to("Yard", 'loot = { keys = "Iron key", hidden = true }'),
    ),
    "goal: it needs a room, or else a win step": (', room = "Loft"', ""),
    "goal, room: there is no room called “attic”": ('room = "Loft"', 'room = "Attic"'),
    'room "Yard", arrival 1: these steps go round in a loop: “Yard” to “Loft” to “Yard”': (
        *added_to("Yard", 'arrival = { step = "move", to = "Loft" }'),
        *added_to("Loft", 'arrival = { step = "move", to = "Yard" }'),
    ),
    'room "Loft": a party that is moved here has no way back': (
        'exits = { to = "Loft" }',
        'arrival = { step = "move", to = "Loft" }',
    ),
    'features "Lever", choices 1: it needs “crank”, but nothing here gives that': added_to(
        "Loft", 'features = { name = "Lever", choices = { label = "Pull", needs = "Crank" } }'
    ),
    'features "Lever", choices 1, check: expected': added_to(
        "Loft", 'features = { name = "Lever", choices = { label = "Pull", check = "Luck" } }'
    ),
    "arrival 1: no exit joins that room to “loft”": added_to(
        "Yard", 'arrival = { step = "unlock", to = "Loft" }'
    ),
    "loot 1, items: there is no item called “tiara”": added_to("Loft", 'loot = {items = "Tiara"}'),
    'room "Loft": an earlier room is called that': (LOFT, f"{LOFT}[[adventure.room]]\n{LOFT}"),
    'room "Loft", at: give every room a position, or give none': added_to("Loft", "at = [0, 0]"),
    'room "Loft", at: it touches “Cellar”': (
        *added_to("Yard", "at = [0, 0]"),
        *added_to("Cellar", "at = [4, 0]"),
        *added_to("Loft", "at = [7, 0]"),
    ),
    "room: expected at most 500 in the list": (LOFT, LOFT + f"[[adventure.room]]\n{LOFT}" * 498),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_with_its_place(fault):
    with pytest.raises(Refusal) as refusal:
        read_pack(changed(*FAULTS[fault]))
    assert fault in str(refusal.value)
    assert 'adventure "The Mill", ' in str(refusal.value)


@pytest.mark.parametrize(
    "changes",
    [
        ('{ to = "Loft" }', STEEL, *added_to("Yard", 'loot = { keys = "iron KEY" }')),
        (
            *('to = "Loft"', 'to = "Loft", door = "secret"'),
            *added_to("Yard", 'arrival = { step = "unlock", room = "Cellar", to = "Loft" }'),
        ),
        ('to = "Loft"', "to = 7", *added_to("Loft", "id = 7")),
        ("d4 goblins", "2 millers hd2"),
    ],
)
def test_a_sound_adventure_passes(changes):
    assert len(read_pack(changed(*changes)).adventure[0].room) == 3


def test_a_module_may_be_typed_in_its_own_words():
    clean = changed(
        'to = "Loft"', 'to = "Loft", direction = "north"', *added_to("Loft", "loot = 5")
    )
    typed = clean.replace(b".room]]", b".Rooms]]").replace(b"exits = {", b"Exit = {")
    typed = typed.replace(b'"north"', b'"NW"').replace(b"loot", b"treasure")
    assert read_pack(typed) == read_pack(clean)


def test_a_wandering_table_may_hold_a_sign_with_no_monsters():
    pack = read_pack(changed("goal =", 'wandering = [{ text = "A chain rattles." }]\ngoal ='))
    assert pack.adventure[0].wandering[0].who == ()
    assert Dungeon.model_validate_json(pack.adventure[0].model_dump_json()) == pack.adventure[0]


def test_a_packs_own_monster_counts_though_it_has_a_fault():
    with pytest.raises(Refusal) as refusal:
        read_pack(changed("goblins", "millers") + b'[[monster]]\nname = "Miller"\n')
    assert "adventure" not in str(refusal.value)


def test_an_adventure_from_elsewhere_is_checked_against_the_campaigns_content():
    dungeon = Dungeon(name="Pit", room=[{"name": "Floor", "monsters": "2 millers"}])
    with pytest.raises(Refusal, match='adventure "Pit", room "Floor", monsters: There is no'):
        require_playable(dungeon, standard())
