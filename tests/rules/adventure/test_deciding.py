"""One tap proposes, a second carries it, and nobody is left behind."""

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.adventure import deciding, starting
from heartseeker.rules.asking import absence, answers
from heartseeker.rules.asking.clocks import next_alarm
from heartseeker.rules.characters.retiring import retire
from tests.support.adventures import decision, dungeon, set_out, tap, trip
from tests.support.tabletop import REFEREE

STOP = 'features = [{ name = "Altar", choices = [{ label = "Pray" }] }]'


@pytest.fixture
def party(table):
    heroes = [table.hero("wizard", name) for name in ("Ann", "Bob", "Cat", "Dan")]
    set_out(table, dungeon(*[STOP] * 30))
    return heroes


def room(table):
    return trip(table).here.number


def test_the_second_tap_carries_a_proposal(table, party):
    ann, bob, *_ = party
    tap(table, ann, "Lead on")
    assert room(table) == 1 and not table.pinged
    tap(table, bob, "Lead on")
    assert room(table) == 2
    assert table.pinged == {ann.owner}  # Bob is here, and the others have a ping waiting


def test_twelve_hours_carry_it_too(table, party):
    tap(table, party[0], "Lead on")
    table.wait(11.9)
    assert room(table) == 1 and not table.events
    table.wait(0.1)
    assert room(table) == 2


def test_a_party_that_does_not_tap_stays_and_is_reminded_once(table, party):
    table.wait(36)
    assert table.pinged == {hero.owner for hero in party}
    assert next_alarm(table.campaign) is None and room(table) == 1


def test_a_different_choice_makes_it_a_vote(table, party):
    ann, bob, cat, dan = party
    tap(table, ann, "Lead on")
    tap(table, bob, "Pray")
    tap(table, cat, "Lead on")
    assert room(table) == 1  # Dan could still tie it
    tap(table, dan, "Lead on")
    assert room(table) == 2


def test_a_tie_goes_to_the_first_proposal_after_a_day(table, party):
    for hero, label in zip(party, ["Lead on", "Pray", "Pray", "Lead on"], strict=True):
        tap(table, hero, label)
    table.wait(23)
    assert room(table) == 1
    table.wait(1)
    assert room(table) == 2


def test_the_only_player_who_is_not_away_decides_at_once(table, party):
    for hero in party[1:]:
        table.do(hero, absence.go_away, None)
    tap(table, party[0], "Camp")
    assert table.told("camped")


def test_the_vote_that_carries_ends_an_absence_as_any_other_does(table, party):
    ann, bob, *_ = party
    table.do(bob, absence.go_away, None)
    tap(table, ann, "Lead on")
    tap(table, bob, "Lead on")
    assert table.told("came_back") and table.told("choice_carried") and not table.told("voted")


def test_with_everybody_away_the_party_stays(table, party):
    asked = decision(table).id
    for hero in party:
        table.do(hero, absence.go_away, None)
    assert decision(table).id == asked


def test_camping_needs_a_majority_or_a_day(table, party):
    for hero in party[:2]:
        tap(table, hero, "Camp")
    table.wait(23)
    assert not table.told("camped")
    tap(table, party[2], "Camp")
    assert table.told("camped")
    tap(table, party[0], "Head home")
    table.wait(24)
    assert table.told("adventure_over")


def test_after_three_decisions_without_them_the_next_waits(table, party):
    ann, bob, cat, dan = party
    for _ in range(4):
        tap(table, ann, "Lead on")
        tap(table, bob, "Lead on")
    assert room(table) == 4 and table.pinged == {cat.owner, dan.owner}
    tap(table, cat, "Lead on")
    assert room(table) == 4 and not table.pinged
    table.wait(24)
    assert room(table) == 5
    tap(table, ann, "Lead on")
    tap(table, bob, "Lead on")
    assert room(table) == 6  # Dan is not waited for twice in a row


def test_leaving_waits_for_a_player_who_has_missed_two(table, party):
    ann, bob, cat, dan = party
    for _ in range(2):
        tap(table, ann, "Lead on")
        tap(table, bob, "Lead on")
    for hero in (ann, bob, cat):
        tap(table, hero, "Head home")
    assert table.pinged == {dan.owner}
    tap(table, dan, "Head home")
    assert table.told("adventure_over")


def test_the_referee_can_settle_it(table, party):
    table.do(REFEREE, answers.answer, decision(table).id, "on", answers.EVERYONE)
    assert room(table) == 2


def test_a_new_character_joins_and_a_retired_one_takes_their_vote_along(table, party):
    tap(table, party[0], "Lead on")
    eve = table.hero("thief", "Eve")
    table.do(party[0], retire)
    assert decision(table).asked == [hero.id for hero in (*party[1:], eve)]
    table.wait(12)
    assert room(table) == 1


def test_a_room_too_far_for_the_menu_can_still_be_chosen(table):
    ann = table.hero("wizard")
    set_out(table, dungeon(*[STOP] * 30))
    for _ in range(28):
        tap(table, ann, "Lead on")
    with pytest.raises(Refusal):
        table.answer(ann, "room 0")

    def go_far(game):
        deciding.offer_place(game, decision(table).id, "room 0")
        answers.answer(game, decision(table).id, "room 0")

    table.do(ann, go_far)
    assert room(table) == 1


def test_somebody_who_was_elsewhere_can_catch_up(table):
    ann, sailor = table.hero("wizard"), table.hero("thief", conditions={"at sea": 0})
    set_out(table, dungeon(STOP))
    with pytest.raises(Refusal, match="no character who is free"):
        table.do(sailor, starting.catch_up, decision(table).id)
    sailor.conditions.clear()
    table.do(sailor, starting.catch_up, decision(table).id)
    assert decision(table).asked == [ann.id, sailor.id]
