"""A sound journal entry is one that every view of the journal can show."""

from collections.abc import Container

from heartseeker.rules.state.events import Entry, Event
from heartseeker.rules.validation.faults import (
    LATEST_TIME,
    MOST_ID,
    Faults,
    among,
    in_range,
    inside,
    short,
)

_MOST_ENTRY_NUMBER = 10**9
_MOST_SIDES = 10**6
_MOST_NAME_LENGTH = 100


def faults_of_entry(entry: Entry, previous: int, facts: Container[str]) -> Faults:
    yield from in_range("number", entry.number, previous + 1, _MOST_ENTRY_NUMBER)
    yield from in_range("at", entry.at, 0, LATEST_TIME)
    yield from in_range("actor", entry.actor, 0, MOST_ID)
    yield from in_range("channel", entry.channel, 0, MOST_ID)
    yield from in_range("message", entry.message, 0, MOST_ID)
    yield from in_range("split", entry.split, 0, max(0, len(entry.events) - 1))
    for count, event in enumerate(entry.events, start=1):
        yield from inside(f"event {count}", faults_of_event(event, facts))


def faults_of_event(event: Event, facts: Container[str]) -> Faults:
    yield from among("fact", [event.fact], facts, "fact")
    yield from in_range("number", event.number, -MOST_ID, MOST_ID)
    yield from in_range("coins", event.coins, -MOST_ID, MOST_ID)
    for user in (event.user, *event.pings):
        yield from in_range("user", user, 0, MOST_ID)
    for who in filter(None, (event.who, event.whom)):
        yield from in_range("who", who.id, 0, MOST_ID)
        yield from short("who", who.name, _MOST_NAME_LENGTH)
    for roll in event.rolls:
        yield from in_range("sides", roll.sides, 1, _MOST_SIDES)
        if roll.faces and not 1 <= min(roll.faces) <= max(roll.faces) <= roll.sides:
            yield "faces", f"expected faces from 1 to {roll.sides:,}"
