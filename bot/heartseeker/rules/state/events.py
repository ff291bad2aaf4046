"""The journal's entries, and who may see which of their events."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from heartseeker.rules.events.base import Event
from heartseeker.rules.events.kinds import StoredEvent


@dataclass(slots=True)
class Entry:
    """One action, and all that followed from it by itself.

    The actor is 0 when a deadline acted. Events from `split` on make a second message.
    """

    number: int
    at: float
    actor: int
    channel: int
    events: list[StoredEvent]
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
            or (event.audience == "private" and event.person == self.user)
        ]


TABLE = Viewer(user=-1, is_referee=False)
"""Who a public message is written for, whoever acted."""
