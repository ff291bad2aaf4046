from itertools import product

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.refusal import Refusal
from heartseeker.rules.asking import prompts
from heartseeker.rules.asking.calls import call
from heartseeker.rules.characters.retiring import retire
from heartseeker.rules.events.asking import VoteQuestion
from heartseeker.rules.state.questions import Choice, Poll
from heartseeker.rules.validation.campaigns import faults_of_campaign
from heartseeker.rules.visit.arriving import begin_visit
from heartseeker.rules.visit.course import leave
from heartseeker_cogs.ui.phrases import sentence
from tests.support.fights import begin
from tests.support.tabletop import REFEREE, Tabletop
from tests.support.visits import question, visit

LEFT, RIGHT = Choice("left", "Left"), Choice("right", "Right")


def call_vote(table):
    table.do(
        REFEREE,
        lambda game: prompts.ask(
            game,
            Poll("poll"),
            VoteQuestion("Which way?"),
            game.party,
            [LEFT, RIGHT],
            LEFT,
            vote=True,
        ),
    )
    return table.campaign.prompts[-1]


def test_the_journal_keeps_the_final_sheet_but_not_the_notes(table):
    hero = table.hero(level=3, xp=4100, purse=250, gear={"torch": 2}, notes="a spy")
    table.campaign.world.playing[hero.owner] = hero.id
    table.do(hero, retire)
    assert not table.campaign.characters
    assert not table.campaign.world.playing
    [retired] = table.told("retired")
    assert "a level 3 Human Warrior" in sentence(retired)
    assert sentence(retired).endswith("Spirit 8 · 10 hp · 4,100 xp · 2 gp 5 sp")
    assert table.told("retired_with")[0].taken == (("Torch", 2),)
    assert "a spy" not in repr(table.events)


def test_nobody_retires_in_a_fight(table):
    hero = table.hero()
    begin(table)
    with pytest.raises(Refusal, match="during a fight"):
        table.do(hero, retire)


def test_a_vote_that_waited_only_for_them_is_decided(table):
    stays, leaves = table.hero(), table.hero("thief")
    call_vote(table)
    table.answer(stays, "right")
    table.do(leaves, retire)
    assert table.told("vote_decided")[0].choice == "Right"


def test_a_question_for_them_alone_takes_its_default(table):
    hero = table.hero()
    call_vote(table)
    table.do(hero, retire)
    assert not table.campaign.prompts
    assert not table.campaign.ledger.clocks


def test_a_vote_passes_to_the_players_other_character(table):
    first, other = table.hero(), table.hero("thief")
    second = table.hero("wizard", owner=first.owner)
    vote = call_vote(table)
    table.answer(first, "right")
    table.do(first, retire)
    assert (vote.asked, vote.answers) == ([other.id, second.id], {second.id: "right"})


@pytest.mark.parametrize("spirits", [[8], [8, 8], [8, 2, 2]])
def test_retiring_in_the_middle_of_any_visit_leaves_a_campaign_that_plays_on(spirits):
    for event, answers in product(standard().events.all(), range(3)):
        table = Tabletop(seed=answers)
        leaver, *_ = (
            table.hero(name=f"H{n}", spirit=s, purse=900_00) for n, s in enumerate(spirits)
        )
        table.do(REFEREE, begin_visit, event.settlement, event.name)
        for _ in range(answers):
            if not table.fight:
                table.wait(49)
        if table.fight:
            continue
        table.do(leaver, retire)
        assert not list(faults_of_campaign(table.campaign, table.catalogue))
        if table.visit and not table.fight:
            assert leaver.id not in table.visit.characters
            table.do(REFEREE, leave)
        assert not table.visit or table.fight or table.campaign.prompts


def test_the_rest_stay_in_the_settlement_and_nobody_is_asked_to_pay_for_the_retired(table):
    rich, poor = table.hero(purse=200_00), table.hero("thief")
    table.campaign.world.playing = {rich.owner: rich.id, poor.owner: poor.id}
    visit(table, "Press Ganged")
    table.do(poor, retire)
    assert [choice.label for choice in question(table).choices] == ["Pay 50 gp", "Go to sea"]
    assert table.visit.characters == [*table.campaign.world.playing.values()] == [rich.id]


def test_an_uncast_vote_passes_on_uncast_and_a_called_roll_does_not_pass_on(table):
    first, other = table.hero(), table.hero("thief")
    second = table.hero("wizard", owner=first.owner)
    vote = call_vote(table)
    table.do(REFEREE, call, "Aura", "warrior, thief")
    table.answer(first, "roll", dice=[1])
    table.do(first, retire)
    called = table.campaign.prompts[1]
    assert (vote.missing, called.asked, called.body.passed) == (
        [other.id, second.id],
        [other.id],
        [],
    )
