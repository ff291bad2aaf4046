"""The referee's rulings: conditions in their own words, traps, made-up things and tables."""

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Modifier, Roll, Who, Words


class Marked(Event):
    traits = Trait.HEADLINE | Trait.QUOTED_LATER
    who: Who
    condition: Words
    modifiers: tuple[Modifier, ...] = ()
    rounds: int = 0


class MarkModifies(Event):
    modifiers: tuple[Modifier, ...]


class MarkEnded(Event):
    traits = Trait.QUOTES
    who: Who
    condition: Words


class RollModified(Event):
    amount: int
    is_easier: bool


class AmountRolled(Event):
    traits = Trait.REFEREE_ROLLS
    typed: str
    amount: str
    rolls: tuple[Roll, ...]


class EffectOffered(Event):
    """An action has worked, and the referee may say what it does."""

    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    who: Who


class EffectAwaited(Event):
    who: Who


class Shoved(Event):
    who: Who
    whom: Who
    feet: int
    distance: int


class ItemDescribed(Event):
    traits = Trait.QUOTED_LATER
    item: str
    words: Words


class TableKept(Event):
    traits = Trait.NOT_IN_TRANSCRIPT
    table: str


class TableRolled(Event):
    traits = Trait.HEADLINE | Trait.REFEREE_ROLLS
    table: str
    dice: str
    number: int
    result: Words
    rolls: tuple[Roll, ...]
