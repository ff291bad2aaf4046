import pytest

from heartseeker.refusal import Refusal
from heartseeker.rules import prompts
from heartseeker.rules.campaign import Fight
from heartseeker.rules.events import Event
from heartseeker.rules.questions import Choice, Poll
from heartseeker.rules.retiring import retire
from tests.tabletop import REFEREE

LEFT, RIGHT = Choice("left", "Left"), Choice("right", "Right")


def call_vote(table):
    table.do(
        REFEREE,
        lambda game: prompts.ask(
            game, Poll("poll"), Event("asked"), game.party, [LEFT, RIGHT], LEFT, vote=True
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
    assert retired.thing == "level 3 Human Warrior"
    assert retired.note.endswith("Spirit 8 · 10 hp · 4,100 xp · 2 gp 5 sp")
    assert table.told("retired_with")[0].thing == "Torch ×2"
    assert "a spy" not in repr(table.events)


def test_nobody_retires_in_a_fight(table):
    hero = table.hero()
    table.campaign.fight = Fight(9, [], "party", "party")
    with pytest.raises(Refusal, match="during a fight"):
        table.do(hero, retire)


def test_a_vote_that_waited_only_for_them_is_decided(table):
    stays, leaves = table.hero(), table.hero("thief")
    call_vote(table)
    table.answer(stays, "right")
    table.do(leaves, retire)
    assert table.told("vote_decided")[0].words == "Right"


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
