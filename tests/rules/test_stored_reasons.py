"""Events that say why something was not done hold values. Those of version 1 hold a sentence."""

import pytest

from heartseeker.rules.events.fight import QueueDropped
from heartseeker.rules.events.kinds import from_stored
from heartseeker.rules.events.steps import NoRoomFor
from heartseeker.rules.events.trade import CarriedUnusable
from heartseeker.rules.events.values import QueuedDeed, Who
from heartseeker.rules.events.visits import MarketBarred
from heartseeker.rules.state.creatures import FALLEN_BELOW_SPIRIT
from heartseeker.store.upgrades.events import upgrade_event
from heartseeker_cogs.ui.phrases import sentence

ADA, ORC = Who(1, "Ada"), Who(2, "Orc")
SAID = {
    "Orc is out of reach.": QueueDropped(ADA, "refused", out_of_reach=ORC),
    "no longer cast Sleep": QueueDropped(ADA, "refused", plan=QueuedDeed("cast", ("Sleep",))),
    "Ada holds 1,000 different things": NoRoomFor("Rope", ADA, 1000),
    "The stash holds 1,000": NoRoomFor("Rope", None, 1000),
    "A cleric cannot use Sword, only these kinds of weapon: blunt.": CarriedUnusable(
        "Sword", "cleric", True, ("blunt",)
    ),
    "only these kinds of armour: cloth, shield.": CarriedUnusable(
        "Plate", "thief", False, ("cloth", "shield")
    ),
    "good and Ada is corrupt": MarketBarred("corrupt", ADA),
    "evil and Ada is not corrupt": MarketBarred("not corrupt", ADA),
    f"Spirit is below {FALLEN_BELOW_SPIRIT}.": MarketBarred("nobody corrupt"),
}


@pytest.mark.parametrize("words", SAID)
def test_the_values_make_the_sentence(words):
    assert words in sentence(SAID[words])


@pytest.mark.parametrize(
    "fact", ["queue_dropped", "no_room_for", "carried_unusable", "market_barred"]
)
def test_an_old_sentence_is_still_read(fact):
    old = {"fact": fact, "who": [1, "Ada"], "thing": "Rope", "note": "It was raining."}
    assert "It was raining." in sentence(from_stored(upgrade_event(old)))
