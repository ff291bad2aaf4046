import json
from pathlib import Path

import pytest

from heartseeker.cli import main

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack.toml"


@pytest.fixture
def printed(capsys):
    def run(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    "words", [("-d1+10", "--json"), ("--json", "-d1+10"), ("--json", "-d1", "+", "10")]
)
def test_dice_may_start_with_a_minus_and_need_no_quotes(printed, words):
    [result] = json.loads(printed("roll", *words))
    assert (result["reading"], result["total"]) == ("-d1 (1) + 10 = 9", 9)
    assert json.loads(printed("odds", *words))["mean"] == 9


def test_roll_prints_a_line_for_each_roll(printed):
    assert printed("roll", "2#d1 luck") == "luck: d1 (1) = 1\n" * 2


def test_odds_is_always_one_object(printed):
    first = json.loads(printed("odds", "d20<12; d6!", "--json"))
    assert [first[key] for key in ("min", "max", "mean", "chance")] == [1, 20, 10.5, 0.55]
    [second] = first["others"]
    assert (second["min"], second["max"], "chance" in second) == (1, None, False)


def test_odds_in_words(printed):
    assert "12 or more: 2.78%" in printed("odds", "2d6")


def test_help_is_not_taken_for_dice(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["roll", "--help"])
    assert "EXPR" in capsys.readouterr().out


def test_check_pack_says_what_it_holds(printed):
    assert "2 monsters: Wight, Barrow Hound\n" in printed("check-pack", str(EXAMPLE))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["roll", "2d6+"], "gap"),
        (["odds", "9999d9999", "--json"], "too costly"),
        (["check-pack", str(EXAMPLE.with_name("none.toml"))], "cannot read"),
        (["check-pack", __file__], "not valid TOML"),
    ],
)
def test_a_refusal_exits_2(capsys, words, cause):
    assert main(words) == 2
    output = capsys.readouterr()
    assert cause in output.err
    assert not output.out
