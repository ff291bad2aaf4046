"""Every kind of event as version 1 stored it, beside the sentence that version 1 made of it."""

import json
import re
import tomllib
from functools import cache
from pathlib import Path

import pytest

from heartseeker.rules.admin.forgetting import Person
from heartseeker.rules.events.kinds import from_stored, to_stored
from heartseeker.rules.events.values import Who
from heartseeker.rules.state.events import Entry
from heartseeker.rules.validation.events import faults_of_event
from heartseeker.store.upgrades.events import upgrade_event
from heartseeker.store.upgrades.slots import SLOTS
from heartseeker_cogs.ui.phrases import read_phrase, sentence

HERE = Path(__file__).parent
LINES = (HERE.parent / "released" / "events-1.jsonl").read_text("utf-8").splitlines()
SAMPLES = [json.loads(line) for line in LINES]
WORDING = tomllib.loads((HERE / "version_1_wording.toml").read_text("utf-8"))
DEFAULTS = {"who": None, "whom": None, "thing": "", "note": "", "words": "", "number": 0}
DEFAULTS |= {"coins": 0, "rolls": [], "user": 0, "pings": [], "audience": "table"}


def upgraded(stored):
    return from_stored(upgrade_event(stored))


@cache
def old_phrase(kind):
    return read_phrase(kind, WORDING[kind.fact])


def ungrouped(text):
    """Version 1 wrote a distance of 2,000 feet without its comma."""
    return re.sub(r"(?<=\d),(?=\d{3} feet)", "", text)


def test_every_released_kind_has_a_sample():
    assert {sample["stored"]["fact"] for sample in SAMPLES} == SLOTS.keys()


def test_each_says_all_that_it_said():
    events = [upgraded(sample["stored"]) for sample in SAMPLES]
    said = [ungrouped(old_phrase(type(event))(event, 0)) for event in events]
    assert said == [ungrouped(sample["read"]) for sample in SAMPLES]


def test_each_keeps_its_people_its_dice_and_its_readers():
    for sample in SAMPLES:
        old, event = DEFAULTS | sample["stored"], upgraded(sample["stored"])
        assert event.subject == (old["who"] and Who(*old["who"])), old
        assert (event.person, list(event.pings)) == (old["user"], old["pings"]), old
        assert event.audience == old["audience"], old
        assert [roll.faces for roll in event.all_rolls] == [r["faces"] for r in old["rolls"]], old
        assert upgraded(old) == event, "a prompt spelled out the defaults"
        assert from_stored(json.loads(json.dumps(to_stored(event)))) == event
        assert not list(faults_of_event(event)), old
        assert bool(sentence(event)) == bool(sample["read"]), old


@pytest.mark.parametrize("text", ["", "Somebody", "9" * 5000 + " × , / : · to gp"], ids=len)
def test_no_text_or_missing_slot_keeps_a_journal_from_opening(text):
    for fact in SLOTS:
        assert "None" not in sentence(upgraded({"fact": fact, "thing": text, "note": text}))


def test_a_name_in_an_old_list_of_characters_is_forgotten():
    old = [
        {"fact": "owner_set", "who": [1, "Ada, the Bold"], "user": 7},
        {"fact": "treasure_split", "thing": "Bo, Ada, the Bold, Cy", "coins": 100},
    ]
    entry, person = Entry(1, 0, 1, 1, list(map(upgraded, old))), Person(7)
    person.learn_from_entry(entry)
    assert person.remove_from(entry)
    assert "Bo, Somebody, Cy** receive" in sentence(entry.events[1])
