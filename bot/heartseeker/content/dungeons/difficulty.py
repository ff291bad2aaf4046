"""How hard and how rich a stocked dungeon is. The numbers at the top are the ones to tune."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple, TypeVar

from heartseeker.content.entries import MonsterAttack, MonsterKind, blows_of
from heartseeker.content.hirelings import LONE_HEROS_HIRELINGS
from heartseeker.content.hit_dice import HIT_DIE
from heartseeker.content.words import MOST_LEVELS, Content, mean_of
from heartseeker.dice.notation import plain_dice
from heartseeker.refusal import require_between

C = TypeVar("C", bound=Content)

MOST_IN_A_PARTY = 50
WRITTEN_FOR = 4
"""The number of characters that a written adventure expects."""
LEAST_HP_SCALE, MOST_HP_SCALE = 0.15, 2.5
ONE_BLOW_BELOW_SCALE = 0.25
"""A monster weakened this much strikes once a turn, so that it cannot fell a lone hero at once."""
ROOMS = 16
FIGHTS = 4
"""Rooms with monsters in them, the leader's included."""
TRAPS = 2
FEATURES = 3
MOST_GROWTH = 1.25
"""A dungeon of more rooms has up to this many times as much of each."""
POTIONS_EACH = 0.5

# What a fight is expected to cost, as a share of all that the party can take.
ORDINARY_FIGHT = 0.12
LEADERS_FIGHT = 0.25
WANDERING_FIGHT = 0.08

GOLD_EACH = 100
MORE_GOLD_A_LEVEL = 25
GOAL_XP = 500
MOST_XP_EACH = 900
"""The goal gives less where gold and monsters would bring a character more than this."""

# A party can take more than the plain estimate says, and a large one far more: it has spells and
# potions, its luck evens out, and monsters flee. The `fair` benchmark is what these are tuned by.
TOUGHNESS_BY_SIZE = {2: 1.85, 3: 2.2, 4: 2.6}
MORE_TOUGHNESS_A_LEVEL = 0.05
"""From level 4."""
LONE_TOUGHNESS_BY_LEVEL = {1: 1.35, 2: 1.0, 3: 0.95, 4: 0.85}
"""It falls, since hirelings gain no levels."""

HP_A_LEVEL = 4.0
DAMAGE_A_HIT = 4.0
_HIRELINGS_HP = 4.5
_WASTED_ON_A_KILL = 1.5
_STEEPER = 1.6
"""A weakened monster still strikes its first blow, so it has to be weakened by more."""


class Party(NamedTuple):
    """An average party. `size` counts characters, and not their hirelings."""

    level: int
    size: int

    @property
    def hirelings(self) -> int:
        return LONE_HEROS_HIRELINGS if self.size == 1 else 0

    @property
    def fighters(self) -> int:
        return self.size + self.hirelings

    @property
    def hp(self) -> float:
        return self.size * self.level * HP_A_LEVEL + self.hirelings * _HIRELINGS_HP

    @property
    def toughness(self) -> float:
        if self.size == 1:
            return LONE_TOUGHNESS_BY_LEVEL[min(self.level, max(LONE_TOUGHNESS_BY_LEVEL))]
        growth = 1 + MORE_TOUGHNESS_A_LEVEL * max(self.level - 3, 0)
        return TOUGHNESS_BY_SIZE[min(self.size, max(TOUGHNESS_BY_SIZE))] * growth

    @property
    def armour_class(self) -> int:
        return 13 if self.level == 1 else 14

    @property
    def gold_each(self) -> int:
        return GOLD_EACH + MORE_GOLD_A_LEVEL * (self.level - 1)

    def scaled_dice(self, dice: str) -> str:
        """A trap's or a spring's dice, which the tables give for level 1."""
        count, sides, bonus = plain_dice(dice)
        return f"{count * (self.level + 1) // 2}d{sides}" + (f"{bonus:+}" if bonus else "")


def danger(monsters: Sequence[MonsterKind], party: Party) -> float:
    """The share of all it can take that the party loses, if it kills the weakest first."""
    rounds = lost = 0.0
    for kind in sorted(monsters, key=lambda kind: kind.hd):
        rounds += _rounds_to_kill(kind, party)
        lost += rounds * _harm_a_round(kind, party)
    return lost / (party.hp * party.toughness)


def hp_scale(kind: MonsterKind, party: Party, written_level: int) -> float:
    """The multiple of its hit points that makes a monster as dangerous as its author meant."""
    meant, here = danger([kind], Party(written_level, WRITTEN_FOR)), danger([kind], party)
    if inf in (meant, here):
        return 1
    scale = meant / here
    return min(scale, MOST_HP_SCALE) if scale > 1 else max(scale**_STEEPER, LEAST_HP_SCALE)


def goal_xp(party: Party, monsters: Sequence[MonsterKind]) -> int:
    otherwise = party.gold_each + sum(kind.xp for kind in monsters) / party.size
    return int(max(GOAL_XP / 5, min(GOAL_XP, round(MOST_XP_EACH - otherwise, -1))))


def _rounds_to_kill(kind: MonsterKind, party: Party) -> float:
    hits = party.size * _chance(party.level // 2, kind.ac) + party.hirelings * _chance(0, kind.ac)
    blunted = len(kind.half_damage_from) / 6 + len(kind.no_damage_from) / 3
    damage = hits * DAMAGE_A_HIT * (1 - blunted) - kind.regenerates / 2
    if damage <= 0 or kind.only_magic_harms:
        return inf
    hp = mean_of(kind.hp or f"{kind.hd}d{HIT_DIE}")
    return (hp + _WASTED_ON_A_KILL) / damage


def _harm_a_round(kind: MonsterKind, party: Party) -> float:
    disabling = party.hp / party.fighters / 2

    def harm_of(attack: MonsterAttack) -> float:
        wound = mean_of(attack.damage) + disabling * bool(attack.effects)
        return wound * _chance(attack.bonus, party.armour_class)

    harm = max(sum(map(harm_of, blows_of(turn))) for turn in kind.turns)
    if kind.breath:
        caught = party.fighters if kind.breath.save else 1
        harm += max(0, mean_of(kind.breath.damage) * caught / 2 - harm) / 2
    return max(harm + disabling * bool(kind.gaze), 0.1)


def _chance(bonus: int, armour_class: int) -> float:
    return min(max(21 + bonus - armour_class, 1), 20) / 20


def for_level(part: C, party: Party) -> C:
    """A row of the tables, with its gold and dice raised from level 1 to the party's."""

    def fit(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: fit(name, inner) for name, inner in value.items()}
        if isinstance(value, tuple):
            return [fit(key, inner) for inner in value]
        if key == "gp":
            return value * party.gold_each // GOLD_EACH
        return party.scaled_dice(value) if value and key in ("damage", "hp") else value

    return type(part).model_validate(fit("", part.model_dump()))


def party_of(level: int, size: int) -> Party:
    return Party(
        require_between(level, 1, MOST_LEVELS, "The level"), min(max(size, 1), MOST_IN_A_PARTY)
    )
