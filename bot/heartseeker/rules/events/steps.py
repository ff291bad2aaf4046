"""What steps do to the party: perils, windfalls, offers and quests."""

from typing import Literal

from heartseeker.content.words import Face
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Bundle, Coins, Counted, Roll, Vitals, Who

Stake = Literal["harm", "monster", "follower"]


class CombatDieRolled(Event):
    who: Who
    roll: Roll
    face: Face


class ChanceExplained(Event):
    stake: Stake


class Unharmed(Event):
    who: Who


class SomethingStirs(Event):
    pass


class FollowerSought(Event):
    who: Who
    found: bool


class PartyDieRolled(Event):
    roll: Roll
    face: Face


class LotDrawn(Event):
    who: Who
    roll: Roll


class LowestTied(Event):
    pass


class CurseExplained(Event):
    pass


class Robbed(Event):
    traits = Trait.HEADLINE
    who: Who
    coins: Coins
    gear: tuple[Counted, ...]


class NoAmbush(Event):
    pass


class PayOrBePressed(Event):
    fee: Coins


class PressGangPaid(Event):
    """`whom` is the companion who was paid for."""

    who: Who
    fee: Coins
    whom: Who | None = None


class TakenToSea(Event):
    traits = Trait.HEADLINE
    who: Who
    no_referee: bool = False


class GoldFound(Event):
    who: Who
    coins: Coins


class HoardFound(Event):
    traits = Trait.HEADLINE
    goods: Bundle
    rolls: tuple[Roll, ...] = ()


class TakeTheHoard(Event):
    goods: Bundle


class HoardStashed(Event):
    pass


class NoRoomFor(Event):
    item: str
    holder: Who | None = None
    """None for the stash."""
    most: int = 0
    refusal: str = ""
    """Only in entries of version 1, which stored a sentence."""


class PickAGift(Event):
    pass


class PickAFollower(Event):
    pass


class FollowerJoined(Event):
    traits = Trait.HEADLINE
    who: Who
    whom: Who
    vitals: Vitals


class FollowerDeclined(Event):
    who: Who


class AcceptTheQuest(Event):
    title: str


class EnlistOrNot(Event):
    pay: Coins


class EnlistmentDeclined(Event):
    who: Who


class BuyPassageOrNot(Event):
    fare: Coins
    title: str


class PassageBought(Event):
    who: Who
    fare: Coins


class PassageDeclined(Event):
    who: Who


class BoundByEnlistment(Event):
    who: Who


class QuestOpened(Event):
    traits = Trait.HEADLINE
    title: str


class QuestDeclined(Event):
    traits = Trait.HEADLINE
    title: str


class QuestDone(Event):
    traits = Trait.HEADLINE
    title: str


class QuestFailed(Event):
    traits = Trait.HEADLINE
    title: str


class ProtectionWon(Event):
    settlement: str
