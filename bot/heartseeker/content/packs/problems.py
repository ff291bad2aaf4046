"""A pack's faults, each with its place: `monster "Wight", ac: expected a number`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, NoReturn

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from heartseeker.names import resembling
from heartseeker.refusal import Refusal, quoted

MOST_LISTED = 50
KINDS = "[[monster]], [[item]], [[spell]], [[event]], [[adventure]] and [[table]]"

_EXPECTATIONS = {
    "missing": "this is missing",
    "extra_forbidden": "there is no such key here; check its spelling",
    "int_type": "expected a number",
    "int_parsing": "expected a number",
    "int_from_float": "expected a whole number",
    "float_type": "expected a number",
    "float_parsing": "expected a number",
    "finite_number": "expected a number",
    "bool_type": "expected true or false",
    "bool_parsing": "expected true or false",
    "string_type": "expected text in quotes",
    "string_too_short": "expected some text",
    "string_too_long": "expected at most {max_length:,} characters",
    "tuple_type": "expected a list in [square brackets]",
    "model_type": "expected a table in {{curly brackets}}",
    "model_attributes_type": "expected a table in {{curly brackets}}",
    "too_short": "expected at least {min_length} in the list",
    "too_long": "expected at most {max_length} in the list",
    "greater_than_equal": "expected {ge:,.0f} or more",
    "less_than_equal": "expected at most {le:,.0f}",
    "literal_error": "expected {expected}",
    "union_tag_invalid": "expected {discriminator} to be one of {expected_tags}",
    "union_tag_not_found": "{discriminator} is missing",
    "value_error": "{error}",
}


class Problem(NamedTuple):
    """`place` is the keys and list positions that lead to the fault."""

    place: tuple[str | int, ...]
    fault: str


class FaultyPack(Refusal):
    """Its message has a line for each problem."""


def explain(invalid: ValidationError, *, in_a_pack: bool = True) -> Iterator[Problem]:
    for error in invalid.errors(include_url=False):
        # pydantic also calls a list too short when it is only that its members are faulty.
        if not (error["type"] == "too_short" and error["input"]):
            yield Problem(error["loc"], _expectation(error if in_a_pack else error | {"loc": ()}))


def no_such(kind: str, key: str, known: Iterable[str]) -> str:
    close = resembling(key, sorted(known), 1)
    hint = f"; did you mean {quoted(close[0])}?" if close else ""
    return f"there is no {kind} called {quoted(key)}{hint}"


def first_fault(invalid: ValidationError) -> str:
    """For an entry that is checked alone, and not as part of a pack."""
    error = invalid.errors(include_url=False)[0]
    keys = " ".join(key for key in error["loc"] if isinstance(key, str))
    return f"{keys}: {_expectation(error | {'loc': ()})}"


def refuse(problems: list[Problem], tables: dict[str, Any], what: str = "pack") -> NoReturn:
    found = f"{len(problems):,} problems" if len(problems) > 1 else "a problem"
    lines = [f"That {what} has {found}:"]
    lines += [f"{_locate(place, tables)}: {fault}" for place, fault in problems[:MOST_LISTED]]
    if len(problems) > MOST_LISTED:
        lines.append(f"Those are the first {MOST_LISTED}. Mend them to see the rest.")
    raise FaultyPack("\n".join(lines))


def _expectation(error: ErrorDetails) -> str:
    if len(error["loc"]) == 1:
        if error["type"] == "extra_forbidden":
            return f"a pack holds only {KINDS}"
        return f"begin each one with [[{error['loc'][0]}]], in double brackets"
    wording = _EXPECTATIONS.get(error["type"])
    return wording.format(**error.get("ctx", {})) if wording else error["msg"]


def _locate(place: tuple[str | int, ...], tables: dict[str, Any]) -> str:
    """An entry, room or feature by its name, then each key, with list positions counted from 1."""
    steps: list[str] = []
    node: Any = tables
    for depth, step in enumerate(place):
        if isinstance(step, int):
            node = node[step] if isinstance(node, list) else node  # a list of one needs no brackets
            goes_by_name = depth == 1 or steps[-1] in ("room", "features")
            name = node.get("name") if goes_by_name and isinstance(node, dict) else None
            named = isinstance(name, str) and " ".join(name.split())[:60]
            steps[-1] += f' "{named}"' if named else f" {step + 1}"
        elif not (isinstance(node, dict) and step in (node.get("effect"), node.get("step"))) or (
            depth and isinstance(place[depth - 1], str)
        ):  # otherwise it is not a key, but pydantic's name for the kind of effect or step
            node = node.get(step) if isinstance(node, dict) else None
            steps.append(step[:60])
    return ", ".join(steps)
