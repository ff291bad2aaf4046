"""Scenes, called rolls and votes, and the clocks that they run on."""

from itertools import product

import pytest

from heartseeker.refusal import Refusal, Stale
from heartseeker.rules.admin.settings import Timing, change_settings
from heartseeker.rules.asking import absence, answers, clocks
from heartseeker.rules.asking.calls import call, roll_check, roll_save
from heartseeker.rules.asking.polls import put_to_vote, read_choices
from heartseeker.rules.asking.scenes import next_to_speak, set_scene
from heartseeker.rules.fight.ending import call_off
from heartseeker.rules.posts.speech import say
from heartseeker.rules.state.campaign import HOUR, HouseRules
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.ui.phrases import sentence
from tests.support.events import names_of
from tests.support.fights import act, begin, refused
from tests.support.tabletop import CHANNEL, REFEREE, Tabletop


@pytest.fixture
def party(table):
    return [table.hero("warrior", "Ada"), table.hero("thief", "Bo"), table.hero("wizard", "Cy")]


def test_a_scene_pings_everyone_then_the_referee_when_all_have_answered(table, party):
    ada, bo, cy = party
    table.do(REFEREE, set_scene, "A door.", "The Crypt")
    assert table.told("asked")[0].pings == (ada.owner, bo.owner, cy.owner)
    assert table.campaign.world.place == "The Crypt"
    table.do(ada, say, "I knock.")
    table.do(REFEREE, say, "Who goes there?", "A Voice")
    table.answer(bo, "follow")
    assert table.campaign.prompts[0].missing == [cy.id]
    table.do(cy, say, "I hide.")
    assert table.told("scene_answered")[0].pings == (REFEREE,)
    assert [each.is_answered_scene for each in table.campaign.prompts] == [True]


def test_a_new_scene_replaces_the_open_one_and_keeps_the_place(table, party):
    table.do(REFEREE, set_scene, "A door.", "The Crypt")
    old = table.campaign.prompts[0].id
    table.do(REFEREE, set_scene, "It opens.")
    [prompt] = table.campaign.prompts
    assert (list(table.campaign.ledger.clocks), table.campaign.world.place) == (
        [prompt.id],
        "The Crypt",
    )
    with pytest.raises(Stale):
        table.do(party[0], answers.answer, old, "follow")


def test_a_fight_overtakes_a_scene(table, party):
    table.do(REFEREE, set_scene, "A door.")
    begin(table)
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["phase"]
    table.do(REFEREE, set_scene, "The roof shakes.")
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["phase"]


def test_one_reminder_goes_to_the_missing_and_then_they_follow(table, party):
    ada, bo, cy = party
    table.do(REFEREE, set_scene, "A door.")
    table.answer(ada, "follow")
    table.do(bo, absence.go_away, None)
    table.wait(35.9)
    assert not table.events
    table.wait(0.1)
    assert table.told("reminded")[0].pings == (cy.owner,)
    table.wait(11.9)
    assert not table.events
    table.wait(0.1)
    assert [event.who.name for event in table.told("followed_party")] == ["Bo", "Cy"]
    assert table.told("scene_answered")[0].pings == (REFEREE,)


def test_nobody_waits_for_someone_who_is_away_until_their_time_is_up(table, party):
    ada, bo, cy = party
    table.do(cy, absence.go_away, table.now + 5 * HOUR)
    for hours, waits_for_cy in [(0, False), (5, True)]:
        table.wait(hours)
        table.do(REFEREE, set_scene, "A door.")
        assert (cy.owner in table.told("asked")[0].pings) == waits_for_cy
        table.answer(ada, "follow")
        table.answer(bo, "follow")
        assert bool(table.campaign.prompts[0].missing) == waits_for_cy


def test_going_away_settles_what_waited_only_for_you(table, party):
    table.do(REFEREE, call, "aura", "cy")
    table.do(party[2], absence.leave_or_return, dice=[3])
    assert names_of(table.told("call_results")[0].passed) == "Cy"
    table.do(party[2], absence.leave_or_return)
    assert table.told("came_back")


def test_only_a_referee_marks_somebody_else_away(table, party):
    with pytest.raises(Refusal, match="not yours"):
        table.do(party[0], absence.go_away, None, "Bo")
    table.do(REFEREE, absence.go_away, None, "Bo")
    assert table.campaign.world.away == {party[1].owner: None}


def test_a_call_sums_up_once_with_default_rolls_for_the_missing(table, party):
    table.do(REFEREE, call, "phys")
    table.answer(party[0], "roll", dice=[9])
    table.answer(party[1], "roll", dice=[10])
    assert not table.told("call_results")
    with pytest.raises(Stale):
        table.answer(party[1], "roll", dice=[])
    table.wait(48, dice=[1])
    [results] = table.told("call_results")
    assert (names_of(results.passed), names_of(results.failed)) == ("Ada, Cy", "Bo")
    assert table.told("call_over")[0].pings == (REFEREE,)


def test_a_blind_call_shows_the_table_the_same_whatever_is_rolled():
    def seen(face):
        table = Tabletop()
        ada = table.hero()
        table.do(REFEREE, call, "Mental", blind=True)
        table.answer(ada, "roll", dice=[face])
        return table.game(ada).viewer.sees(table.events), names_of(
            table.told("call_results")[0].passed
        )

    (low, passed), (high, failed) = seen(1), seen(20)
    assert low == high == TABLE.sees(low)
    assert (passed, failed) == ("Warrior", "")


def test_class_advantages_apply_to_a_called_save(table, party):
    table.do(REFEREE, call, "mental", "Cy", save=True)
    table.answer(party[2], "roll", dice=[20, 2])
    assert names_of(table.told("call_results")[0].passed) == "Cy"


@pytest.mark.parametrize("typed", ["ada,bo", "Ada, Bo,", "ADA and bo", "a; b", "bo & ada, ada"])
def test_a_call_takes_a_list_of_names(table, party, typed):
    table.do(REFEREE, call, "aura", typed)
    assert table.campaign.prompts[0].asked == [party[0].id, party[1].id]
    with pytest.raises(Refusal, match="somebody else"):
        table.do(party[2].owner, answers.answer, table.campaign.prompts[0].id, "roll")


def test_the_unconscious_save_but_make_no_checks(table, party):
    party[0].hp = 0
    with pytest.raises(Refusal, match="unconscious"):
        table.do(REFEREE, call, "aura", "ada")
    table.do(REFEREE, call, "aura")
    table.do(REFEREE, call, "aura", save=True)
    assert [len(prompt.asked) for prompt in table.campaign.prompts] == [2, 3]


def test_nobody_waits_for_the_dead(table, party):
    table.do(REFEREE, call, "aura", "ada, bo")
    party[1].conditions["dead"] = 0
    table.answer(party[0], "roll", dice=[1])
    assert names_of(table.told("call_results")[0].failed) == ""


@pytest.mark.parametrize(
    ("typed", "labels"),
    [
        ("", ["Yes", "No"]),
        ("left,right", ["left", "right"]),
        ("Left, right, or back", ["Left", "right", "back"]),
        ("Fight or flee, Parley", ["Fight or flee", "Parley"]),
        ("fight OR flee", ["fight", "flee"]),
        ("left / right", ["left", "right"]),
        ("Pay 1,000 gp, refuse", ["Pay 1,000 gp", "refuse"]),
        ("Yes, gladly; No, never;", ["Yes, gladly", "No, never"]),
    ],
)
def test_choices_are_read_as_people_list_them(typed, labels):
    assert [choice.label for choice in read_choices(typed)] == labels


@pytest.mark.parametrize("typed", ["left", "a, A", ";".join(map(str, range(26))), "x" * 81 + ",y"])
def test_choices_that_make_no_vote_are_refused(typed):
    with pytest.raises(Refusal):
        read_choices(typed)


@pytest.mark.parametrize("default", ["", "a"])
def test_a_vote_ends_exactly_when_no_further_votes_could_change_it(default):
    def result(votes):
        first, second, _ = sorted(((votes.count(key), key) for key in "012"), reverse=True)
        return "abc"[int(first[1])] if first[0] > second[0] else default or "the referee decides"

    for votes in product("012", repeat=4):
        table = Tabletop()
        voters = [table.hero(name=name) for name in "WXYZ"]
        table.do(REFEREE, put_to_vote, "Which?", "a, b, c", default)
        for cast, voter in enumerate(voters, start=1):
            table.answer(voter, votes[cast - 1])
            endings = {result(votes[:cast] + rest) for rest in product("012-", repeat=4 - cast)}
            decided = [event.choice for event in table.told("vote_decided")]
            decided += [
                "the referee decides" for prompt in table.campaign.prompts if not prompt.asked
            ]
            assert decided == (list(endings) if len(endings) == 1 else [])
            if decided:
                break


def test_a_person_has_one_vote_and_may_change_it(table, party):
    ada = party[0]
    table.hero("cleric", "Di", owner=ada.owner)
    table.do(REFEREE, put_to_vote, "Go in?")
    assert len(table.campaign.prompts[0].asked) == 3
    table.answer(ada.owner, "1")
    table.answer(ada.owner, "0")
    table.wait(48)
    assert table.told("vote_decided")[0].choice == "Yes"
    assert table.told("votes_counted")[0].tally == (("Yes", 1),)


def test_with_no_votes_the_default_stands(table, party):
    table.do(REFEREE, put_to_vote, "Go in?")
    table.wait(48)
    assert table.told("vote_decided")[0].choice == "No"


def test_open_clocks_follow_the_settings_that_concern_them(table, party):
    def deadline_after(timing):
        table.now += HOUR
        table.do(REFEREE, change_settings, {}, timing)
        deadline = clocks.clock_of(table.campaign, table.campaign.prompts[0]).deadline
        return deadline and (deadline - table.now) / HOUR

    table.do(REFEREE, set_scene, "A door.")
    assert deadline_after(Timing(fight=HOUR)) == 47
    assert deadline_after(Timing(other=12 * HOUR)) == 12
    assert deadline_after(Timing(paused=True)) is None
    assert clocks.next_alarm(table.campaign) is None
    assert deadline_after(Timing(paused=False)) == 12
    assert deadline_after(Timing(other=0)) is None


@pytest.mark.parametrize(
    ("rule", "arguments"),
    [
        (set_scene, ["A door."]),
        (call, ["aura"]),
        (put_to_vote, ["Go?"]),
        (change_settings, [{"save_or_die": True}, Timing()]),
    ],
)
def test_only_a_referee_asks_the_table(table, party, rule, arguments):
    with pytest.raises(Refusal, match="referee"):
        table.do(party[0], rule, *arguments)


def test_a_typed_check_answers_a_call_for_it_on_the_referees_terms(table, party):
    ada, bo, _ = party
    table.do(REFEREE, call, "Mental", "Ada, Bo", blind=True, edge="disadvantage")
    table.do(ada, roll_check, "Mental", "advantage", "", None, dice=[2, 15])
    assert [event.audience for event in table.told("failed")] == ["referee"]
    table.do(bo, roll_check, "Mental", None, "", None, dice=[2, 9])
    [results] = table.told("call_results")
    assert (names_of(results.passed), names_of(results.failed), table.campaign.prompts) == (
        "Bo",
        "Ada",
        [],
    )


def test_any_other_typed_roll_leaves_a_call_waiting(table, party):
    ada, bo, cy = party
    table.do(REFEREE, call, "Aura", "Ada, Bo", save=True)
    table.do(ada, roll_check, "Aura", None, "", None, dice=[1])
    table.do(ada, roll_save, "Mental", None, None, dice=[1])
    table.do(cy, roll_save, "Aura", None, None, dice=[1])
    table.do(bo, roll_save, "Aura", None, None, dice=[20])
    table.do(bo, roll_save, "Aura", None, None, dice=[1])
    [prompt] = table.campaign.prompts
    assert (prompt.missing, prompt.body.passed) == ([ada.id], [])


def test_an_absence_lasts_at_most_a_year_and_ends_on_return(table, party):
    ada = party[0]
    refused(table, "more than a year", ada, absence.go_away, table.now + 367 * 24 * HOUR)
    refused(table, "not marked as away", ada, absence.come_back)
    table.do(ada, absence.go_away, until := table.now + 366 * 24 * HOUR)
    assert [(e.user, e.until, e.pings) for e in table.events] == [(ada.owner, until, ())]
    table.do(REFEREE, absence.leave_or_return, "Ada")
    assert not table.game().is_away(ada.owner)


def test_a_referee_who_is_away_is_not_pinged(table, party):
    table.do(REFEREE, put_to_vote, "Go in?")
    table.do(REFEREE, absence.leave_or_return)
    table.wait(48)
    assert table.told("votes_counted")[0].pings == ()
    table.do(REFEREE, absence.leave_or_return)
    table.do(REFEREE, put_to_vote, "Go in?")
    table.wait(48)
    assert table.told("votes_counted")[0].pings == (REFEREE,)


@pytest.mark.parametrize(
    ("called", "answering", "named"),
    [("Ada, Bo", [0], "Bo"), ("party", [0], None), ("Bo", [], None)],
)
def test_a_deadline_names_the_one_who_kept_others_waiting(table, party, called, answering, named):
    table.do(REFEREE, call, "aura", called)
    for place in answering:
        table.answer(party[place], "roll")
    table.wait(48)
    [passed] = table.told("deadline_passed")
    assert (passed.who and passed.who.name) == named


def test_only_a_referee_stops_waiting_for_a_player_who_is_then_told(table, party):
    ada, bo, _ = party
    refused(table, "not yours", ada, absence.stop_waiting_for, bo.id)
    table.do(REFEREE, absence.stop_waiting_for, bo.id)
    assert table.told("went_away")[0].pings == (bo.owner,)
    refused(table, "away already", REFEREE, absence.stop_waiting_for, bo.id)


@pytest.mark.parametrize(
    ("called", "typed", "dice"),
    [
        ({"task": "climb"}, (None, "sing"), [15, 2]),
        ({}, (None, "climb"), [15, 2]),
        ({}, ("advantage", ""), [15, 2]),
        ({}, (None, ""), [2]),
    ],
)
def test_a_player_may_fill_in_what_a_call_leaves_open(table, party, called, typed, dice):
    table.do(REFEREE, call, "Physical", "Bo", **called)
    table.do(party[1], roll_check, "Physical", *typed, None, dice=dice)
    [results] = TABLE.sees(table.told("call_results"))
    assert names_of(results.passed) == "Bo" and not table.told("rolled_blind")


def test_a_called_check_gets_no_advantage_that_belongs_to_saves(table, party):
    table.do(REFEREE, set_scene, "A door.")
    table.do(REFEREE, call, "Mental", "Cy")
    table.do(party[2], roll_check, "Mental", None, "", None, dice=[10])
    assert str(table.told("call_over")[0].trial) == "Mental check"


@pytest.mark.parametrize(("save", "dice", "passed"), [(True, [1], "Ada"), (False, [], "")])
def test_one_who_falls_after_a_call_still_saves_but_fails_a_check(table, party, save, dice, passed):
    table.do(REFEREE, call, "Aura", "Ada", save=save)
    party[0].hp = 0
    table.wait(48, dice=dice)
    assert names_of(table.told("call_results")[0].passed) == passed


def test_a_name_with_and_in_it_is_one_character(table, party):
    twins = table.hero(name="Ada and Bo")
    table.do(REFEREE, call, "Aura", "ada and bo")
    assert table.campaign.prompts[0].asked == [twins.id]


def test_a_call_belongs_to_its_channel_and_those_who_can_read_it(table, party):
    ada, bo, cy = party
    table.meet_in(CHANNEL + 1, without=[bo, cy])
    refused(table, "Bo's player cannot read", REFEREE, call, "Aura", "Bo")
    table.do(REFEREE, call, "Aura")
    table.meet_in(CHANNEL)
    table.do(ada, roll_check, "Aura", None, "", None)
    assert table.campaign.prompts[0].missing == [ada.id]
    for hours, fact in [(36, "reminded"), (12, "call_results")]:
        table.wait(hours)
        assert table.told(fact) and list(table.told_in) == [CHANNEL + 1]
    table.meet_in(CHANNEL, without=party)
    refused(table, "can read this channel", REFEREE, call, "Aura")
    refused(table, "can read this channel", REFEREE, put_to_vote, "Go in?")


def test_the_alarm_is_set_for_the_soonest_and_downtime_is_given_back_once(table, party):
    began = table.now
    table.do(REFEREE, call, "Aura")
    table.now += 20 * HOUR
    table.do(REFEREE, call, "Mental")
    for downtime in (HOUR, HOUR, 2 * HOUR):
        clocks.credit_downtime(table.campaign, downtime)
    assert clocks.next_alarm(table.campaign) == began + (36 + 2) * HOUR
    table.wait(18)
    assert clocks.next_alarm(table.campaign) == began + (48 + 2) * HOUR


def test_a_question_with_no_deadline_holds_up_no_other(table, party):
    table.do(REFEREE, change_settings, {}, Timing(other=0))
    table.do(REFEREE, call, "Aura")
    begin(table)
    table.wait(24)
    assert table.told("on_orders") and not table.told("call_results")
    table.do(REFEREE, call_off)
    assert [prompt.body.kind for prompt in table.campaign.prompts] == ["call"]


@pytest.mark.parametrize(
    ("seconds", "shown"),
    [(60, "1 minute"), (90, "90 seconds"), (36 * HOUR, "36 hours"), (90 * 24 * HOUR, "90 days")],
)
def test_a_deadline_runs_from_a_minute_to_90_days(table, seconds, shown):
    for beyond in (59, 90 * 24 * HOUR + 1):
        refused(table, "1 minute to 90 days", REFEREE, change_settings, {}, Timing(fight=beyond))
    table.do(REFEREE, change_settings, {}, Timing(fight=seconds))
    assert [(e.allowed, e.would_end) for e in table.events] == [(seconds, table.now + seconds)]
    assert f"**{shown}**" in sentence(table.events[0])


def test_changing_one_setting_leaves_the_others(table):
    table.do(REFEREE, change_settings, {}, Timing(paused=True))
    assert table.told("deadlines_paused")
    table.do(REFEREE, change_settings, {"save_or_die": True, "xp_is_spent": False}, Timing())
    assert [event.fact for event in table.events] == ["house_rule_on"]
    world = table.campaign.world
    assert (world.house_rules, world.deadlines.paused) == (HouseRules(save_or_die=True), True)
    refused(table, "set already", REFEREE, change_settings, {}, Timing(paused=True))


def test_nobody_answers_for_another_player_or_for_the_referee(table, party):
    ada, bo, _ = party
    table.do(REFEREE, put_to_vote, "Go in?")
    vote = table.campaign.prompts[0]
    refused(table, "not yours", ada, answers.answer, vote.id, "0", bo.id)
    table.do(ada, answers.answer, vote.id, "0", answers.EVERYONE)
    refused(table, "given already", ada, answers.answer, vote.id, "0")
    assert vote.answers == {ada.id: "0"}
    begin(table)
    act(table, ada, "I cut the rope")
    refused(table, "referee", ada, answers.answer, table.campaign.prompts[-1].id, "works")


def test_a_referee_votes_for_one_by_name_or_settles_it_for_all(table, party):
    table.do(REFEREE, put_to_vote, "Go in?")
    vote = table.campaign.prompts[0]
    table.do(REFEREE, answers.answer, vote.id, "1", party[1].id)
    assert vote.answers == {party[1].id: "1"} and table.told("acted_for")
    table.do(REFEREE, answers.answer, vote.id, "0", answers.EVERYONE)
    assert table.told("vote_decided")[0].choice == "Yes"


def test_one_tap_rolls_for_all_of_ones_own_or_for_a_referee_for_everyone(table, party):
    ada, bo, cy = party
    table.hero("cleric", "Di", owner=ada.owner)
    table.do(REFEREE, call, "Aura")
    called = table.campaign.prompts[0]
    table.answer(ada.owner, "roll", dice=[1, 20])
    with pytest.raises(answers.WhichCharacter) as which:
        table.answer(REFEREE, "roll", dice=[])
    assert which.value.candidates == [bo, cy]
    table.do(REFEREE, answers.answer, called.id, "roll", answers.EVERYONE, dice=[20, 1])
    assert names_of(table.told("call_results")[0].passed) == "Ada, Cy"


def test_120_questions_may_be_open(table, party):
    for _ in range(120):
        call(table.game(), "Aura")
    refused(table, "120 questions", REFEREE, call, "Aura")


def test_a_private_scene_and_the_tables_neither_replace_nor_answer_each_other(table, party):
    ada, bo, cy = party
    table.do(REFEREE, call, "Aura")
    table.do(REFEREE, set_scene, "A door.", "The Crypt")
    table.meet_in(CHANNEL + 1, without=[cy])
    for text in ("A whisper.", "A traitor."):
        table.do(REFEREE, set_scene, text, "The Vault")
    table.do(ada, say, "Who?")
    table.meet_in(CHANNEL + 2)
    table.do(bo, say, "I knock.")
    world, (called, public, private) = table.campaign.world, table.campaign.prompts
    assert (public.body.text, world.place, private.body.text) == (
        "A door.",
        "The Crypt",
        "A traitor.",
    )
    assert (called.answers, public.missing, private.missing) == ({}, [ada.id, cy.id], [bo.id])


def test_a_scene_waits_for_nobody_who_cannot_act(table, party):
    party[0].hp = party[1].hp = 0
    table.do(REFEREE, set_scene, "A door.")
    assert table.campaign.prompts[0].asked == [party[2].id]
    party[2].hp = 0
    table.do(REFEREE, set_scene, "Darkness.")
    assert table.told("scene_set")[0].words == "Darkness." and not table.campaign.prompts


def test_the_reply_button_speaks_for_each_of_a_players_characters_in_turn(table, party):
    ada = party[0]
    di = table.hero("cleric", "Di", owner=ada.owner)
    table.campaign.world.playing[ada.owner] = di.id
    table.do(REFEREE, set_scene, "A door.")
    for name in ("Di", "Ada", "Di"):
        assert next_to_speak(table.game(ada)) == name
        table.do(ada, say, "I knock.", name)
    assert next_to_speak(table.game(REFEREE)) == ""


def test_a_missed_deadline_names_the_straggler_and_nobody_who_answered(table):
    prompt, late = table.hero(), table.hero("thief")
    second = table.hero("wizard", owner=late.owner)
    table.do(REFEREE, call, "Aura")
    table.answer(prompt, "roll"), table.answer(late, "roll")
    table.wait(48)
    assert [event.who for event in table.told("deadline_passed")] == [second.who]


def test_a_reply_is_for_the_scene_of_its_own_channel_first(table):
    first = table.hero()
    second, other = table.hero("thief", owner=first.owner), table.hero("wizard")
    table.do(REFEREE, set_scene, "The hall.")
    table.answer(first, "follow")
    table.meet_in(table.channel + 1, without=[other])
    table.do(REFEREE, set_scene, "The cellar.")
    assert next_to_speak(table.game(first)) == first.name
    table.meet_in(table.channel - 1)
    assert next_to_speak(table.game(first)) == second.name


def test_the_table_hears_that_clocks_start_again_only_if_one_does(table, party):
    table.do(REFEREE, call, "Aura")
    table.do(REFEREE, change_settings, {}, Timing(fight=HOUR))
    assert not table.told("clocks_follow")
    table.do(REFEREE, change_settings, {}, Timing(other=HOUR))
    assert len(table.told("clocks_follow")) == 1
