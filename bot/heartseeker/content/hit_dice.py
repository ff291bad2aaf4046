"""Hit dice as books print them, and the one conversion from HD to whatever a monster leaves out."""

import re
from typing import NamedTuple

from heartseeker.refusal import quoted

HIT_DIE = 8
USUAL_AC = 13
_XP_BY_HIT_DICE = (10, 20, 35, 75, 175, 275, 450, 650, 900)
_XP_FOR_FURTHER_HIT_DIE = 250
_FRACTIONS = {"1/2": "d4", "0.5": "d4", ".5": "d4", "1/4": "d2", "0.25": "d2", "1/8": "1"}
_SPELLINGS = str.maketrans(
    {"½": "1/2", "¼": "1/4", "⅛": "1/8", "⁄": "/", "−": "-", "–": "-", ",": ".", " ": ""}
)


class HitDice(NamedTuple):
    whole: int
    hp: str | None = None
    """Dice or a number, where a d8 for each whole die would be wrong."""


def read_hit_dice(typed: str) -> HitDice:
    """`4`, `4+1`, `1-1` or `½`."""
    plain = typed.translate(_SPELLINGS)
    if plain in _FRACTIONS:
        return HitDice(1, _FRACTIONS[plain])
    found = re.fullmatch(r"(\d{1,9})(?:\.0+)?([-+]\d{1,3})?", plain, re.ASCII)
    if not found:
        raise ValueError(f"expected a number such as 4, 4+1, 1-1 or 1/2, not {quoted(typed)}")
    whole = int(found[1])
    return HitDice(whole, f"{whole}d{HIT_DIE}{found[2]}" if found[2] else None)


def hit_dice_for(hp: float) -> int:
    return max(1, round(hp * 2 / (HIT_DIE + 1)))


def attack_bonus(hit_dice: int) -> int:
    return hit_dice // 2


def saves(hit_dice: int) -> dict[str, int]:
    return {"physical": min(10 + hit_dice, 18), "mental": 8, "aura": 10}


def xp(hit_dice: int, stars: int = 0) -> int:
    """Books mark each special ability with a star after the HD. Each adds half as much again."""
    listed = min(hit_dice, len(_XP_BY_HIT_DICE))
    plain = _XP_BY_HIT_DICE[listed - 1] + (hit_dice - listed) * _XP_FOR_FURTHER_HIT_DIE
    return plain + plain * stars // 2
