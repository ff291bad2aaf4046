"""The small checks that the others are made of."""

from collections.abc import Container, Iterable, Iterator

from heartseeker.refusal import quoted

MOST_ID = 2**63 - 1
"""Discord's ids are this large. SQLite holds nothing larger."""
MOST_AMOUNT = 10**15
LATEST_TIME = 10**11

Fault = tuple[str, str]
"""A place, and what is wrong there."""
Faults = Iterator[Fault]


def inside(place: str, faults: Iterable[Fault]) -> Faults:
    return ((f"{place}, {within}", problem) for within, problem in faults)


def in_range(place: str, number: float, least: float = 0, most: float = MOST_AMOUNT) -> Faults:
    if not least <= number <= most:
        yield place, f"expected a number from {least:,} to {most:,}"


def short(place: str, text: str, most: int, least: int = 0) -> Faults:
    if not least <= len(text) <= most:
        yield place, f"expected {least} to {most:,} characters"


def among(place: str, keys: Iterable[object], known: Container[object], what: str) -> Faults:
    for key in keys:
        if key not in known:
            yield place, f"there is no {what} {quoted(str(key), 30)}"
