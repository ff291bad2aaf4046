"""Making a character, their growth, and their leaving."""

from typing import Literal

from heartseeker.content.words import Ability
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Coins, Counted, Roll, UserId, Who, Words

Score = Literal["Physical", "Mental", "Aura", "Spirit", "purse", "hp"]


class ScoreRolled(Event):
    traits = Trait.ROLLER_UNNAMED
    user: UserId
    score: Score
    rolls: tuple[Roll, ...]


class CharacterCreated(Event):
    traits = Trait.HEADLINE
    who: Who
    user: UserId
    level: int
    bloodline: str
    class_name: str
    scores: tuple[Counted, ...]
    hp: int
    purse: Coins


class LanguagesToChoose(Event):
    who: Who
    count: int


class Switched(Event):
    traits = Trait.NOT_PLAY
    who: Who
    user: UserId


class Renamed(Event):
    who: Who
    old_name: Words


class Speaks(Event):
    who: Who
    languages: tuple[Words, ...]


class NotesChanged(Event):
    traits = Trait.NOT_PLAY
    who: Who
    user: UserId


class PortraitChanged(Event):
    who: Who
    user: UserId


class PortraitRemoved(Event):
    who: Who
    user: UserId


class XpGained(Event):
    who: Who
    xp: int


class XpShared(Event):
    traits = Trait.HEADLINE
    each: int
    total: int
    among: int
    alone: Who | None = None


class CanLevelUp(Event):
    traits = Trait.HEADLINE
    who: Who


class SeveralCanLevelUp(Event):
    traits = Trait.HEADLINE
    heroes: tuple[Who, ...]


class LevelGained(Event):
    traits = Trait.HEADLINE
    who: Who
    level: int


class ScoreRose(Event):
    traits = Trait.ROLLER_UNNAMED
    who: Who
    ability: Ability
    score: int
    roll: Roll


class ScoreStayed(Event):
    traits = Trait.ROLLER_UNNAMED
    who: Who
    ability: Ability
    score: int
    roll: Roll


class HpGained(Event):
    traits = Trait.ROLLER_UNNAMED
    who: Who
    hp: int
    rolls: tuple[Roll, ...] = ()


class MoreCastings(Event):
    who: Who
    castings: int
    from_morning: bool


class Prepared(Event):
    traits = Trait.RUNS_ON
    who: Who
    spells: tuple[Counted, ...]


class Retired(Event):
    traits = Trait.HEADLINE
    who: Who
    level: int
    bloodline: str
    class_name: str
    scores: tuple[Counted, ...]
    hp: int
    xp: int
    purse: Coins


class RetiredWith(Event):
    who: Who
    taken: tuple[Counted, ...]
