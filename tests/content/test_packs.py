import re
from pathlib import Path

import pytest
from pydantic import BaseModel

from heartseeker.content import effects, entries, settlements
from heartseeker.content.catalogue import BUILT_IN_FILES, Pack, built_in, read_tables
from heartseeker.content.packs.reading import MOST_BYTES, read_pack
from heartseeker.content.packs.references import broken_references
from heartseeker.content.steps import OpenByMagic
from heartseeker.refusal import Refusal

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLE = (DOCS / "example-pack.toml").read_text("utf-8")


def refusal_of(text):
    with pytest.raises(Refusal) as refusal:
        read_pack(text.encode() if isinstance(text, str) else text)
    return str(refusal.value)


def changed(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def test_a_pack_is_stored_and_loaded_whole():
    pack = read_pack(EXAMPLE.encode())
    assert (pack.monster[0].key, pack.monster[0].gaze.save) == ("wight", "Mental")
    assert (pack.item[0].name, pack.item[3].price) == ("Épée of the Downs", 250)
    assert Pack.model_validate_json(pack.model_dump_json()) == pack


SAVED = {
    "byte order mark": EXAMPLE.encode("utf-8-sig"),
    "Windows": EXAMPLE.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": EXAMPLE.encode("utf-16"),
    "old Mac line ends": EXAMPLE.replace("\n", "\r").encode(),
    "capital keys": re.sub(r"\w+ =", lambda key: key[0].upper(), EXAMPLE).encode(),
    "capital words": changed('"Mental"', '" MENTAL"').replace("piercing", "Piercing ").encode(),
    "capital dice": changed('"d8"', '"D8"').encode(),
    "capital truth": EXAMPLE.replace("true", "True").encode(),
    "plural heading": EXAMPLE.replace("[[monster]]", "[[ Monsters ]]").encode(),
    "mixed headings": changed("[[item]]", "[[Item]]").encode(),
    "spaces in a name": changed('"Barrow Hound"', '"  Barrow   Hound "').encode(),
    "spaces from a web page": EXAMPLE.replace(" = ", "\u00a0=\u00a0").encode(),
    "quoted number": changed("ac = 14", 'ac = " 14"').encode(),
    "hyphens": changed("half_damage_from", "half-damage-from").encode(),
    "American": EXAMPLE.replace('"paralysed"', '"paralyzed"').encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_loads_like_a_clean_one(way):
    assert read_pack(SAVED[way]) == read_pack(EXAMPLE.encode())


@pytest.mark.parametrize("name", ["Меч", "竜の剣", "Épée", "Ñ", "🗡 Blade", "Œil d’Or"])
def test_a_tiny_file_in_utf_8_is_never_taken_for_anything_else(name):
    assert read_pack(f'[[item]]\nname="{name}"'.encode()).item[0].name == name


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("ac = 14", 'ac = "high"', 'monster "Wight", ac: expected a number'),
        ("ac = 14", "ac = true", 'monster "Wight", ac: expected a number'),
        ("ac = 14", "", 'monster "Wight", ac: this is missing'),
        ("ac = 14", "ac = 14\nAC = 15", 'monster "Wight", ac: given twice'),
        ("hd = 3", "hd = 101", 'monster "Wight", hd: expected at most 100'),
        ("move = 30", "moev = 30", 'monster "Wight", moev: there is no such key'),
        ('name = "Wight"', "", "monster 1, name: this is missing"),
        ('name = "Wight"', 'name = "Cat and Mouse"', "name: it is typed in lists"),
        ('"d8"', '"d8!"', 'monster "Wight", attacks 1, damage: “d8!” is not plain dice'),
        ('"poisoned"]', '"sad"]', "monster \"Wight\", immune 2: expected 'asleep', "),
        ('["piercing"]', '"piercing"', "half_damage_from: expected a list"),
        ("gp = 350", "gp = nan", 'item "Épée of the Downs", gp: expected'),
        ('"Heather Ale"', '"crossbow"', 'item "crossbow", name: an earlier item has that name'),
        ('dice = "d4"', "dice = 4", 'spell "Witchfire", effects 1, dice: expected text'),
        ('"modify"', '"melt"', "spell \"Witchfire\", effects 2: expected 'effect' to be one of"),
        ('target = "enemy"', "", 'spell "Witchfire", target: these effects need a target'),
        ('"Case of Bolts" }', '"Bolt" }', 'item "Crossbow", weapon, ammunition: there is no item'),
        ('casts = "Witchfire"', 'casts = "Wichfire"', "did you mean “witchfire”?"),
        ('"Skeleton"', '"Balrog"', "leaving 1, monsters: there is no monster called “balrog”"),
        ("Desolate Hamlet", "Mordor", 'event "Night of Lanterns", settlement: there is no'),
        ('"pay", gp = 20', '"pay"', 'event "Night of Lanterns", after 1, gp: this is missing'),
        ('"pay", gp = 20', '"depart"', "after 1: expected 'step' to be one of"),
        ("[[spell]]", "[spell]", "spell: begin each one with [[spell]]"),
        ("[[event]]", "[[bloodline]]", "bloodline: a pack holds only"),
    ],
)
def test_a_fault_is_named_with_its_place(old, new, problem):
    first_problem = refusal_of(changed(old, new)).splitlines()[1]
    assert problem in first_problem


def test_faults_of_every_kind_are_named_together_and_once_each():
    faulty = changed('"d8"', '"x"').replace("Desolate Hamlet", "Mordor").replace("2.5", "-1")
    assert refusal_of(faulty).startswith("That pack has 3 problems:")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("[[item]]\nname = “Rope”", "Use straight quotes"),
        ("[[item]]\n\nname Rope", "line 3"),
        ('[[spell]]\nname = "Sleep"\nmagic = "prayer"', "keep its magic"),
        ("[[item]]\n" * 60, "Those are the first 50"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x81\x8d\x90", "not text"),
        ("#" * (MOST_BYTES + 1), "limit is 1 MB"),
        ("a = " + "[" * 5000, "nests too deeply"),
        ("a" + ".a" * 50 + " = 1", "nests too deeply"),
        ("a" + ".a" * 5000 + " = 1", "full stops"),
        ("a = " + "9" * 5000, "not valid TOML"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(content, cause):
    assert cause in refusal_of(content)


def test_the_games_own_data_would_pass_as_a_pack():
    data = read_tables(BUILT_IN_FILES)
    tables = {kind: data[kind] for kind in Pack.model_fields if kind in data}
    assert len(tables["event"]) == len(built_in().event) >= 36
    assert list(broken_references(tables, [])) == []


def test_the_manuals_examples_load():
    examples = re.findall(r"```toml\n(.*?)```", (DOCS / "content.md").read_text("utf-8"), re.S)
    assert len(examples) >= 4
    for example in examples:
        assert read_pack(example.encode()) != Pack()


def test_the_manual_names_every_key_and_step():
    manual = (DOCS / "content.md").read_text("utf-8")
    not_in_packs = (entries.CharacterClass, entries.Casting, entries.Bloodline)
    not_in_packs += (settlements.Stage, settlements.ChaseDecided, OpenByMagic)
    fields = [
        (key, field)
        for module in (effects, entries, settlements)
        for model in vars(module).values()
        if isinstance(model, type) and issubclass(model, BaseModel) and model not in not_in_packs
        for key, field in model.model_fields.items()
    ]
    tags = {field.annotation.__args__[0] for key, field in fields if key in ("step", "effect")}
    assert {
        word for word in {key for key, _ in fields} | tags if f"`{word}`" not in manual
    } == set()
