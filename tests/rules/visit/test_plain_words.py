"""No visit needs a reader to know the game that its table was written for."""

import re

import pytest

from heartseeker.content.catalogue import standard
from heartseeker.rules.state.events import TABLE
from heartseeker.rules.visit.course import leave
from heartseeker_cogs.ui.phrases import story
from tests.support.tabletop import REFEREE
from tests.support.visits import FALLEN, visit

JARGON = re.compile("combat di|skull|(black|white) shield|body point|fallen", re.IGNORECASE)


def told(table):
    questions = [prompt.question for prompt in table.campaign.prompts]
    return "\n".join(story(table.events + questions, TABLE)).replace("**", "")


@pytest.mark.parametrize("event", [event.name for event in standard().events.all()])
def test_no_event_speaks_of_combat_dice_body_points_or_the_fallen(table, event):
    table.hero(hp=40), table.hero("thief", hp=40, spirit=FALLEN)
    visit(table, event)
    said = [told(table)]
    for _ in range(3):
        table.wait(48)
        said.append(told(table))
    assert event in "".join(said)
    assert JARGON.findall("".join(said)) == []


def test_a_hazard_gives_its_odds_then_each_outcome_then_the_dice(table):
    table.hero(name="Wren"), table.hero(name="Bo", level=2)
    visit(table, "Keelhaul", dice=[2, 6])
    assert "1 in 6 chance" in told(table)
    outcomes = "Wren is unharmed.\nBo loses 2 hp, and has 8/10 hp.\n-# Wren: d6 (2) · Bo: d6 (6)"
    assert outcomes in told(table)


@pytest.mark.parametrize("event", ["Night Horrors", "Ships from the South"])
def test_an_ambush_comes_unannounced(table, event):
    table.hero(hp=40)
    visit(table, event)
    assert not re.search("attack|monster|skeleton|leaving", told(table))
    table.do(REFEREE, leave)
    assert table.fight or table.told("no_ambush")


def test_the_chase_says_who_got_how_much_from_fear(table):
    table.hero(name="Whole"), table.hero(name="Grazed", hp=9, max_hp=10)
    visit(table, "Resident Evil")
    table.wait(48)
    assert re.findall("Fear gives .*", told(table)) == [
        "Fear gives Grazed back 1 hp. Grazed has 10/10 hp."
    ]
