"""Characters, monsters and hirelings, as they are stored."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from heartseeker.content.words import MOST_LEVELS, Condition, Job, Rank
from heartseeker.rules.events.values import Modifier, Who
from heartseeker.rules.state.limits import (
    Amount,
    Count,
    Gear,
    ItemKey,
    Name,
    PositiveAmount,
    Score,
    Scores,
    SpellKey,
    Text,
    limited,
    naming,
)

FALLEN_BELOW_SPIRIT = 5
OUT_OF_PLAY: frozenset[Condition] = frozenset(["captured", "at sea", "dead"])
HELPLESS: frozenset[Condition] = OUT_OF_PLAY | {"asleep", "paralysed", "petrified", "charmed"}
SETBACKS: tuple[Condition, ...] = ("dead", "petrified", "at sea", "captured")
"""Each keeps a character from playing until somebody ends it."""

Tactic = Literal["attack", "all out", "hold", "flee"]
_Level = Annotated[int, limited(ge=1, le=MOST_LEVELS)]
_WEB_ADDRESS = r"^(?-u:https?://[\w.:-]{1,100}/[\w./%-]{1,400})?$"


@dataclass(slots=True)
class Boon:
    """A named modifier. A penalty is a boon too, and so is a condition that the referee made up."""

    name: str
    lasts: Literal["turn", "phase", "condition"]
    attack: int = 0
    damage: int = 0
    ac: int = 0
    checks: Score = 0
    saves: Score = 0
    rounds: Amount = 0
    """The rounds that a condition has left; 0 lasts until something ends it."""

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        every = (
            Modifier(self.attack, "to hit"),
            Modifier(self.damage, "damage"),
            Modifier(self.ac, "AC"),
            Modifier(self.checks, "on checks"),
            Modifier(self.saves, "on saves"),
        )
        return tuple(each for each in every if each.amount)


@dataclass(slots=True)
class Deed:
    """One turn's action, with its names resolved, so that it can be done now or queued."""

    verb: Literal["attack", "cast", "use", "move", "flee", "pass", "describe"]
    targets: list[int] = field(default_factory=list)
    thing: str = ""
    feet: int | None = None
    throw: bool = False
    option: str = ""
    words: Text = ""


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
    carrying: int = 0
    """The character whom they have picked up, to flee with."""
    put_away: str = ""
    """The weapon that they gave up for a shot, and take again at close quarters."""


@dataclass(slots=True, kw_only=True)
class Creature:
    id: int
    name: Name
    hp: Annotated[int, limited(ge=-(10**15), le=10**15)]
    max_hp: PositiveAmount
    conditions: dict[Condition, Amount] = field(default_factory=dict)
    """The rounds that each has left; 0 lasts until something ends it."""
    boons: list[Boon] = field(default_factory=list)
    stance: Stance | None = None
    rank: Rank | None = None
    """Their place in the marching order, if one was chosen."""

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)

    @property
    def marks(self) -> list[Boon]:
        """The conditions in the referee's own words."""
        return [boon for boon in self.boons if boon.lasts == "condition"]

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
    """An enemy or, with a `leader`, a hireling. With no `kind`, its HD gives its numbers."""

    kind: Annotated[str, naming("monster", or_empty=True)]
    hit_dice: _Level
    leader: int = 0
    job: Job = "man-at-arms"
    wage: Amount = 0
    """What a hireling is paid for each trip. One with no wage takes no share either."""
    by_hand: bool = False
    tested_morale: bool = False
    regenerating: bool = False
    breaths: int = 0
    xp_scale: Annotated[float, limited(ge=0, le=1)] = 1.0
    """One that an adventure has weakened for a small party is worth less than its kind."""


@dataclass(slots=True)
class Orders:
    tactic: Tactic = "attack"
    at_once: bool = False


@dataclass(slots=True)
class Portrait:
    """The digest of a stored image, and a lasting address at which Discord shows it."""

    digest: str
    url: Annotated[str, limited(pattern=_WEB_ADDRESS)] = ""


@dataclass(slots=True, kw_only=True)
class Character(Creature):
    """Classes, items and spells are keys into the catalogue. Money is whole copper."""

    owner: Annotated[int, limited(ge=1)]
    class_key: Annotated[str, naming("class")]
    bloodline: Annotated[str, naming("bloodline")]
    scores: Scores
    spirit: Score
    level: _Level = 1
    xp: Amount = 0
    purse: Amount = 0
    gear: Gear = field(default_factory=dict)
    weapon: str = ""
    armour: str = ""
    shield: str = ""
    outfit: dict[ItemKey, Count] | None = None
    """What a new character has bought so far. None once they have set out."""
    prepared: list[SpellKey] = field(default_factory=list)
    castings: list[SpellKey] = field(default_factory=list)
    may_prepare: bool = True
    favour_hp: Amount = 0
    light: Count = 0
    """The rounds left in the torch or lantern that they have lit."""
    followers: list[Monster] = field(default_factory=list)
    """Their hirelings, paid or not."""
    languages: Annotated[list[Name], limited(max_length=1000)] = field(default_factory=list)
    """Those beyond Common and the bloodline's own."""
    notes: Text = ""
    portrait: Portrait | None = None
    orders: Orders = field(default_factory=Orders)
    escape_tried_on: Count = 0
    """The last day on which they tried to escape from captivity."""

    @property
    def with_followers(self) -> tuple[Creature, ...]:
        return self, *self.followers

    @property
    def fallen(self) -> bool:
        return self.spirit < FALLEN_BELOW_SPIRIT
