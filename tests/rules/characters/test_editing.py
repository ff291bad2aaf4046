import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.characters.editing import Edits, edit, switch
from heartseeker.rules.characters.languages import free_languages
from heartseeker.rules.state.events import TABLE
from tests.support.tabletop import REFEREE


@pytest.mark.parametrize(
    "typed", ["Elvish, Draconic", " elf AND draconic.", "common; ELVISH / Draconic, draconic,"]
)
def test_languages_are_read_as_people_type_them(table, typed):
    hero = table.hero(mental=15)
    table.do(hero, edit, Edits(languages=typed))
    assert hero.languages == ["Elvish", "Draconic"]


def test_only_a_referee_grants_more_languages_than_mental_gives(table):
    hero = table.hero(mental=14)
    with pytest.raises(Refusal, match="may choose 1"):
        table.do(hero, edit, Edits(name="Other", languages="orc, elf"))
    assert hero.name == "Warrior"
    table.do(REFEREE, edit, Edits(languages="orc, elf"), "warrior")
    table.do(hero, edit, Edits("Other", "Orcish, Elvish", ""))
    assert (hero.name, hero.languages) == ("Other", ["Orcish", "Elvish"])


def test_a_name_may_change_case_but_not_become_anothers(table):
    hero, _ = table.hero(name="bryn"), table.hero(name="Ada")
    table.do(hero, edit, Edits(name="Bryn"))
    with pytest.raises(Refusal, match="already"):
        table.do(hero, edit, Edits(name="ada"))
    assert hero.name == "Bryn"


def test_notes_are_never_told_and_have_a_limit(table):
    hero = table.hero()
    table.do(hero, edit, Edits(notes="a spy"))
    assert not TABLE.sees(table.events)
    assert "a spy" not in repr(table.events)
    with pytest.raises(Refusal, match="4,000"):
        table.do(hero, edit, Edits(notes="x" * 4001))
    assert hero.notes == "a spy"


def test_nobody_edits_or_switches_to_anothers_character(table):
    mine, _ = table.hero(), table.hero("thief")
    with pytest.raises(Refusal, match="not yours"):
        table.do(mine, edit, Edits(name="Mine"), "thief")
    with pytest.raises(Refusal, match="not yours"):
        table.do(mine, switch, "thief")


@pytest.mark.parametrize(
    ("mental", "typed", "free"), [(15, "orc", 1), (15, "None", 2), (3, "None", 0), (13, "orc", 0)]
)
def test_each_language_chosen_takes_one_of_the_free_places(table, mental, typed, free):
    hero = table.hero(mental=mental, languages=["Elvish"])
    table.do(hero, edit, Edits(languages=typed))
    assert free_languages(hero) == free


def test_a_portrait_stays_through_other_edits_until_it_is_cleared(table):
    hero = table.hero()
    table.do(hero, edit, Edits(portrait="digest"))
    table.do(hero, edit, Edits(notes="x" * 4000))
    assert (hero.portrait.digest, table.told("notes_changed")[0].user) == ("digest", hero.owner)
    table.do(hero, edit, Edits(portrait=""))
    assert hero.portrait is None and not TABLE.sees(table.events)
    with pytest.raises(Refusal, match="like that already"):
        table.do(hero, edit, Edits("Warrior", portrait=""))


def test_switching_changes_who_acts_by_default(table):
    first = table.hero()
    second = table.hero("thief", owner=first.owner)
    table.do(first, switch, "thief")
    assert table.game(first).acting() is second
