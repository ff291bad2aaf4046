"""A fight, from its first sight to its end."""

from typing import Literal

from heartseeker.content.words import Condition
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Counted, QueuedDeed, Roll, UserId, Who
from heartseeker.rules.state.activities import Side
from heartseeker.rules.state.creatures import Tactic

Sealed = Literal["captured", "left", "dead"]


class FightBegan(Event):
    """`looks` describes the first few kinds of monster."""

    traits = Trait.HEADLINE
    monsters: tuple[Counted, ...]
    feet: int
    looks: tuple[str, ...] = ()


class Reinforcements(Event):
    traits = Trait.HEADLINE
    monsters: tuple[Counted, ...]


class JoinedFight(Event):
    who: Who


class RemovedFromFight(Event):
    who: Who


class AmbushRolled(Event):
    who: Who
    needed: int
    roll: Roll


class Surprised(Event):
    side: Side


class Initiative(Event):
    party: Roll
    monsters: Roll
    first: Literal["party", "monsters", "tie"]


class MonstersPhase(Event):
    traits = Trait.NOT_IN_RECAP | Trait.INTRODUCES_QUESTION
    round: int


class PhaseAsked(Event):
    side: Side
    round: int


class PhaseClosed(Event):
    user: UserId


class FightPaused(Event):
    traits = Trait.HEADLINE


class MonsterRun(Event):
    who: Who
    by_hand: bool


class Queued(Event):
    who: Who
    plan: QueuedDeed


class QueueDropped(Event):
    who: Who
    cause: Literal["hurt", "condition", "changed mind", "refused"]
    condition: Condition | None = None
    plan: QueuedDeed | None = None
    out_of_reach: Who | None = None
    refusal: str = ""
    """Only in entries of version 1, which stored a sentence."""


class AsQueued(Event):
    who: Who


class OnOrders(Event):
    who: Who


class OrdersGiven(Event):
    traits = Trait.NOT_PLAY
    who: Who
    tactic: Tactic
    at_once: bool


class MoraleHeld(Event):
    who: Who
    roll: Roll


class MoraleBroke(Event):
    who: Who
    roll: Roll


class FightWon(Event):
    traits = Trait.HEADLINE


class FightLost(Event):
    traits = Trait.HEADLINE


class FightCalledOff(Event):
    traits = Trait.HEADLINE


class FateAsked(Event):
    pass


class FateSealed(Event):
    traits = Trait.HEADLINE
    fate: Sealed


class Escaped(Event):
    traits = Trait.HEADLINE
    who: Who


class EscapeFailed(Event):
    who: Who


class CameRound(Event):
    who: Who


class RoutedGiveNoXp(Event):
    xp: int
