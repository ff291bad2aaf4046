"""Posts, their corrections, and free rolls."""

import pytest

from heartseeker.rules.events.fields import words_in
from heartseeker.rules.posts.rewording import corrected
from heartseeker.rules.posts.speech import say
from heartseeker.rules.rolls.free_rolls import roll
from heartseeker.rules.rolls.inline import rolls_in
from heartseeker.rules.state.events import Entry
from heartseeker.rules.writing import is_aside
from tests.support.fights import refused
from tests.support.tabletop import CHANNEL, REFEREE


def journalled(table, number, by):
    return Entry(number, table.now, by, CHANNEL, table.events)


@pytest.mark.parametrize(
    ("visibility", "seen_by"),
    [("public", [True] * 3), ("private", [True, True, False]), ("blind", [True, False, False])],
)
def test_who_sees_a_free_roll(table, visibility, seen_by):
    roller, other = table.hero(), table.hero("thief")
    table.do(roller, roll, "d20", "Listen", visibility, dice=[17])
    seen = [table.game(by).viewer.sees(table.events) for by in (REFEREE, roller, other)]
    assert [any(event.all_rolls or words_in(event) for event in story) for story in seen] == seen_by
    assert bool(table.told("rolled_secretly")) == (visibility != "public")
    assert {event.who for event in table.events} == {roller.who}


@pytest.mark.parametrize(
    ("typed", "name", "is_character"),
    [("", "Narrator", False), ("Ad", "Ad", False), ("ADA", "Ada", True)],
)
def test_a_referee_speaks_as_a_character_only_by_their_whole_name(table, typed, name, is_character):
    ada, bo = table.hero(name="Ada"), table.hero(name="Bo")
    table.do(REFEREE, say, "Hark [[d6]]", typed, dice=[4])
    assert table.told("said")[0].who == (ada.id if is_character else 0, name)
    assert table.told("rolled")[0].who == (ada.who if is_character else None)
    refused(table, "not yours", bo, say, "I yield.", "Ada")
    refused(table, "no character", bo, say, "I yield.", "Narrator")


def test_a_post_has_limits_and_one_bad_roll_stops_them_all(table):
    hero = table.hero()
    refused(table, "limit is 10", hero, say, "[[d6]]" * 11)
    refused(table, "empty", hero, say, " \n")
    refused(table, "limit is 4,000", hero, say, "x" * 4001)
    refused(table, None, hero, say, "[[d6]] [[d6+]]")
    table.do(hero, say, ("[[d6]]" * 10).ljust(4000, "!"), dice=[1] * 10)
    assert len(table.told("rolled")) == 10


def test_its_author_or_a_referee_corrects_a_post_and_only_its_words(table):
    ada, bo = table.hero(), table.hero("thief")
    table.do(ada, say, "I lep [[d20]]")
    post = journalled(table, 2, ada.owner)
    refused(table, "author or a referee", bo, corrected, post, "I fall [[d20]]")
    refused(table, "never the rolls", ada, corrected, post, "I leap [[d20+5]]")
    for by in (ada, REFEREE):
        assert corrected(table.game(by), post, "I leap [[d20]]").words == "I leap [[d20]]"


@pytest.mark.parametrize(
    "words",
    ["((brb))", "(OOC: at work)", "ooc: late", "// soon", "*((afk))* :)", "b: ((brb))", "((oops"],
)
def test_these_are_asides(words):
    assert is_aside(words)


@pytest.mark.parametrize("tag", ["OOC -", "ooc,", "[ooc]", "(OOC)", "**OOC:**"])
def test_a_tag_makes_an_aside_of_all_that_follows(tag):
    assert is_aside(f"{tag} can I see the door?")


@pytest.mark.parametrize("words", ["I go in. ((sorry))", "((back)) I go in.", "(Oocyte)", "..."])
def test_these_are_story(words):
    assert not is_aside(words)


def test_an_ability_in_brackets_is_a_check_or_a_save(table):
    hero = table.hero()
    table.do(hero, say, "[[physical]] [[Aura save with disadvantage]]", dice=[1, 1, 20])
    assert str(table.told("passed")[0].trial) == "Physical check"
    assert str(table.told("failed")[0].trial) == "Aura save"
    refused(table, "takes no bonus", hero, say, "[[Mental +2]]")
    refused(table, "/referee call", REFEREE, say, "[[Mental]]")


def test_double_brackets_with_no_dice_are_text(table):
    words = "Meet at [[12 Tanner Row]] in [[d6]] days, [[20]] of us."
    table.do(table.hero(), say, words, dice=[4])
    assert rolls_in(words) == ["d6"]


def test_rolling_an_ability_by_name_points_to_check(table):
    refused(table, "Physical, use /check", table.hero(), roll, "physical")


def test_a_post_makes_no_more_rolls_than_one_command_can(table):
    table.do(REFEREE, say, "[[25#d6]] and [[25#d8]]")
    assert len(table.told("rolled")) == 50
    refused(table, "makes 51 rolls", REFEREE, say, "[[25#d6]] and [[26#d8]]")
