"""Hirelings, and the marching order."""

from heartseeker.content.words import Job, Rank
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Coins, Roll, Who


class Hired(Event):
    traits = Trait.HEADLINE
    who: Who
    whom: Who
    job: Job
    wage: Coins
    name_was_typed: bool = False


class CompanyFound(Event):
    traits = Trait.HEADLINE
    who: Who
    hirelings: tuple[Who, ...]


class WagePaid(Event):
    who: Who
    whom: Who
    wage: Coins


class QuitUnpaid(Event):
    traits = Trait.HEADLINE
    who: Who
    whom: Who
    wage: Coins


class SharesTaken(Event):
    hirelings: tuple[Who, ...]
    each: Coins


class NerveTested(Event):
    who: Who
    roll: Roll
    most: int
    holds: bool


class RankChosen(Event):
    who: Who
    rank: Rank


class TakenFromBehind(Event):
    pass
