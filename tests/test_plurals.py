import pytest

from heartseeker.content.catalogue import standard
from heartseeker.plurals import is_plural_of, plural, singular


def test_each_plural_that_the_bot_writes_can_be_typed_back():
    names = [name for name in standard().monsters.known if plural(name) != name]
    assert "goblin" in names
    assert [name for name in names if not is_plural_of(plural(name), name)] == []


@pytest.mark.parametrize(
    ("typed", "name", "fits"),
    [
        ("homunculi", "homunculus", True),
        ("homunculuses", "homunculus", True),
        ("wolfs", "wolf", True),
        ("harpies", "harpy", True),
        ("sheep", "sheep", False),
        ("orcs", "ogre", False),
    ],
)
def test_a_guessed_plural_counts_but_the_name_itself_does_not(typed, name, fits):
    assert is_plural_of(typed, name) == fits


@pytest.mark.parametrize(
    ("many", "one"),
    [
        ("Mongooses", "Mongoose"),
        ("Homunculi", "Homunculus"),
        ("Giant Mice", "Giant Mouse"),
        ("Cyclopes", "Cyclops"),
    ],
)
def test_only_a_whole_word_has_an_irregular_plural(many, one):
    assert (singular(many), singular(one), plural(one)) == (one, one, many)


def test_pumice_is_not_several_of_anything():
    assert singular("Pumice") == "Pumice"
