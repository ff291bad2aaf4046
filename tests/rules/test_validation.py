"""One value out of place in a busy campaign is found, and its place is named."""

from dataclasses import replace

import pytest

from heartseeker.content.settlements import Ambush, Chase, ChaseDecided, PickGift, Recruit, Rob
from heartseeker.rules.asking.polls import put_to_vote
from heartseeker.rules.events.asking import VoteQuestion
from heartseeker.rules.events.deeds import Damaged
from heartseeker.rules.events.values import Roll, Who
from heartseeker.rules.state.activities import PendingStep
from heartseeker.rules.state.campaign import (
    Deadlines,
    Invention,
    Lingering,
    PackVersion,
    Quest,
    RolledScores,
)
from heartseeker.rules.state.creatures import Deed, Portrait
from heartseeker.rules.state.events import Entry
from heartseeker.rules.state.questions import Choice, Offer, Ruling, Scene, StepChoice
from heartseeker.rules.validation.campaigns import faults_of_campaign
from heartseeker.rules.validation.events import faults_of_entry
from tests.support.fights import begin, recruit
from tests.support.tabletop import REFEREE
from tests.support.visits import question, visit

LONG = "x" * 6001
SCORES = {"Physical": 10, "Mental": 10, "Aura": 10}
LOST_HORDE = Chase(step="chase", horde="lute", count=1, leader="ogre")


@pytest.fixture
def parts(table):
    """A brawl in an army's camp, with a vote open."""
    hero, campaign = table.hero(weapon="axe"), table.campaign
    follower = recruit(table, hero)
    visit(table, "Encamped Army")
    table.do(REFEREE, put_to_vote, "Stay?")
    vote, (monster,) = campaign.prompts[-1], begin(table)
    assert not places_at_fault(table)
    named = {"hero": hero, "stance": hero.stance, "follower": follower, "monster": monster}
    whole = {name: getattr(campaign, name) for name in ("ledger", "world", "stash")}
    whole |= {"fight": table.fight, "visit": table.visit}
    return named | whole | {"campaign": campaign, "vote": vote, "step": question(table)}


def places_at_fault(table):
    faults = faults_of_campaign(table.campaign, table.catalogue)
    return " ".join(place for place, _ in faults)


@pytest.mark.parametrize(
    ("part", "field", "value", "place"),
    [
        ("campaign", "fights", [], "stance"),
        ("campaign", "fights", [], "body"),
        ("campaign", "visits", [], "body"),
        ("ledger", "last_id", 1, "last_id"),
        ("ledger", "rolled", {7: {0: RolledScores({}, 0, 8)}}, "scores"),
        ("ledger", "rolled", {7: {0: RolledScores(SCORES, -1, 8)}}, "purse"),
        ("ledger", "rolled", {7: {0: RolledScores(SCORES, 0, 8, {"thief": 0})}}, "first_hp"),
        ("world", "name", "", "name"),
        ("world", "place", LONG, "place"),
        ("vote", "body", Scene("scene", LONG), "scene"),
        ("world", "minutes", -1, "minutes"),
        ("world", "deadlines", Deadlines(other=59), "deadlines"),
        ("world", "away", {7: 1e308}, "away"),
        ("world", "scores_used", {7: -1}, "scores_used"),
        ("world", "quests", [Quest("")], "quests"),
        ("world", "lingering", [Lingering("", 1)], "lingering"),
        ("world", "packs", [PackVersion("", "digest")], "packs"),
        ("stash", "purse", -1, "purse"),
        ("stash", "gear", {"lute": 1}, "gear"),
        ("stash", "inventions", {"lute": Invention("Harp", 1)}, "inventions"),
        ("stash", "inventions", {"lute": Invention("Lute", -1)}, "inventions"),
        ("hero", "id", 0, ", id"),
        ("hero", "name", "", "name"),
        ("hero", "max_hp", 0, "max_hp"),
        ("hero", "hp", 10**30, "hp"),
        ("hero", "conditions", {"cursed": -1}, "conditions"),
        ("hero", "owner", 0, "owner"),
        ("hero", "class_key", "bard", "class_key"),
        ("hero", "bloodline", "ent", "bloodline"),
        ("hero", "scores", {"Aura": 10}, "scores"),
        ("hero", "spirit", 1001, "spirit"),
        ("hero", "level", 0, "level"),
        ("hero", "purse", -1, "purse"),
        ("hero", "gear", {"axe": 0}, "gear"),
        ("hero", "outfit", {"lute": 1}, "outfit"),
        ("hero", "armour", "plate", "equipment"),
        ("hero", "prepared", ["wish"], "prepared"),
        ("hero", "castings", ["wish"], "castings"),
        ("hero", "notes", LONG, "notes"),
        ("hero", "languages", [LONG], "languages"),
        ("hero", "portrait", Portrait("digest", "no address"), "portrait"),
        ("stance", "queued", Deed("cast", thing="axe"), "queued"),
        ("stance", "queued", Deed("use", thing="sleep"), "queued"),
        ("stance", "queued", Deed("describe", words=LONG), "queued.words"),
        ("follower", "leader", 0, "leader"),
        ("follower", "id", 1, "ids"),
        ("monster", "id", 0, "ids"),
        ("monster", "max_hp", 0, "max_hp"),
        ("monster", "kind", "lute", "kind"),
        ("monster", "hit_dice", 0, "hit_dice"),
        ("monster", "stance", None, "stance"),
        ("fight", "id", -1, "fights.0.id"),
        ("fight", "round", -1, "round"),
        ("visit", "id", -1, "visits.0.id"),
        ("visit", "settlement", "atlantis", "settlement"),
        ("visit", "planned", "coup", "planned"),
        ("visit", "characters", [999], "characters"),
        ("visit", "steps", [PendingStep(Ambush(step="ambush", monsters=["lute"]))], "step"),
        ("visit", "steps", [PendingStep(ChaseDecided(step="run", chase=LOST_HORDE))], "step"),
        ("vote", "id", 1, "ids"),
        ("vote", "question", VoteQuestion(LONG), "question"),
        ("vote", "asked", [999], "asked"),
        ("vote", "asked", [1, 1], "asked"),
        ("vote", "choices", [Choice("0", "Yes"), Choice("0", "No")], "choices"),
        ("vote", "default", Choice("", "No"), "key"),
        ("vote", "default", Choice("1", ""), "label"),
        ("vote", "answers", {1: "maybe"}, "answers"),
        ("vote", "body", Ruling("ruling", 999), "body"),
        ("vote", "body", Offer("offer", "lute", 1), "body"),
        ("vote", "body", Offer("offer", "axe", -1), "price"),
        ("step", "is_vote", True, "body"),
        ("step", "body", StepChoice("step", Rob(step="rob"), ["lute"]), "goods"),
        ("step", "body", StepChoice("step", Rob(step="rob"), coins=-1), "coins"),
        ("step", "body", StepChoice("step", LOST_HORDE), "step"),
        ("step", "body", StepChoice("step", PickGift(step="gift")), "choices"),
        ("step", "body", StepChoice("step", Recruit(step="recruit", followers=["orc"])), "choices"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_campaign_with_one_fault(table, parts, part, field, value, place):
    setattr(parts[part], field, value)
    assert place in places_at_fault(table)


@pytest.mark.parametrize(
    ("entry", "event", "place"),
    [
        ({}, {}, None),
        ({"number": 4}, {}, "number"),
        ({"at": -1}, {}, "at"),
        ({"actor": 2**63}, {}, "actor"),
        ({"channel": -1}, {}, "channel"),
        ({"message": -1}, {}, "message"),
        ({"split": 1}, {}, "split"),
        ({}, {"amount": 2**63}, "event 1, amount"),
        ({}, {"pings": (-1,)}, "event 1, pings"),
        ({}, {"who": Who(-1, "Ada")}, "event 1, who"),
        ({}, {"who": Who(1, LONG)}, "event 1, who, length"),
        ({}, {"rolls": (Roll(0, [], 0),)}, "event 1, sides"),
        ({}, {"rolls": (Roll(6, [1, 7], 8),)}, "event 1, faces"),
        ({}, {"rolls": (Roll(6, [0, 6], 6),)}, "event 1, faces"),
    ],
)
def test_an_entry_that_follows_number_4(entry, event, place):
    sound = Damaged(Who(0, "Narrator"), 8, (Roll(6, [1, 6], 7), Roll(1, [1], 1)))
    damaged = replace(Entry(5, 0, 0, 0, [replace(sound, **event)]), **entry)
    assert [at for at, _ in faults_of_entry(damaged, 4)] == [place] * bool(place)
