"""Buying, selling, equipping and handing things over."""

from typing import Literal

from heartseeker.content.words import Face
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Bundle, Coins, Counted, Roll, Who


class Bought(Event):
    traits = Trait.RUNS_ON
    who: Who
    item: Counted
    price: Coins
    discount: Coins = 0


class Sold(Event):
    traits = Trait.RUNS_ON
    who: Who
    item: Counted
    price: Coins
    under_usual: Coins = 0


class KitBought(Event):
    who: Who
    items: tuple[str, ...]
    price: Coins


class KitReadied(Event):
    who: Who
    armour_class: int
    weapon: str = ""


class CurseLiftingPaid(Event):
    who: Who
    price: Coins


class PurseHolds(Event):
    traits = Trait.NOT_IN_RECAP
    who: Who
    coins: Coins


class DealDieRolled(Event):
    who: Who
    roll: Roll
    face: Face
    stake: Literal["half price", "caught", "shunned"] | None = None
    telling_face: Face | None = None


class PriceHalved(Event):
    pass


class PriceOutOfReach(Event):
    who: Who
    item: str
    price: Coins


class OfferedAtPrice(Event):
    who: Who
    item: str
    price: Coins


class OfferDeclined(Event):
    who: Who
    item: str


class Shunned(Event):
    who: Who


class CaughtDealing(Event):
    who: Who


class GuildDiscountRolled(Event):
    who: Who
    roll: Roll
    discount: Coins


class GuildMembershipKept(Event):
    who: Who


class GuildDisappointed(Event):
    who: Who


class Wielded(Event):
    who: Who
    item: str


class Worn(Event):
    who: Who
    item: str
    armour_class: int


class SlotEmptied(Event):
    who: Who
    slot: Literal["weapon", "armour", "shield"]
    armour_class: int


class WorthEquipping(Event):
    who: Who
    item: str


class CarriedUnusable(Event):
    item: str = ""
    calling: str = ""
    is_weapon: bool = False
    kinds_allowed: tuple[str, ...] = ()
    refusal: str = ""
    """Only in entries of version 1, which stored a sentence."""


class ShieldIdle(Event):
    weapon: str
    armour_class: int


class AmmunitionLacking(Event):
    who: Who
    weapon: str
    ammunition: str


class LoadTooHeavy(Event):
    who: Who
    load: int
    capacity: int


class SeveralOverloaded(Event):
    heroes: tuple[Who, ...]


class HandedOver(Event):
    who: Who
    whom: Who
    goods: Bundle


class LeftBehind(Event):
    who: Who
    goods: Bundle


class PutInStash(Event):
    who: Who
    goods: Bundle


class TakenFromStash(Event):
    who: Who
    goods: Bundle
