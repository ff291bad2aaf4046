"""Characters, monsters and followers, as they are stored."""

from dataclasses import dataclass, field
from typing import Literal

from heartseeker.content.words import Ability, Condition
from heartseeker.rules.events.values import Who

FALLEN_BELOW_SPIRIT = 5
OUT_OF_PLAY: frozenset[Condition] = frozenset(["captured", "at sea", "dead"])
HELPLESS: frozenset[Condition] = OUT_OF_PLAY | {"asleep", "paralysed", "petrified", "charmed"}

Tactic = Literal["attack", "all out", "hold", "flee"]


@dataclass(slots=True)
class Boon:
    """A named modifier that runs out. A penalty is a boon too."""

    name: str
    lasts: Literal["turn", "phase"]
    attack: int = 0
    damage: int = 0
    ac: int = 0


@dataclass(slots=True)
class Deed:
    """One turn's action, with its names resolved, so that it can be done now or queued."""

    verb: Literal["attack", "cast", "use", "move", "flee", "pass", "describe"]
    targets: list[int] = field(default_factory=list)
    thing: str = ""
    feet: int | None = None
    throw: bool = False
    option: str = ""
    words: str = ""


@dataclass(slots=True)
class Stance:
    """What is true of a creature only while it is in a fight."""

    position: int = 0
    acted: bool = False
    averting: bool = False
    fleeing: bool = False
    gone: Literal["", "fled", "yielded"] = ""
    spent: dict[str, int] = field(default_factory=dict)
    queued: Deed | None = None
    turns_chosen: int = 0


@dataclass(slots=True, kw_only=True)
class Creature:
    id: int
    name: str
    hp: int
    max_hp: int
    conditions: dict[Condition, int] = field(default_factory=dict)
    """The rounds that each has left; 0 lasts until something ends it."""
    boons: list[Boon] = field(default_factory=list)
    stance: Stance | None = None

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def in_play(self) -> bool:
        return not self.conditions or OUT_OF_PLAY.isdisjoint(self.conditions)

    @property
    def can_act(self) -> bool:
        return self.hp > 0 and (not self.conditions or HELPLESS.isdisjoint(self.conditions))

    @property
    def bloodied(self) -> bool:
        return self.hp * 2 <= self.max_hp


@dataclass(slots=True, kw_only=True)
class Monster(Creature):
    """An enemy or, with a `leader`, a follower. With no `kind`, its HD gives its numbers."""

    kind: str
    hit_dice: int
    leader: int = 0
    by_hand: bool = False
    tested_morale: bool = False
    regenerating: bool = False
    breaths: int = 0


@dataclass(slots=True)
class Orders:
    tactic: Tactic = "attack"
    at_once: bool = False


@dataclass(slots=True)
class Portrait:
    """The digest of a stored image, and a lasting address at which Discord shows it."""

    digest: str
    url: str = ""


@dataclass(slots=True, kw_only=True)
class Character(Creature):
    """Classes, items and spells are keys into the catalogue. Money is whole copper."""

    owner: int
    class_key: str
    bloodline: str
    scores: dict[Ability, int]
    spirit: int
    level: int = 1
    xp: int = 0
    purse: int = 0
    gear: dict[str, int] = field(default_factory=dict)
    weapon: str = ""
    armour: str = ""
    shield: str = ""
    outfit: dict[str, int] | None = None
    """What a new character has bought so far. None once they have set out."""
    prepared: list[str] = field(default_factory=list)
    castings: list[str] = field(default_factory=list)
    may_prepare: bool = True
    favour_hp: int = 0
    followers: list[Monster] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)
    """Those beyond Common and the bloodline's own."""
    notes: str = ""
    portrait: Portrait | None = None
    orders: Orders = field(default_factory=Orders)

    @property
    def with_followers(self) -> tuple[Creature, ...]:
        return self, *self.followers

    @property
    def fallen(self) -> bool:
        return self.spirit < FALLEN_BELOW_SPIRIT
