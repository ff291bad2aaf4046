import json
from random import Random

import pytest

from heartseeker.cli import main
from heartseeker.content.catalogue import standard
from heartseeker.content.dungeons.one_page import read_one_page
from heartseeker.dice.rolling import Dice
from heartseeker.refusal import Refusal
from tests.support.one_page import NOTES, door, one_page, rect


def read(content, level=1):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return read_one_page(content, standard(), Dice(Random(1)), level, 4)


def room_at(dungeon, square):
    return next(room for room in dungeon.room if room.at == square)


def test_the_title_story_map_and_notes_are_kept():
    page = one_page()
    dungeon = read(page)
    assert (dungeon.name, dungeon.text) == (page["title"], page["story"])
    assert [room.at for room in dungeon.room if room.round] == [(13, -1)]
    assert dungeon.room[0].water == ((2, 0),)
    assert all(note in dungeon.model_dump_json() for note in NOTES.values())
    assert dungeon.goal.aim == "Find Ullo, the legendary spoon"
    lair = dungeon.room[int(dungeon.goal.room)]
    assert lair.at == (13, -1)
    assert lair.monsters.who[0].startswith("Giant Goose HD")


def test_a_bare_corridor_becomes_an_exit_and_a_note_becomes_a_lock_with_its_key():
    dungeon = read(one_page())
    hall = next(way for way in dungeon.room[0].exits if way.to == room_at(dungeon, (9, -1)).id)
    assert (hall.door, hall.at, hall.direction) == ("door", (4, 0), "east")
    assert hall.path == tuple((x, 0) for x in range(4, 9))
    [gate] = [way for way in room_at(dungeon, (9, -1)).exits if way.look == "double"]
    assert (gate.door, gate.keys) == ("locked", room_at(dungeon, (1, 3)).loot[0].keys)


def test_only_a_secret_door_that_hides_the_goal_is_given_away():
    page = one_page()
    page["doors"][1]["type"] = 6
    doors = [way.door for room in read(page).room for way in room.exits]
    assert doors.count("secret") == 1


@pytest.mark.parametrize(
    "change",
    [
        {"title": "", "story": "", "notes": None, "water": None},
        {"title": "Long " * 30, "story": "Lately a d6 and an hd has made its home here."},
        {"story": "It is overrun with voles, which do not care.", "later_key": 1},
        {"story": "Lately a gang of gnolls rediscovered it."},
        {"rects": [rect(0, 0, 3, 3)], "doors": [], "notes": []},
        {"notes": [{"text": text, "pos": {"x": 99, "y": 99}} for text in [*NOTES.values()] * 9]},
    ],
)
@pytest.mark.parametrize("level", [1, 9])
def test_an_unusual_file_still_makes_an_adventure(change, level):
    dungeon = read(one_page() | change, level)
    assert dungeon.level == level
    assert dungeon.room[int(dungeon.goal.room)].monsters


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    assert read(json.dumps(one_page(), indent=2).encode(encoding)) == read(one_page())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\xff\xfe\x80", "choose Export, and then JSON"),
        (json.dumps(one_page()).encode()[:200], "not valid JSON"),
        ({"title": "A city"}, "has no rooms"),
        (one_page() | {"rects": [rect(0, 0, 0, 3)]}, "rects 1, w: expected 1 or more"),
        (one_page() | {"doors": [door(50, 50, 1, 0, 1)]}, "the door at (50, 50) touches no room"),
        (
            one_page() | {"rects": [*one_page()["rects"], rect(40, 40, 3, 3)]},
            "the room at (40, 40) has no door",
        ),
        (
            {
                "rects": [rect(4 * n + 1, -1, 3, 3) for n in range(501)],
                "doors": [door(4 * n, 0, 1, 0, 1 if n else 3) for n in range(501)],
            },
            "501 rooms and corridors, and the limit is 500",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refusal) as refusal:
        read(content)
    assert cause in str(refusal.value)


def test_check_pack_takes_one(tmp_path, capsys):
    file = tmp_path / "cellar.json"
    file.write_text(json.dumps(one_page()))
    assert main(["check-pack", str(file)]) == 0
    assert "Cellar of the Damp Earl has 6 rooms, and each can be reached" in capsys.readouterr().out
