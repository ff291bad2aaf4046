"""The small checks that the others are made of."""

from collections.abc import Container, Iterable, Iterator

from pydantic import ValidationError

from heartseeker.refusal import quoted

Fault = tuple[str, str]
"""A place, and what is wrong there."""
Faults = Iterator[Fault]

_WORDING = {
    "missing": "is missing",
    "extra_forbidden": "is not part of the format",
    "unexpected_keyword_argument": "is not part of the format",
    "string_pattern_mismatch": "is not in the form that the bot writes",
}
_PLAINER = {
    "Input should be": "expected",
    "a valid integer": "a whole number",
    "a valid ": "a ",
    "Value error, ": "",
    "greater than or equal to": "at least",
    "less than or equal to": "at most",
}


def inside(place: str, faults: Iterable[Fault]) -> Faults:
    return ((f"{place}, {within}", problem) for within, problem in faults)


def in_range(place: str, number: float, least: float, most: float) -> Faults:
    if not least <= number <= most:
        yield place, f"expected a number from {least:,} to {most:,}"


def among(place: str, keys: Iterable[object], known: Container[object], what: str) -> Faults:
    for key in keys:
        if key not in known:
            yield place, f"there is no {what} {quoted(str(key), 30)}"


def faults_in(error: ValidationError) -> Faults:
    for each in error.errors(include_input=False, include_url=False):
        place = ".".join(str(step)[:30] for step in each["loc"] if step != "[key]")
        problem = _WORDING.get(each["type"], each["msg"])
        for technical, plain in _PLAINER.items():
            problem = problem.replace(technical, plain)
        yield place, problem[:100]
