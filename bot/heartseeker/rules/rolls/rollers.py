"""Who rolled the dice in a story. An event names its subject, who may be the one that was hit."""

from collections.abc import Iterable, Iterator

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.posts import Rolled


def with_rollers(events: Iterable[Event]) -> Iterator[tuple[int, Event]]:
    """The events that have dice or say what dice were for, each after its roller's id, or 0."""
    cause = 0
    for event in events:
        subject = event.subject.id if event.subject else 0
        if event.has(Trait.CAUSES_ROLLS):
            cause = subject
            yield subject, event
        elif event.has(Trait.ROLLED_BY_CAUSE):
            yield cause, event
        elif has_dice(event):
            yield 0 if event.has(Trait.REFEREE_ROLLS) else subject, event


def has_dice(event: Event) -> bool:
    return bool(event.all_rolls) or isinstance(event, Rolled)  # a free roll may be a bare sum
