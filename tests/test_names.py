import pytest

from heartseeker.names import fold, pick_word, shortlist
from heartseeker.refusal import Refusal

NAMES = ["Goblin 2", "Goblin 20", "Zap", "Zap!", "Ada", "Ada. Jr", "St. John", "Stan"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"Goblin 2{end}", "Goblin 2") for end in [".", ". ", " !", "?!", ",", "…", "。"]),
        ("goblin2.", "Goblin 2"),
        ("Zap!", "Zap!"),
        ("Zap.", "Zap"),
        ("Ada.", "Ada"),
        ("St.", "St. John"),
        ("john.", "St. John"),
    ],
)
def test_end_punctuation_counts_only_where_a_name_has_it(typed, meant):
    assert pick_word(typed, NAMES, "name") == meant


def test_punctuation_alone_names_nothing():
    with pytest.raises(Refusal, match="There is no"):
        pick_word("...", NAMES, "name")


@pytest.mark.parametrize("typed", ["Moon Lantern.", "moonlan", "lantern", "mon lantren"])
def test_a_shortlist_of_thousands_keeps_what_was_meant(typed):
    names = [*(f"Ring {number}" for number in range(3000)), "Moon-Lantern"]
    kept = shortlist(typed, {fold(name): name for name in names})
    assert "Moon-Lantern" in kept
    assert len(kept) <= 1001


def test_a_shortlist_keeps_every_match_in_its_order():
    names = [f"Ring {number}" for number in range(3000)]
    assert shortlist("ring", {fold(name): name for name in [*names, "Horn"]}) == names
