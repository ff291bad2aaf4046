"""What is told only in a campaign with no referee."""

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Who


class WhereNext(Event):
    pass


class MoveBacked(Event):
    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    who: Who
    move: str


class PartyRested(Event):
    days: int
    still_hurt: tuple[Who, ...]


class SetFree(Event):
    traits = Trait.HEADLINE
    who: Who


class QuestLeadsTo(Event):
    traits = Trait.HEADLINE
    quest: str
    place: str


class OnlyDescribed(Event):
    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    who: Who
