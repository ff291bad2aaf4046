"""What happens on an adventure. A room is only ever named once the party has been in it."""

from typing import Literal

from heartseeker.content.adventures import Door, Mood
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Coins, Counted, Roll, Vitals, Who, Words

Opening = Literal["key", "picked", "forced", "broken", "spell", "by itself"]
_BOOKKEEPING = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT


# Setting out, and coming home


class AdventureBegan(Event):
    traits = Trait.HEADLINE
    adventure: str
    hook: str = ""
    aim: str = ""
    credit: str = ""


class NoLightPacked(Event):
    pass


class NoFoodPacked(Event):
    pass


class SetOutEmptyHanded(Event):
    who: Who


class JoinedAdventure(Event):
    traits = Trait.HEADLINE
    who: Who


class JourneyBegan(Event):
    days: int
    text: str = ""
    homeward: bool = False


class Camped(Event):
    traits = Trait.HEADLINE
    hp: int


class WentHungry(Event):
    hungry: tuple[Who, ...]


class CameOutside(Event):
    traits = Trait.HEADLINE
    was_lost: bool = False


class GoalReached(Event):
    traits = Trait.HEADLINE
    aim: str = ""
    text: str = ""


class AdventureOver(Event):
    traits = Trait.HEADLINE
    adventure: str
    won: bool
    site: int
    days: int = 0
    rooms: int = 0
    fights: int = 0
    treasure: Coins = 0
    stolen: Coins = 0
    dead: tuple[Who, ...] = ()


# Deciding


class WhatNow(Event):
    pass


class PartyWaitsFor(Event):
    traits = _BOOKKEEPING
    absent: tuple[Who, ...]


class ChoiceCarried(Event):
    choice: str
    backers: tuple[Who, ...]


class PlanProposed(Event):
    traits = Trait.HEADLINE
    who: Who
    words: Words


class PlanAsked(Event):
    who: Who


class PlanRuled(Event):
    traits = Trait.HEADLINE
    who: Who
    works: bool


class RoomWaits(Event):
    pass


class RefereeHasTheFloor(Event):
    pass


class HandedBack(Event):
    pass


class WayCleared(Event):
    pass


# Rooms


class RoomEntered(Event):
    """A corridor's number is 0."""

    traits = Trait.HEADLINE
    number: int
    room: str
    text: str = ""


class WentBack(Event):
    number: int
    room: str


class HaltedEarly(Event):
    """With nobody hurt, it is the light that is failing."""

    hurt: Who | None = None


class Narrated(Event):
    traits = Trait.HEADLINE
    text: str


class FeatureSeen(Event):
    feature: str
    text: str = ""


class SearchFailed(Event):
    pass


class NothingHidden(Event):
    pass


class SecretDoorFound(Event):
    traits = Trait.HEADLINE
    direction: str = ""
    text: str = ""


class MapGrew(Event):
    rooms: int


class DoorShut(Event):
    direction: str
    door: Door


class DoorHeld(Event):
    pass


class DoorOpened(Event):
    how: Opening
    keys: str = ""


class TrapNoticed(Event):
    traits = Trait.HEADLINE
    who: Who
    trap: str
    clue: str = ""


class TrapSprung(Event):
    traits = Trait.HEADLINE
    trap: str
    text: str = ""


class TrapMadeSafe(Event):
    trap: str
    disarmed: bool


class Harmed(Event):
    traits = Trait.REFEREE_ROLLS
    who: Who
    hp: int
    vitals: Vitals
    roll: Roll


class GoldShared(Event):
    traits = Trait.HEADLINE | Trait.REFEREE_ROLLS
    coins: Coins
    roll: Roll | None = None


class CarriedOff(Event):
    traits = Trait.HEADLINE
    who: Who
    item: str
    worth: Coins = 0


class KeyFound(Event):
    traits = Trait.HEADLINE
    key: str


class PartyPaid(Event):
    traits = Trait.HEADLINE
    coins: Coins


# Light and time


class LightLit(Event):
    who: Who
    is_lantern: bool = False
    is_last: bool = False


class LightGone(Event):
    traits = Trait.HEADLINE


class WanderingChecked(Event):
    traits = _BOOKKEEPING | Trait.REFEREE_ROLLS
    roll: Roll


class ClockStarted(Event):
    dark: bool


class ClockStopped(Event):
    pass


class WanderersRolled(Event):
    """For a dungeon that is run by hand. `result` is a line of the referee's own table."""

    traits = Trait.REFEREE_ROLLS
    roll: Roll
    result: str = ""
    rolls: tuple[Roll, ...] = ()


# Monsters


class MonstersMet(Event):
    traits = Trait.HEADLINE
    monsters: tuple[Counted, ...]
    text: str = ""
    wandering: bool = False


class MonstersStillThere(Event):
    monsters: tuple[Counted, ...]


class MonstersLeftOut(Event):
    reason: str


class SurpriseRolled(Event):
    """In the dark there are no dice."""

    traits = Trait.REFEREE_ROLLS
    surprised: Literal["party", "monsters", "nobody"]
    party_roll: Roll | None = None
    party_needed: int = 0
    monsters_roll: Roll | None = None
    monsters_needed: int = 0


class MonstersReacted(Event):
    traits = Trait.REFEREE_ROLLS
    mood: Mood
    roll: Roll | None = None


class MonstersWonOver(Event):
    """With nobody who spoke, they were bribed."""

    traits = Trait.HEADLINE
    who: Who | None = None
    says: str = ""


class SlippedPast(Event):
    pass


class Distracted(Event):
    who: Who


class LayHelpless(Event):
    pass


class CaptivesEscaped(Event):
    """With nobody named, it is the whole party."""

    traits = Trait.HEADLINE
    who: Who | None = None


class CaptivesRobbed(Event):
    traits = Trait.HEADLINE
    who: Who | None
    coins: Coins
