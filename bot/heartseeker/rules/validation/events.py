"""A sound journal entry is one that every view of the journal can show."""

from heartseeker.rules.events.base import Event
from heartseeker.rules.events.fields import typed_values
from heartseeker.rules.events.values import Roll, UserId, Who
from heartseeker.rules.state.events import Entry
from heartseeker.rules.validation.faults import (
    Faults,
    in_range,
    inside,
)

_MOST_ID = 2**63 - 1
_LATEST_TIME = 10**11
_MOST_ENTRY_NUMBER = 10**9
_MOST_SIDES = 10**6
_MOST_NAME_LENGTH = 100


def faults_of_entry(entry: Entry, previous: int) -> Faults:
    yield from in_range("number", entry.number, previous + 1, _MOST_ENTRY_NUMBER)
    yield from in_range("at", entry.at, 0, _LATEST_TIME)
    yield from in_range("actor", entry.actor, 0, _MOST_ID)
    yield from in_range("channel", entry.channel, 0, _MOST_ID)
    yield from in_range("message", entry.message, 0, _MOST_ID)
    yield from in_range("split", entry.split, 0, max(0, len(entry.events) - 1))
    for count, event in enumerate(entry.events, start=1):
        yield from inside(f"event {count}", faults_of_event(event))


def faults_of_event(event: Event) -> Faults:
    for user in event.pings:
        yield from in_range("pings", user, 0, _MOST_ID)
    for name, value, hint in typed_values(event):
        if isinstance(value, Who):
            yield from in_range(name, value.id, 0, _MOST_ID)
            if name in ("who", "whom"):  # a list from version 1 is one long name
                yield from in_range(f"{name}, length", len(value.name), 0, _MOST_NAME_LENGTH)
        elif isinstance(value, Roll):
            yield from in_range("sides", value.sides, 1, _MOST_SIDES)
            if value.faces and not 1 <= min(value.faces) <= max(value.faces) <= value.sides:
                yield "faces", f"expected faces from 1 to {value.sides:,}"
        elif isinstance(value, int):
            yield from in_range(name, value, 0 if hint is UserId else -_MOST_ID, _MOST_ID)
