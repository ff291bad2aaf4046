"""A visit to a settlement: arriving, resting, the market, the chase and leaving."""

from typing import Literal

from heartseeker.content.settlements import Whom
from heartseeker.content.words import Alignment
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Coins, Counted, Roll, Tenths, Who


class SettlementReached(Event):
    traits = Trait.HEADLINE
    settlement: str
    alignment: Alignment
    rolls: tuple[Roll, ...] = ()
    name: str = ""


class SettlementNamed(Event):
    traits = Trait.HEADLINE
    settlement: str
    name: str


class SettlementSeen(Event):
    text: str


class WhoWaitsOutside(Event):
    alignment: Alignment


class WaitsOutside(Event):
    who: Who


class GoesIn(Event):
    who: Who


class SettlementEventBegan(Event):
    traits = Trait.HEADLINE
    title: str
    text: str
    rolls: tuple[Roll, ...] = ()


class EventTerms(Event):
    text: str


class NoSettlementEvent(Event):
    rolls: tuple[Roll, ...] = ()


class SparedByProtection(Event):
    title: str
    rolls: tuple[Roll, ...] = ()


class AlignmentChanged(Event):
    alignment: Alignment


class NightPassed(Event):
    day: int


class RestedInFull(Event):
    which: Whom


class RestedPoorly(Event):
    roll: Roll
    points: int


class NobodyHealed(Event):
    pass


class CastingsRenewed(Event):
    who: Who
    spells: tuple[Counted, ...]


class TooCursedToPrepare(Event):
    who: Who


class MarketOpened(Event):
    pass


class MarketShut(Event):
    pass


class MarketBarred(Event):
    cause: Literal["nobody able", "nobody corrupt", "corrupt", "not corrupt"] = "nobody able"
    whom: Who | None = None
    refusal: str = ""
    """Only in entries of version 1, which stored a sentence."""


class CurseCanBeLifted(Event):
    who: Who
    price: Coins


class SayWhenDone(Event):
    pass


class FinishedHere(Event):
    traits = Trait.SHOWN_ON_QUESTION | Trait.NOT_IN_RECAP
    who: Who


class ReadyToLeave(Event):
    traits = Trait.NOT_IN_TRANSCRIPT
    visit: int


class VisitEnded(Event):
    traits = Trait.HEADLINE
    settlement: str
    name: str = ""


class VisitEndedInDefeat(Event):
    settlement: str
    name: str = ""


class VisitEmptied(Event):
    settlement: str
    name: str = ""


class RunOrStand(Event):
    escape: Tenths
    win: Tenths


class ChaseBegan(Event):
    traits = Trait.HEADLINE
    hp: int


class SecondWind(Event):
    who: Who
    hp: int


class ChaseRound(Event):
    round: int


class Carries(Event):
    who: Who
    whom: Who


class CarriedOut(Event):
    traits = Trait.HEADLINE
    who: Who
    whom: Who


class GotOut(Event):
    who: Who


class CrawledOut(Event):
    traits = Trait.HEADLINE
    who: Who


class LeftToTheHorde(Event):
    traits = Trait.HEADLINE
    who: Who
