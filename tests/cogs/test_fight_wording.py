"""How blows read, alone and together."""

import pytest

from heartseeker.rules.events.adventures import WentHungry
from heartseeker.rules.events.values import Who
from heartseeker.rules.state.events import TABLE
from heartseeker_cogs.ui.groups import names_together
from heartseeker_cogs.ui.phrases import sentence, story
from tests.support.fights import attack, begin, cast, monsters_play


def told(table):
    return [paragraph.replace("**", "") for paragraph in story(table.events, TABLE)]


def test_a_blow_gives_its_outcome_and_then_its_dice(table):
    hero = table.hero(name="Brann", physical=14, weapon="sword")
    begin(table, "goblin", hp=16)
    attack(table, hero, dice=[14, 7])
    assert told(table)[0] == (
        "⚔️ Brann's sword hits Goblin for 8. Goblin is badly hurt.\n"
        "-# Rolled 14 + 1 Physical = 15, needed 14 · damage 7 + 1 Physical"
    )


def test_blows_on_one_creature_are_told_together_with_every_die(table):
    table.hero(name="Brann", hp=30)
    begin(table, "3 goblins")
    monsters_play(table, dice=[15, 4, 3, 10, 2])
    assert (
        "⚔️ Goblins 1–3 attack Brann, and hit twice for 6. Brann has 24/30 hp.\n"
        "-# Rolled 15, 3, 10, needed 10 · damage 4, 2"
    ) in told(table)


def test_a_failed_save_and_its_result_are_one_sentence(table):
    wizard = table.hero("wizard", castings=["sleep"])
    begin(table, "goblin")
    cast(table, wizard, "sleep", dice=[1, 20])
    assert told(table)[1].startswith("Goblin fails the Mental save and falls asleep.\n-# Rolled 20")


@pytest.mark.parametrize(
    ("names", "together"),
    [
        (["Goblin 2"], "Goblin 2"),
        (["Wolf 2", "Wolf 1"], "Wolves 1 and 2"),
        (["Mummy 1", "Mummy 2", "Mummy 3", "Mummy 7", "Ogre"], "Mummies 1–3, 7 and Ogre"),
        (["Orc", "Orc 2", "Agent 007"], "Orc, Orc 2 and Agent 007"),
    ],
)
def test_creatures_are_named_together(names, together):
    assert names_together(names) == together


@pytest.mark.parametrize(
    ("one", "many"), [("Homunculus", "Homunculi"), ("Orc Shaman", "Orc Shamans")]
)
def test_awkward_plurals(one, many):
    assert names_together([f"{one} 1", f"{one} 2"]) == f"{many} 1 and 2"


def test_the_hungry_are_named_with_and():
    told = sentence(WentHungry((Who(id=1, name="Ada"), Who(id=2, name="Bo"))))
    assert "for **Ada and Bo**, and so" in told
