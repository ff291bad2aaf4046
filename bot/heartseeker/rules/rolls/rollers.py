"""Who rolled the dice in a story. An event names its subject, who may be the one that was hit."""

from collections.abc import Iterable, Iterator

from heartseeker.rules.state.events import Event

_CAUSES = frozenset(["hit", "cast", "used", "breathed", "rolls"])
_EFFECTS = frozenset(["damaged", "mended"])
_REFEREES = frozenset(["referee_damaged", "referee_healed"])


def with_rollers(events: Iterable[Event]) -> Iterator[tuple[int, Event]]:
    """The events that have dice or say what dice were for, each after its roller's id, or 0."""
    cause = 0
    for event in events:
        subject = event.who.id if event.who else 0
        if event.fact in _CAUSES:
            cause = subject
            yield subject, event
        elif event.fact in _EFFECTS:
            yield cause, event
        elif has_dice(event):
            yield 0 if event.fact in _REFEREES else subject, event


def has_dice(event: Event) -> bool:
    return bool(event.rolls) or event.fact == "rolled"  # a free roll may be a bare sum
