"""Classes, bloodlines, items, spells and monsters."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from heartseeker.content import hit_dice
from heartseeker.content.effects import HitEffect, Inflict, Power
from heartseeker.content.words import (
    COPPER_PER_GP,
    MOST_LEVELS,
    Ability,
    Amount,
    ArmourKind,
    Bonus,
    Condition,
    Content,
    Count,
    DiceText,
    Entry,
    Feet,
    Grade,
    Hideable,
    Key,
    Magic,
    Name,
    Prose,
    Rank,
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
    rank: Rank = "front"
    extra_attack_margin: int | None = None
    surprise_die: int = 0
    ranged_bonus: int = 0
    advantages: tuple[str, ...] = ()
    save_advantages: tuple[Ability, ...] = ()
    casting: Casting | None = None
    provisions: dict[Key, int]
    """Light and food for one dungeon, and how many of each."""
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


class Item(Hideable):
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


class Spell(Hideable, Power):
    magic: Magic = "spell"
    at_will: bool = False


class MonsterAttack(Content):
    name: Name
    bonus: Bonus = 0
    damage: Amount = "d6"
    kind: WeaponKind | None = None
    reach: Feet = ADJACENT
    count: Annotated[int, Field(ge=1, le=20)] = 1
    effects: Annotated[tuple[HitEffect, ...], Field(max_length=5)] = ()

    @property
    def is_harmless(self) -> bool:
        return self.damage == "0" and not self.effects


Attacks = Annotated[tuple[MonsterAttack, ...], Field(min_length=1, max_length=10)]
"""All that a monster does in one turn."""


def blows_of(attacks: Attacks) -> list[MonsterAttack]:
    return [attack for attack in attacks for _ in range(attack.count)]


def reach_of(attacks: Attacks) -> int:
    return max(attack.reach for attack in attacks)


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


class MonsterKind(Hideable):
    hd: Annotated[int, Field(ge=1, le=MOST_LEVELS)]
    hp: Amount | None = None
    """With none, it rolls a d8 for each HD."""
    ac: Score
    attacks: Attacks
    or_attacks: Annotated[tuple[Attacks, ...], Field(max_length=5)] = ()
    """Turns that it may take instead of its usual one."""
    physical: Score
    mental: Score
    aura: Score
    move: Annotated[int, Field(ge=1, le=10_000)] = 40
    flies: bool = False
    xp: Annotated[int, Field(ge=0, le=1_000_000)]
    undead: bool = False
    immune: tuple[Condition, ...] = ()
    half_damage_from: tuple[WeaponKind, ...] = ()
    no_damage_from: tuple[WeaponKind, ...] = ()
    only_magic_harms: bool = False
    fearless: bool = False
    daylight_to_hit: Bonus = 0
    surprises_on_d6: FacesOfD6 = 0
    regenerates: Count = 0
    gaze: Inflict | None = None
    breath: Breath | None = None
    note: Prose = ""
    """What the bot does not play. The referee is reminded of it on the monster's turn."""

    @model_validator(mode="before")
    @classmethod
    def _fill_in_from_hit_dice(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        try:
            whole, hp = hit_dice.read_hit_dice(str(given.get("hd")))
        except ValueError:  # the field's own check names the fault
            return {**hit_dice.saves(1), "xp": 0, **given}
        usual = min(max(whole, 1), MOST_LEVELS)
        return {**hit_dice.saves(usual), "xp": hit_dice.xp(usual), "hp": hp, **given, "hd": whole}

    @property
    def turns(self) -> tuple[Attacks, ...]:
        return self.attacks, *self.or_attacks

    @cached_property
    def scores(self) -> dict[Ability, int]:
        return {"Physical": self.physical, "Mental": self.mental, "Aura": self.aura}
