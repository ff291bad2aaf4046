"""What is special about a monster."""

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Roll, Who


class NoHarmDone(Event):
    who: Who
    weapon: str


class RoundsRolled(Event):
    traits = Trait.REFEREE_ROLLS
    roll: Roll


class MonsterNote(Event):
    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    monster: str
    note: str
