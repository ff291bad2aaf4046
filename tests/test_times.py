from datetime import UTC, datetime

import pytest

from heartseeker.refusal import Refusal
from heartseeker.times import read_duration, read_moment

SUNDAY_NOON = datetime(2027, 1, 3, 12, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *[("36h", 36), (" 36 H ", 36), ("2 days", 48), ("for 2 Days.", 48), ("1d 12h", 36)],
        *[("1.5 days", 36), ("1,5 days", 36), ("90m", 1.5), ("1w", 168), ("a week", 168)],
        *[("two weeks", 336), ("1 day and 2 hours", 26), ("12\u00a0hours", 12)],
    ],
)
def test_a_duration_is_read_as_people_type_it(typed, hours):
    assert read_duration(typed) == hours * 3600
    assert read_moment(typed, SUNDAY_NOON) == SUNDAY_NOON + hours * 3600


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("friday", "2027-01-08 00:00"),
        ("until Friday 6pm", "2027-01-08 18:00"),
        ("friday 6pm EST", "2027-01-08 23:00"),
        *[(f"9 July 6pm {zone}", "2027-07-09 22:00") for zone in ["ET", "EDT", "New York time"]],
        ("9 Jan 6pm ET", "2027-01-09 23:00"),
        ("9 July 6pm CT", "2027-07-09 23:00"),
        ("9 July 6pm MT", "2027-07-10 00:00"),
        ("9 July 6pm (PT)", "2027-07-10 01:00"),
        ("9 Jan 6pm CST", "2027-01-10 00:00"),
        ("tomorrow 6pm PT", "2027-01-05 02:00"),
        ("9am ET", "2027-01-03 14:00"),
        *[(f"9 July 6pm {z}", "2027-07-09 17:00") for z in ["BST", "UK time", "Europe/Dublin"]],
        ("9 July 6pm Berlin", "2027-07-09 16:00"),
        ("9 July 6pm UTC+5:30", "2027-07-09 12:30"),
        ("tomorrow", "2027-01-04 12:00"),
        ("1 month", "2027-02-03 12:00"),
        ("2027-03-01", "2027-03-01 00:00"),
        ("2027/03/01", "2027-03-01 00:00"),
        ("2027-03-01 09:30", "2027-03-01 09:30"),
        ("13/02/2027", "2027-02-13 00:00"),
        ("02/13/2027", "2027-02-13 00:00"),
        ("13.02.2027", "2027-02-13 00:00"),
        ("13/02/27", "2027-02-13 00:00"),
        ("3/3", "2027-03-03 00:00"),
        ("1 Feb", "2027-02-01 00:00"),
        ("Feb 1st", "2027-02-01 00:00"),
        ("march", "2027-03-01 00:00"),
    ],
)
def test_a_date_is_read_as_people_type_it(typed, expected):
    moment = datetime.fromtimestamp(read_moment(typed, SUNDAY_NOON), UTC)
    assert f"{moment:%Y-%m-%d %H:%M}" == expected


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(typed, "ambiguous") for typed in ["01/02/2027", "1/2", "01.02.27", "1-2-2027"]],
        *[(typed, "past") for typed in ["yesterday", "2 days ago", "2026-12-01", "today", "0h"]],
        *[(typed, "Add a unit") for typed in ["36", "1.5", "the 5th"]],
        *[(typed, "cannot read") for typed in ["banana", "9999999 days", "2027-02-30"]],
        ("9 July 6pm IST", "India, Ireland or Israel"),
        ("2027-13-01", "no such month"),
        ("1" * 101, "limit"),
    ],
)
def test_an_unclear_or_past_date_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_moment(typed, SUNDAY_NOON)


@pytest.mark.parametrize("typed", ["friday", "2027-03-01", "-2 days", "0h", "24", ""])
def test_what_is_no_length_of_time_is_refused(typed):
    with pytest.raises(Refusal):
        read_duration(typed)
