"""What can befall any creature: checks and saves, wounds and conditions."""

from typing import Literal

from heartseeker.content.words import Condition
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Roll, Trial, Vitals, Who, Words

CheckEdge = Literal["advantage", "disadvantage", "cancelled"]


class _Check(Event):
    """`gift` is the class or bloodline that gave advantage."""

    traits = Trait.LOW_IS_LUCKY | Trait.QUOTES
    who: Who
    trial: Trial
    score: int
    roll: Roll
    task: Words = ""
    edge: CheckEdge | None = None
    gift: str = ""
    or_equal: bool = False


class Passed(_Check):
    pass


class Failed(_Check):
    pass


class Health(Event):
    who: Who
    vitals: Vitals


class KnockedOut(Event):
    traits = Trait.HEADLINE
    who: Who


class Died(Event):
    traits = Trait.HEADLINE
    who: Who


class Slain(Event):
    who: Who


class Woke(Event):
    who: Who


class BodyPointLost(Event):
    who: Who
    hp: int
    vitals: Vitals


class ConditionBegan(Event):
    traits = Trait.HEADLINE
    who: Who
    condition: Condition
    rounds: int = 0


class ConditionEnded(Event):
    who: Who
    condition: Condition


class Faded(Event):
    spell: str


class MonstersCounted(Event):
    monster: str
    roll: Roll
