"""Classes, bloodlines, items, spells and monsters."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from heartseeker.content.effects import Inflict, Power
from heartseeker.content.words import (
    COPPER_PER_GP,
    MOST_LEVELS,
    Ability,
    ArmourKind,
    Bonus,
    Condition,
    Content,
    Count,
    DiceText,
    Entry,
    Feet,
    Grade,
    Key,
    Magic,
    Name,
    WeaponKind,
)

ADJACENT = 5
Score = Annotated[int, Field(ge=0, le=100)]
FacesOfD6 = Annotated[int, Field(ge=0, le=6)]


class Casting(Content):
    """A class's castings each day: half its level, rounded up or down, plus `extra`."""

    magic: Magic
    round_up: bool
    extra: int
    usual: tuple[Key, ...]

    def at_level(self, level: int) -> int:
        return (level + self.round_up) // 2 + self.extra


class CharacterClass(Entry):
    die: int
    armour: tuple[ArmourKind, ...]
    weapons: tuple[WeaponKind, ...]
    extra_attack_margin: int | None = None
    surprise_die: int = 0
    ranged_bonus: int = 0
    advantages: tuple[str, ...] = ()
    save_advantages: tuple[Ability, ...] = ()
    casting: Casting | None = None
    kit: tuple[tuple[Key, ...], ...]
    """For each line in turn, the first item that the purse still covers."""


class Bloodline(Entry):
    language: str


class Weapon(Content):
    """A weapon with a `range` is a missile weapon, unless it is `thrown`: then it is both."""

    kind: WeaponKind
    reach: Feet = ADJACENT
    range: Feet = 0
    thrown: bool = False
    two_handed: bool = False
    ammunition: Key | None = None
    to_hit: Bonus = 0
    damage: Bonus = 0


class Armour(Content):
    """`ac` is the wearer's armour class or, for a shield, what it adds."""

    kind: ArmourKind
    ac: Score


class Item(Entry):
    gp: Annotated[float, Field(ge=0, le=10_000_000)] = 0
    grade: Grade = "basic"
    weapon: Weapon | None = None
    armour: Armour | None = None
    use: Power | None = None
    casts: Key | None = None
    ac_bonus: Bonus = 0
    advantages: Annotated[tuple[Name, ...], Field(max_length=10)] = ()

    @property
    def price(self) -> int:
        return round(self.gp * COPPER_PER_GP)


class Spell(Entry, Power):
    magic: Magic = "spell"
    at_will: bool = False


class MonsterAttack(Content):
    name: Name
    bonus: Bonus = 0
    damage: DiceText = "d6"
    kind: WeaponKind | None = None
    reach: Feet = ADJACENT


class Breath(Content):
    """Replaces a turn's attacks: a cone that allows a `save`, or one attack at `bonus`."""

    name: Name = "breath"
    damage: DiceText
    range: Feet
    save: Ability | None = None
    bonus: Bonus = 0
    on_d6: FacesOfD6 = 0
    per_day: Count = 0

    @model_validator(mode="after")
    def _has_a_limit(self) -> Self:
        if not self.on_d6 and not self.per_day:
            raise ValueError("expected on_d6 or per_day, to say how often it breathes")
        return self


class MonsterKind(Entry):
    hd: Annotated[int, Field(ge=1, le=MOST_LEVELS)]
    ac: Score
    attacks: Annotated[tuple[MonsterAttack, ...], Field(min_length=1, max_length=10)]
    physical: Score
    mental: Score
    aura: Score
    move: Annotated[int, Field(ge=1, le=10_000)] = 40
    flies: bool = False
    xp: Annotated[int, Field(ge=0, le=1_000_000)]
    undead: bool = False
    immune: tuple[Condition, ...] = ()
    half_damage_from: tuple[WeaponKind, ...] = ()
    daylight_to_hit: Bonus = 0
    surprises_on_d6: FacesOfD6 = 0
    regenerates: Count = 0
    gaze: Inflict | None = None
    breath: Breath | None = None

    @cached_property
    def scores(self) -> dict[Ability, int]:
        return {"Physical": self.physical, "Mental": self.mental, "Aura": self.aura}

    @cached_property
    def reach(self) -> int:
        return max(attack.reach for attack in self.attacks)
