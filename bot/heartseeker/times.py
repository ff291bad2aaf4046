"""Durations and dates as people type them. dateparser loads slowly, so call these in a thread."""

import re
import threading
from datetime import UTC, datetime, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from heartseeker.refusal import Refusal, quoted, require_short

MOST_CHARACTERS = 100
_EXAMPLES = "Try 36h, 2 days, friday or 1 March."
_A_MONDAY = datetime(2001, 1, 1, tzinfo=UTC).timestamp()
_RESPELLINGS = {
    r"^(for|until|till|til) ": "",
    r"(?<=\d),(?=\d{1,2} ?[a-z])": ".",
    r"(?<=\d) ?(w|wks?)\b": " weeks",
}
_YEAR_FIRST = re.compile(r"\b\d{4}[-/.](\d\d?)[-/.]\d")
_DAY_AND_MONTH = re.compile(r"(?<![\d:])(\d\d?)(?:[-/]|\.(?=\d\d?\.))(\d\d?)(?![\d:])")
_REGIONS = {
    "America/New_York": "et|eastern",
    "America/Chicago": "ct|central",
    "America/Denver": "mt|mountain",
    "America/Los_Angeles": "pt|pacific",
    "Europe/London": "uk|british|bst",
    "Europe/Berlin": "central_european",
    "Australia/Sydney": "aet",
}
"""Names that follow summer time. dateparser would give each one offset all year, or none."""
_AMBIGUOUS_ZONES = {
    "ist": "India, Ireland or Israel",
    "ast": "Atlantic or Arabian time",
    "gst": "the Gulf, Guam or South Georgia",
    "sst": "Singapore or Samoa",
}
_one_at_a_time = threading.Lock()  # dateparser's caches are shared between threads


def read_duration(typed: str) -> int:
    """In seconds."""
    moment = _parse(_respelled(typed), _A_MONDAY, PARSERS=["relative-time"])
    if moment is None:
        raise Refusal(f"I cannot read {quoted(typed)} as a length of time. Try 36h, 2 days or off.")
    if moment <= _A_MONDAY:
        raise Refusal(f"{quoted(typed)} leaves no time at all. Try 36h, 2 days or off.")
    return round(moment - _A_MONDAY)


def read_moment(typed: str, now: float) -> float:
    """A time to come. One with no zone is in UTC."""
    text, zone = _split_off_zone(_respelled(typed), typed)
    order = _date_order(text, typed)
    # The text is read by that zone's own clocks, whose offset may have changed by then.
    local_now = datetime.fromtimestamp(now, zone).replace(tzinfo=UTC).timestamp()
    moment = _parse(text, local_now, PARSERS=["relative-time"]) or _parse(
        text, local_now, PARSERS=["absolute-time"], DATE_ORDER=order, PREFER_DAY_OF_MONTH="first"
    )
    if moment is None:
        raise Refusal(f"I cannot read {quoted(typed)} as a date or a length of time. {_EXAMPLES}")
    moment = datetime.fromtimestamp(moment, UTC).replace(tzinfo=zone).timestamp()
    if moment <= now:
        raise Refusal(f"{quoted(typed)} is already past. {_EXAMPLES}")
    return moment


def _respelled(typed: str) -> str:
    require_short(typed, "time", MOST_CHARACTERS)
    text = " ".join(typed.lower().split()).rstrip(".")
    for spelling, standard in _RESPELLINGS.items():
        text = re.sub(spelling, standard, text)
    if re.fullmatch(r"(the )?[\d.]+(st|nd|rd|th)?", text) and text.count(".") < 2:
        raise Refusal(f"{quoted(typed)} could be hours, days or a date. Add a unit or a month.")
    return text


def _split_off_zone(text: str, typed: str) -> tuple[str, tzinfo]:
    """A zone with one offset all year, such as EST or UTC+2, stays in the text."""
    words = text.replace("(", " ").replace(")", " ").strip().removesuffix(" time").split()
    if words and (places := _AMBIGUOUS_ZONES.get(words[-1])):
        raise Refusal(
            f"{quoted(typed)} is ambiguous: {words[-1].upper()} could be {places}. "
            "Name a city or an offset, as in 6pm Dublin or 6pm UTC+5:30."
        )
    for length in (2, 1):
        if zone := _zones().get("_".join(words[-length:])):
            return " ".join(words[:-length]), ZoneInfo(zone)
    return text, UTC


@cache
def _zones() -> dict[str, str]:
    """By `Europe/Dublin`, by `Dublin`, and by the names of regions."""
    places = sorted(zone for zone in available_timezones() if "/" in zone and "Etc/" not in zone)
    return (
        {zone.rpartition("/")[2].lower(): zone for zone in places}
        | {zone.lower(): zone for zone in places}
        | {name: zone for zone, names in _REGIONS.items() for name in names.split("|")}
    )


def _date_order(text: str, typed: str) -> str:
    """dateparser would guess which number is the month, and swap them if it had to."""
    if year_first := _YEAR_FIRST.search(text):
        if int(year_first[1]) > 12:
            raise Refusal(f"{quoted(typed)} has no such month. Write year-month-day: 2027-03-01.")
        return "YMD"
    numbers = _DAY_AND_MONTH.search(text)
    if numbers is None:
        return "MDY"
    first, second = map(int, numbers.groups())
    if first != second and max(first, second) <= 12:
        raise Refusal(
            f"{quoted(typed)} is ambiguous: the day or the month could come first. "
            "Name the month, as in 1 Feb, or write year-month-day."
        )
    return "DMY" if first > 12 else "MDY"


def _parse(text: str, now: float, **choices: Any) -> float | None:
    with _one_at_a_time:
        import dateparser

        settings: Any = choices | {
            "PREFER_DATES_FROM": "future",
            "RELATIVE_BASE": datetime.fromtimestamp(now, UTC),
            "TIMEZONE": "UTC",
            "RETURN_AS_TIMEZONE_AWARE": True,
        }
        moment = dateparser.parse(text, languages=["en"], settings=settings)
    return moment.timestamp() if moment else None
