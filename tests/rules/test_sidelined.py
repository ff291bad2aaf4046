"""Characters who are helpless, out of play or away."""

import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules.asking import answers
from heartseeker.rules.asking.absence import go_away
from heartseeker.rules.asking.calls import call
from heartseeker.rules.asking.polls import put_to_vote
from heartseeker.rules.fight.ending import call_off
from heartseeker.rules.referee.wounds import add_condition
from heartseeker.rules.trade.handing import Goods, drop, give, stash, take
from heartseeker.rules.visit.arriving import begin_visit
from tests.support.events import names_of
from tests.support.fights import begin
from tests.support.markets import GP
from tests.support.tabletop import REFEREE
from tests.support.visits import choose, question, visit


@pytest.mark.parametrize(
    "state", [{"conditions": {"dead": 0}}, {"conditions": {"captured": 0}}, {"hp": 0}]
)
def test_only_a_referee_takes_gear_from_the_helpless(table, state):
    ada, bo = table.hero(name="Ada", gear={"torch": 3}, **state), table.hero(name="Bo")
    table.campaign.stash.opened = True
    for rule, *to in [(give, "Bo"), (drop,), (stash,)]:
        with pytest.raises(Refusal, match="Ada is"):
            table.do(ada, rule, *to, Goods("torch"), "Ada")
        table.do(REFEREE, rule, *to, Goods("torch."), "Ada.")
    assert (ada.gear, bo.gear, table.campaign.stash.gear) == ({}, {"torch": 1}, {"torch": 1})
    with pytest.raises(Refusal, match="Ada is"):
        table.do(REFEREE, take, Goods("torch"), "Ada")


@pytest.mark.parametrize("asking", [(begin_visit,), (put_to_vote, "Go?"), (call, "aura")])
def test_a_captured_party_is_not_told_to_make_characters(table, asking):
    with pytest.raises(Refusal, match="/character create"):
        table.do(REFEREE, *asking)
    setback = "at sea" if call in asking else "captured"  # a captive can be called on to roll
    table.hero(conditions={setback: 0})
    with pytest.raises(Refusal, match=rf"{setback}.*/referee condition"):
        table.do(REFEREE, *asking)


@pytest.mark.parametrize(("gp", "then"), [(100, "pay"), (100, "wait"), (99, "nothing")])
def test_the_press_gang_waits_while_a_companion_could_pay_for_the_absent(table, gp, then):
    ada, bo = table.hero(name="Ada"), table.hero(name="Bo", purse=gp * GP)
    table.do(ada, go_away, None)
    visit(table, "Press Ganged")
    choose(table, bo, "Pay 50 gp")
    assert ada.in_play == (gp == 100)
    if then == "pay":
        choose(table, bo, "Pay for Ada")
    elif then == "wait":
        table.wait(48)
    assert (ada.in_play, question(table)) == (then == "pay", None)


def test_a_statue_is_not_asked_to_enlist_vote_or_say_done(table):
    ada, bo = table.hero(name="Ada", conditions={"petrified": 0}), table.hero(name="Bo")
    visit(table, "Encamped Army")
    table.do(REFEREE, put_to_vote, "Stay?")
    asked = {prompt.body.kind: prompt.asked for prompt in table.campaign.prompts}
    assert asked == {"step": [bo.id], "trading": [bo.id], "poll": [bo.id]}
    with pytest.raises(Refusal, match="somebody else"):
        choose(table, ada, "Enlist")


def test_one_petrified_after_being_asked_neither_answers_nor_is_awaited(table):
    ada, bo = table.hero(name="Ada"), table.hero(name="Bo")
    visit(table, "Encamped Army")
    table.do(REFEREE, add_condition, "Ada", "petrified")
    with pytest.raises(Refusal, match="cannot act"):
        choose(table, ada, "Enlist")
    choose(table, bo, "Decline")
    assert (ada.purse, question(table)) == (0, None)


def test_the_press_gang_leaves_a_statue_alone(table):
    ada, bo = table.hero(conditions={"petrified": 0}), table.hero(name="Bo", purse=50 * GP)
    visit(table, "Press Ganged")
    choose(table, bo, "Pay 50 gp")
    assert (ada.in_play, question(table)) == (True, None)


def test_when_nobody_can_act_everyone_still_votes(table):
    ada = table.hero(conditions={"petrified": 0})
    table.do(REFEREE, put_to_vote, "Wait?")
    table.answer(ada, "0")
    assert table.told("vote_decided")[0].choice == "Yes"


def test_a_player_with_two_characters_is_asked_which_one_enlists(table):
    ada = table.hero(name="Ada")
    bo, _ = table.hero(name="Bo", owner=ada.owner), table.hero(name="Cy")
    visit(table, "Encamped Army")
    with pytest.raises(answers.WhichCharacter) as which:
        choose(table, ada, "Enlist")
    assert which.value.candidates == [ada, bo]
    table.do(ada, answers.answer, question(table).id, "enlist", bo.id)
    assert (ada.purse, bo.purse) == (0, 500 * GP)


@pytest.mark.parametrize(("ada_gp", "rich_is_away"), [(0, True), (50, False)])
def test_the_press_gang_does_not_wait_in_vain_for_the_absent(table, ada_gp, rich_is_away):
    ada, rich = table.hero(name="Ada"), table.hero(name="Rich", purse=200 * GP)
    cy = table.hero(name="Cy", purse=50 * GP)
    visit(table, "Press Ganged")
    ada.purse = ada_gp * GP
    for hero in (rich, cy):
        choose(table, hero, "Pay 50 gp")
    if rich_is_away:
        table.do(rich, go_away, None)
    table.do(ada, go_away, None)
    assert (question(table), ada.in_play) == (None, ada_gp == 50)


def test_a_vote_waits_for_one_who_is_down_only_for_as_long_as_a_fight(table):
    ada, bo = table.hero(name="Ada"), table.hero(name="Bo")
    table.do(REFEREE, put_to_vote, "Stay?")
    table.answer(bo, "0")
    begin(table)
    table.do(REFEREE, add_condition, "Ada", "paralysed")
    assert table.campaign.prompts[0].missing == [ada.id]
    table.do(REFEREE, call_off)
    assert table.told("vote_decided")[0].choice == "Yes"


def test_a_called_save_waits_for_the_unconscious(table):
    ada, _ = table.hero(name="Ada", hp=0, max_hp=5), table.hero(name="Bo")
    table.do(REFEREE, call, "Physical", "Ada", save=True, dice=[])
    table.answer(ada, "roll", dice=[1])
    assert names_of(table.told("call_results")[0].passed) == "Ada"
