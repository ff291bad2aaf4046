"""Posts, their corrections, and free rolls."""

import pytest

from heartseeker.rules.events.fields import words_in
from heartseeker.rules.rolls.free_rolls import roll
from heartseeker.rules.speech import as_corrected, correct, say, split_at_rolls
from heartseeker.rules.state.events import Entry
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


def test_only_its_author_corrects_a_post_and_only_its_words(table):
    ada, bo = table.hero(), table.hero("thief")
    table.do(bo, say, "Mind the gap.")
    other = journalled(table, 1, bo.owner)
    table.do(ada, say, "I lep [[d20]]")
    post = journalled(table, 2, ada.owner)
    for by in (bo, REFEREE):
        refused(table, "only your own", by, correct, post, "I fall [[d20]]")
    refused(table, "never the rolls", ada, correct, post, "I leap [[d20+5]]")
    table.do(ada, correct, post, "I leap [[d20]]", dice=[])
    posts = as_corrected([other, post], [journalled(table, 3, ada.owner)])
    words = [words_in(event) for each in posts for event in each.events if words_in(event)]
    assert words == ["Mind the gap.", "I leap [[d20]]"]
    post.undone = True
    refused(table, "took that post back", ada, correct, post, "I fly [[d20]]")


def test_double_brackets_with_no_dice_are_text(table):
    words = "Meet at [[12 Tanner Row]] in [[d6]] days, [[20]] of us."
    table.do(table.hero(), say, words, dice=[4])
    assert split_at_rolls(words) == ["Meet at [[12 Tanner Row]] in ", "d6", " days, [[20]] of us."]


def test_rolling_an_ability_by_name_points_to_check(table):
    refused(table, "Physical, use /check", table.hero(), roll, "physical")


def test_a_post_makes_no_more_rolls_than_one_command_can(table):
    table.do(REFEREE, say, "[[25#d6]] and [[25#d8]]")
    assert len(table.told("rolled")) == 50
    refused(table, "makes 51 rolls", REFEREE, say, "[[25#d6]] and [[26#d8]]")
