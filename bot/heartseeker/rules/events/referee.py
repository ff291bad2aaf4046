"""What the referee gives, takes and changes."""

from typing import Literal

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Coins, Counted, Roll, UserId, Who

Reaction = Literal["attack", "hostile", "unsure", "friendly", "helpful"]
SheetNumber = Literal["Physical", "Mental", "Aura", "Spirit", "hp", "maximum hp", "level", "xp"]


class ItemAwarded(Event):
    traits = Trait.HEADLINE
    who: Who
    item: Counted


class ItemAwardedToStash(Event):
    traits = Trait.HEADLINE
    item: Counted


class MoneyAwarded(Event):
    traits = Trait.HEADLINE
    who: Who
    coins: Coins


class MoneyAwardedToStash(Event):
    coins: Coins


class TreasureSplit(Event):
    traits = Trait.HEADLINE
    each: Coins
    among: tuple[Who, ...]


class TreasureCounted(Event):
    worth: Coins
    xp: int


class RefereeDamaged(Event):
    traits = Trait.REFEREE_ROLLS
    who: Who
    amount: int
    rolls: tuple[Roll, ...] = ()


class RefereeHealed(Event):
    traits = Trait.REFEREE_ROLLS
    who: Who
    amount: int
    rolls: tuple[Roll, ...] = ()


class RefereeRestored(Event):
    who: Who


class ReactionRolled(Event):
    roll: Roll
    reaction: Reaction
    who: Who | None = None


class TimePassed(Event):
    traits = Trait.HEADLINE
    day: int
    days: int
    rounds: int


class MorningCame(Event):
    hp: int


class FieldSet(Event):
    who: Who
    field: SheetNumber
    old: int
    new: int


class PurseSet(Event):
    who: Who
    old: Coins
    new: Coins


class CallingSet(Event):
    who: Who
    field: Literal["class", "bloodline"]
    old: str
    new: str


class BecameFallen(Event):
    who: Who


class BecameUnfallen(Event):
    who: Who


class OwnerSet(Event):
    who: Who
    user: UserId


class NewScoresAllowed(Event):
    user: UserId


class StashOpenedByReferee(Event):
    pass


class StashClosedByReferee(Event):
    pass


class FollowerDismissed(Event):
    who: Who
    whom: Who


class ProtectionWithdrawn(Event):
    settlement: str
