import pytest
from hypothesis import given
from hypothesis import strategies as st

from heartseeker.refusal import Refusal
from heartseeker.rules.money import MOST_GP, read_money, show_money


@pytest.mark.parametrize(
    ("typed", "copper"),
    [
        ("50", 5000),
        ("50.", 5000),
        ("  50   GP ", 5000),
        ("50gp.", 5000),
        ("50\u00a0gp", 5000),
        ("５０ gp", 5000),
        ("50g", 5000),
        ("50 gps", 5000),
        ("50 gold pieces", 5000),
        ("1 Gold Coin", 100),
        ("2.5", 250),
        (".5 gp", 50),
        ("2.5 sp", 25),
        ("1,000", 100_000),
        ("1 000 gp", 100_000),
        ("1,234.56", 123_456),
        ("3gp5sp", 350),
        ("3 gp, 5 sp, and 2 cp", 352),
        ("3 gold and 5 silvers", 350),
        ("3g + 2c", 302),
        ("7 coppers", 7),
        ("0", 0),
    ],
)
def test_money_is_read_as_people_type_it(typed, copper):
    assert read_money(typed) == copper


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " ",
        "gp",
        "lots",
        "-5",
        "2,5",
        "0,500",
        "1.000",
        "1,000 500",
        "3 gp 5",
        "5 3 gp",
        "5 pp",
        "1e3",
    ],
)
def test_unclear_money_is_refused_with_examples(typed):
    with pytest.raises(Refusal, match="Try 50"):
        read_money(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("0.5 cp", "whole number"), ("10,000,001", "limit"), ("9" * 6000, "cannot read")],
)
def test_impossible_money_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_money(typed)


@pytest.mark.parametrize(
    ("copper", "shown"), [(0, "0 gp"), (10, "1 sp"), (305, "3 gp 5 cp"), (123_400, "1,234 gp")]
)
def test_money_is_shown_in_the_fewest_coins(copper, shown):
    assert show_money(copper) == shown


@given(st.integers(0, MOST_GP * 100))
def test_what_is_shown_reads_back(copper):
    assert read_money(show_money(copper)) == copper
