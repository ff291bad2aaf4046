"""Taking one person out of the story, and nobody else with them."""

import pytest

from heartseeker.rules.admin.forgetting import Person, forget
from heartseeker.rules.asking import answers
from heartseeker.rules.asking.calls import call, roll_check
from heartseeker.rules.asking.polls import put_to_vote
from heartseeker.rules.asking.scenes import set_scene
from heartseeker.rules.characters.creation import create
from heartseeker.rules.characters.editing import Edits, edit
from heartseeker.rules.characters.retiring import retire
from heartseeker.rules.events.fields import words_in
from heartseeker.rules.fight import acting, directing
from heartseeker.rules.game import NOBODY
from heartseeker.rules.hirelings.hiring import dismiss, hire
from heartseeker.rules.posts.speech import say
from heartseeker.rules.referee.awards import award
from heartseeker.rules.referee.fields import set_field
from heartseeker.rules.rolls.free_rolls import roll
from heartseeker.rules.state.events import Entry
from heartseeker.rules.trade.handing import Goods, give
from tests.support.fights import begin
from tests.support.tabletop import CHANNEL, REFEREE

ANN, BOB, DEPUTY = 7001, 7002, 7003


@pytest.fixture
def journal():
    return []


@pytest.fixture
def play(table, journal):
    """Acts, and keeps the entry. Ann has made Vex, and Bob has made Vexillia."""

    def play(by, rule, *args, **options):
        table.do(by, rule, *args, **options)
        journal.append(Entry(len(journal) + 1, table.now, by, CHANNEL, table.events))

    play(ANN, create, "Vex", "thief", "elf")
    play(BOB, create, "Vexillia", "warrior", "orc")
    return play


def forgotten(table, journal, user):
    """All that is left, as text."""
    person = Person(user)
    for entry in journal:
        person.learn_from_entry(entry)
    person.learn_from_campaign(table.campaign)
    for entry in journal:
        before = repr(entry)
        assert person.remove_from(entry) == (repr(entry) != before)
    assert person.is_known
    table.do(NOBODY, forget, person)
    return repr([journal, table.events, table.campaign])


def test_a_player_goes_under_every_name_and_the_others_words_stay(table, journal, play):
    play(ANN, roll, "d6", "xyzzy", "private")
    play(REFEREE, say, "By the referee.", "Vex")
    play(BOB, give, "Vex", Goods(money="1"))
    play(ANN, edit, Edits(name="Vex the Grey"))
    play(REFEREE, call, "Aura", task="plugh")
    play(REFEREE, answers.answer, table.campaign.prompts[0].id, "roll", answers.EVERYONE)
    play(ANN, retire)
    play(BOB, say, "Farewell.")
    left = forgotten(table, journal, ANN)
    assert [mark for mark in (f"{ANN}", "xyzzy", "Vex'", "Vex,", "Grey") if mark in left] == []
    assert all(
        kept in left for kept in (f"{BOB}", "Vexillia", "plugh", "Farewell.", "By the referee.")
    )
    assert "Somebodyillia" not in left
    assert journal[2].events[-1].audience == "referee"


@pytest.mark.parametrize(("undone", "stays"), [(False, True), (True, False)])
def test_a_retired_character_goes_with_whoever_had_them_last(table, journal, play, undone, stays):
    play(REFEREE, set_field, "owner", character="Vex", player=BOB)
    journal[-1].undone = undone
    play(REFEREE, retire, "Vex")
    assert ("'Vex'" in forgotten(table, journal, ANN)) == stays


@pytest.mark.parametrize(("user", "stays"), [(REFEREE, False), (DEPUTY, True)])
def test_a_referee_takes_only_their_own_scene_and_questions(table, journal, play, user, stays):
    table.campaign.ledger.referees.append(DEPUTY)
    play(REFEREE, set_scene, "xyzzy scene")
    play(REFEREE, put_to_vote, "xyzzy vote")
    play(REFEREE, call, "Aura")
    left = forgotten(table, journal, user)
    kinds = [prompt.body.kind for prompt in table.campaign.prompts]
    assert kinds == (["scene", "poll", "call"] if stays else ["scene"])
    assert ("xyzzy" in left, table.campaign.prompts[0].body.text == "xyzzy scene") == (stays, stays)
    assert table.campaign.ledger.referees == [REFEREE if stays else DEPUTY]
    assert not table.told("no_referee_left")


def test_a_forgotten_players_attempt_needs_no_ruling_and_anothers_still_does(table, journal, play):
    begin(table)
    play(ANN, acting.act, "xyzzy")
    play(BOB, acting.act, "I cut the rope")
    assert "xyzzy" not in forgotten(table, journal, ANN)
    assert [prompt.question.words for prompt in table.campaign.prompts] == ["I cut the rope"]


def test_a_character_from_an_imported_file_goes_although_no_entry_made_them(table, journal, play):
    table.hero(name="Stowaway", owner=DEPUTY)
    play(BOB, give, "Stowaway", Goods(money="1"))
    play(REFEREE, award, treasure="9 gp")
    assert "Stowaway" not in forgotten(table, journal, DEPUTY)
    assert table.told("forgotten")


def test_other_peoples_words_stay_even_where_they_hold_the_name(table, journal, play):
    play(REFEREE, set_scene, "Vex arrives.", "Vex Hill")
    play(REFEREE, say, "Who goes there?", "Vex Senior")
    play(REFEREE, put_to_vote, "Where to?", "Vex Hill, home")
    vote = table.campaign.prompts[-1]
    for player in (ANN, BOB):
        play(player, answers.answer, vote.id, vote.choices[0].key)
    left = forgotten(table, journal, ANN)
    assert all(kept in left for kept in ("Vex arrives.", "Vex Senior"))
    assert [mark for mark in ("Somebody Hill", "'Vex'", "[removed]") if mark in left] == []


def test_anothers_scene_and_a_task_stay_when_a_referee_goes(table, journal, play):
    table.campaign.ledger.referees.append(DEPUTY)
    play(REFEREE, put_to_vote, "xyzzy")
    play(BOB, roll_check, "Aura", None, "plugh", None)
    play(BOB, say, "xyzzy")
    play(DEPUTY, set_scene, "A black door.")
    forgotten(table, journal, REFEREE)
    assert [prompt.body.text for prompt in table.campaign.prompts] == ["A black door."]
    assert [words_in(entry.events[0]) for entry in journal[-3:-1]] == ["plugh", "xyzzy"]


@pytest.mark.parametrize(("user", "kept"), [(ANN, "Deputy"), (DEPUTY, "Ann")])
def test_the_words_of_a_character_who_was_handed_on_go_with_their_writer(
    table, journal, play, user, kept
):
    play(ANN, say, "Ann speaks.")
    play(ANN, edit, Edits(notes="Ann notes"))
    play(REFEREE, set_field, "owner", character="Vex", player=DEPUTY)
    play(DEPUTY, say, "Deputy speaks.")
    left = forgotten(table, journal, user)
    assert [name for name in ("Ann", "Deputy") if f"{name} speaks." in left] == [kept]
    assert "Ann notes" not in left
    assert ("'Vex'" in left) == (user == ANN)


def test_notes_that_a_new_owner_wrote_stay(table, journal, play):
    play(ANN, edit, Edits(notes="xyzzy"))
    play(REFEREE, set_field, "owner", character="Vex", player=DEPUTY)
    play(DEPUTY, edit, Edits(notes="plugh"))
    assert "plugh" in forgotten(table, journal, ANN)


@pytest.mark.parametrize(("user", "stays"), [(ANN, False), (REFEREE, True)])
def test_queued_words_are_their_writers_whoever_sets_them_off(table, journal, play, user, stays):
    begin(table)
    play(ANN, acting.act, "pass")
    play(ANN, acting.act, "xyzzy")
    play(BOB, acting.act, "pass")
    play(REFEREE, directing.next_phase)
    assert "xyzzy" in repr(journal[-1])
    forgotten(table, journal, user)
    assert ("xyzzy" in repr(journal[-1])) == stays


def test_a_task_stays_in_the_roll_that_a_forgotten_player_made_for_it(table, journal, play):
    play(REFEREE, call, "Aura", task="plugh")
    play(ANN, answers.answer, table.campaign.prompts[0].id, "roll")
    forgotten(table, journal, ANN)
    assert "plugh" in repr(journal[-1])


@pytest.mark.parametrize("is_handed_on", [False, True])
def test_the_names_that_they_typed_for_hirelings_go(table, journal, play, is_handed_on):
    for hero in table.campaign.characters.values():
        hero.purse = 10_000
    play(ANN, hire, "porter", "Xyzzy")
    play(ANN, hire, "porter", "Plugh")
    play(BOB, hire, "porter", "Xyzzy Junior")
    play(ANN, dismiss, "Plugh")
    if is_handed_on:
        play(REFEREE, set_field, "owner", character="Vex", player=DEPUTY)
        play(DEPUTY, say, "Come along.")
    left = forgotten(table, journal, ANN)
    assert "Xyzzy Junior" in left and "Xyzzy'" not in left and "Plugh" not in left
    assert (
        sum(len(hero.followers) for hero in table.campaign.characters.values()) == 1 + is_handed_on
    )
