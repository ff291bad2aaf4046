"""What happened. Events are a stored format: the journal holds them for good."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

Audience = Literal["table", "private", "referee"]
"""A private event is for the person in `Event.user`, and the referees."""


class Who(NamedTuple):
    """A creature, under the name that it had at the time."""

    id: int
    name: str


@dataclass(slots=True)
class Roll:
    """Dice as they fell, and each modifier by name."""

    sides: int
    faces: list[int]
    total: int
    bonuses: tuple[tuple[str, int], ...] = ()
    keep: Literal["all", "lower", "higher"] = "all"


@dataclass(slots=True)
class Event:
    """One sentence of the story: a `fact` from the phrase book, and what fills its slots.

    `words` is only ever what somebody wrote, so that it can be corrected or forgotten.
    """

    fact: str
    who: Who | None = None
    whom: Who | None = None
    thing: str = ""
    note: str = ""
    words: str = ""
    number: int = 0
    coins: int = 0
    rolls: tuple[Roll, ...] = ()
    user: int = 0
    pings: tuple[int, ...] = ()
    audience: Audience = "table"


@dataclass(slots=True)
class Entry:
    """One action, and all that followed from it by itself.

    The actor is 0 when a deadline acted. Events from `split` on make a second message.
    """

    number: int
    at: float
    actor: int
    channel: int
    events: list[Event]
    split: int = 0
    message: int = 0
    undone: bool = False

    @property
    def parts(self) -> list[list[Event]]:
        if not self.split:
            return [self.events]
        return [self.events[: self.split], self.events[self.split :]]


class Viewer(NamedTuple):
    user: int
    is_referee: bool

    def sees(self, events: Iterable[Event]) -> list[Event]:
        """The one filter for secrets. Every view of events goes through it."""
        return [
            event
            for event in events
            if event.audience == "table"
            or self.is_referee
            or (event.audience == "private" and event.user == self.user)
        ]


TABLE = Viewer(user=-1, is_referee=False)
"""Who a public message is written for, whoever acted."""
