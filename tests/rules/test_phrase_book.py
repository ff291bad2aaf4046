"""Phrases against the kinds of event: what they can say, and the mistakes that stop start-up."""

import re
from pathlib import Path
from types import SimpleNamespace
from typing import Literal, get_type_hints

import pytest

import heartseeker
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.kinds import KINDS, kinds_in
from heartseeker.rules.events.values import Coins, Counted, Roll, Who, Words
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui import phrases
from heartseeker_cogs.ui.phrases import PhraseError, phrase_book, read_phrase


class Haggled(Event):
    who: Who
    price: Coins
    wares: tuple[Counted, ...] = ()
    mood: Literal["glad", "sour"] = "glad"
    won: bool = False
    days: int = 0
    roll: Roll | None = None
    words: Words = ""


PLAIN = Haggled(Who(1, "A*da"), 0)
FULL = Haggled(
    Who(1, "Bo"), 250, (Counted("Torch", 2), Counted("Rope")), "sour", True, 1, Roll(6, [4], 4)
)


@pytest.mark.parametrize(
    ("phrase", "plain", "full"),
    [
        ("{who} or {who.name}", r"**A\*da** or A\*da", "**Bo** or Bo"),
        ("{price}[[ for {wares}]]", "0 gp", "2 gp 5 sp for 2 × Torch, Rope"),
        ("Done[[ at {price}]][[\n-# {roll}]]", "Done", "Done at 2 gp 5 sp\n-# d6 (4)"),
        ("{days:#day}, {mood}", "0 days, glad", "1 day, sour"),
        ({"says": "{won}", "won": {"true": "{who} wins", "false": "No"}}, "No", "**Bo** wins"),
        ({"says": "Hm[[, {mood}]]", "mood": {"glad": "", "sour": "no"}}, "Hm", "Hm, no"),
        ({"says": "{roll}", "roll": {"some": "{roll}!", "none": "No dice"}}, "No dice", "d6 (4)!"),
    ],
)
def test_what_a_phrase_can_say(phrase, plain, full):
    fill = read_phrase(Haggled, phrase)
    assert (fill(PLAIN, 0), fill(FULL, 0)) == (plain, full)


def test_a_text_is_cut_short_before_it_is_escaped():
    event = Haggled(Who(1, "Bo"), 0, words="one\n*two* three")
    assert read_phrase(Haggled, "{words}")(event, 11) == r"one \*two\*…"


@pytest.mark.parametrize(
    ("phrase", "mistake"),
    [
        ("{whom}", "there is no 'whom'"),
        ("{who.age}", "there is no 'age'"),
        ("{roll}", "roll may be None"),
        ("{won}", "needs a wording"),
        ("{price:loud}", "needs a wording, or a style"),
        ("{who", "expected '}'"),
        ({"says": "{mood}", "mood": {"glad": "yes"}}, "each of: glad, sour"),
        ({"says": "{mood}", "mood": {"glad": "{cost}", "sour": ""}}, "there is no 'cost'"),
        ({"says": "", "temper": {}}, "there is no 'temper'"),
    ],
)
def test_a_mistake_in_a_phrase_is_named(phrase, mistake):
    with pytest.raises(PhraseError, match=f"haggled: .*{mistake}"):
        read_phrase(Haggled, phrase)


def test_a_kind_without_a_phrase_is_named(monkeypatch):
    monkeypatch.setitem(KINDS, "haggled", Haggled)
    with pytest.raises(PhraseError, match="lack a phrase or a class: haggled"):
        phrase_book.__wrapped__()


def test_a_phrase_in_two_files_is_named(monkeypatch):
    monkeypatch.setattr(phrases, "read_data", lambda name: {"hit": ""})
    with pytest.raises(PhraseError, match="two phrases: hit"):
        phrase_book.__wrapped__()


def test_two_kinds_cannot_share_a_name():
    twin = type("Haggled", (Event,), {})
    with pytest.raises(TypeError, match="Two kinds of event are named Haggled"):
        kinds_in([SimpleNamespace(Haggled=Haggled), SimpleNamespace(Haggled=twin)])


def test_a_next_step_takes_each_kind_that_it_is_marked_for():
    for kind, offer in next_step.functions().items():
        *_, taken, _ = get_type_hints(offer).values()
        assert issubclass(kind, taken), offer.__name__


def test_every_kind_is_told_somewhere_unless_only_old_journals_hold_it():
    files = Path(heartseeker.__file__).parent.rglob("*.py")
    source = "".join(file.read_text("utf-8") for file in files if file.parent.name != "events")
    named = set(re.findall(r"\w+", source))
    assert [fact for fact, kind in KINDS.items() if not {fact, kind.__name__} & named] == []
