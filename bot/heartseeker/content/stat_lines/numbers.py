"""HD, hp, AC and movement. Each reader also gives back the text that it did not understand."""

import re
from typing import NamedTuple

from heartseeker.content.hit_dice import HitDice, hit_dice_for, read_hit_dice
from heartseeker.content.stat_lines.labels import ALWAYS_HIT, Stats
from heartseeker.content.stat_lines.text import DICE, Retyping, Unclear, dice_for_range
from heartseeker.content.words import MOST_LEVELS, mean_of
from heartseeker.refusal import Refusal, quoted

AC_SUM = 19
"""An AC that counts down and the same AC counted up add to this, as do THAC0 and its bonus."""
UNARMOURED = 10

_POINTS = rf"(?P<hp>{DICE}(?: ?[-+] ?\d{{1,3}})?|\d{{1,4}}(?:-\d{{1,4}})?)"
_HP_WORD = r" ?(?:hps?|hit ?points?)\b"
_HP_IN_BRACKETS = rf"\( ?(?:hp ?(?=\d)|(?=[\dd+ -]+{_HP_WORD})){_POINTS}(?:{_HP_WORD})? ?\)"
_HP_OF_EACH = r"(?: ?[x×] ?\d+)?(?:[,/] ?\d+(?: ?[x×] ?\d+)?\b)*"
_LONE_LOW_AC = (
    r"\b(?:(?:ac|armou?r(?: class)?)[ .:=*]{0,4}(\d)(?! ?[\[/\d]| \(?(?:asc|desc))|(\d) ?ac\b)"
)
_WHOLE = r"1/[248](?!\d)|0?[.,]2?5|\d{1,9}(?:[.,]0+\b)?(?:(?:[-+]| [-+] )\d{1,3}(?![\dd]))?"
_DATE = r"(?i)\d+[-/. ](?:jan|feb|mar|apr)|(?:jan|feb|mar|apr)\w*[-/. ]\d|\d+([-/.])\d+\1\d{2,4}\b"


class Toughness(NamedTuple):
    dice: HitDice
    stars: int
    bonus: int | None
    rest: str


class ArmourClass(NamedTuple):
    ascending: int
    counted_down: bool
    """Books that count AC down also give movement for ten minutes, and not for a round."""
    rest: str
    other: str = ""
    """A second figure, as for the same monster without its armour."""


def read_toughness(text: str) -> Toughness:
    if re.match(_DATE, text):
        raise Refusal(f"The HD {quoted(text)} has become a date. Format that column as text.")
    stars, rest = text.count("*"), text.replace("*", "")
    if found := re.match(rf"{_POINTS}{_HP_WORD}|(?={DICE}){_POINTS.replace('hp', 'dice')}", rest):
        hp = _amount(found["hp"] or found["dice"])
        count = re.match(r"(\d+)d", found["dice"] or "")
        dice = HitDice(int(count[1]) if count else hit_dice_for(mean_of(hp)), hp)
    elif (found := re.match(r"(\d+) ?(?:-|to) ?(\d+)", rest)) and int(found[2]) > int(found[1]):
        dice, rest = HitDice(int(found[1])), f"{found[0]} HD {found[0]}{rest[found.end() :]}"
    elif found := re.match(r"(\d+)(?:, \d+)*,? or \d+", rest):
        sizes = re.sub(r",? or |, ", "/", found[0])
        dice, rest = HitDice(int(found[1])), f"{found[0]} HD {sizes}{rest[found.end() :]}"
    elif found := re.match(rf"(?:{_WHOLE})(?!\.?\d|,\d+$)", rest):
        dice = read_hit_dice(found[0])
    else:
        raise Refusal(f"I cannot read the HD {quoted(text)}. Try 4, 4+1, 1-1 or 1/2.")
    if not 1 <= dice.whole <= MOST_LEVELS:
        raise Refusal(f"HD goes from 1 to {MOST_LEVELS}, or 1/2, so it cannot be {quoted(text)}.")
    rest, bonus = rest[found.end() :], None
    if points := re.search(_HP_IN_BRACKETS, rest):
        dice, rest = HitDice(dice.whole, _amount(points["hp"])), rest.replace(points[0], "")
    elif each := re.search(r"\(hp (\d{1,4})[\d, ]+\)", rest):
        dice = HitDice(dice.whole, each[1])
    if printed := re.search(r"\((\+\d{1,2})\)", rest):
        bonus, rest = int(printed[1]), rest.replace(printed[0], "")
    return Toughness(dice, stars, bonus, rest)


def read_hit_points(text: str) -> tuple[str, str]:
    found = re.match(rf"{_POINTS}(?!\d)(?:{_HP_WORD})?(?: each)?", text)
    if not found or found["hp"] == "0":
        raise Refusal(f"I cannot read the hp {quoted(text)}. Try 9 or 2d8.")
    rest = text[found.end() :]
    if (others := re.match(_HP_OF_EACH, rest)) and others[0]:
        rest = f"hp {found[0]}{others[0].replace(', ', '/')},{rest[others.end() :]}"
    return _amount(found["hp"]), rest


def read_armour_class(stats: Stats, name: str) -> ArmourClass:
    text = stats.get("aac") or stats.get("ac") or stats.get("dac", "")
    found = re.match(
        r"\[?(-?\d{1,3})(?:[.,]0+)?(?![\d.]?\d)\]?(?: ?([\[(/]) ?(-?\d{1,3})(?: ?[\])]|\b(?! \w)))?"
        r"(?: \(?(asc|desc)(?:ending)?\b\)?)?",
        text,
    )
    if re.match(ALWAYS_HIT, text):
        return ArmourClass(0, False, text)
    if not found:
        raise Refusal(f"The AC {quoted(text)} is not a number.")
    first, second, rest = int(found[1]), int(found[3] or 0), text[found.end() :]
    if found[3] and (found[2] == "[" or (first + second in (19, 20) and first != second)):
        return ArmourClass(max(first, second), True, rest)
    other = f"second AC {second}" if found[3] else ""
    said_up = "aac" in stats or found[4] == "asc"
    said_down = "ac" not in stats or found[4] == "desc" or first < 0
    if not said_up and (said_down or ("thac0" in stats and first < UNARMOURED)):
        return ArmourClass(AC_SUM - first, True, rest, other)
    if first < UNARMOURED and not said_up:
        raise Unclear(
            f"Does {name}'s AC {first} count down, and so mean {AC_SUM - first} here?",
            f"If so, write AC {first} [{AC_SUM - first}]. If it is that easy to hit, "
            f"write AC {first} ascending.",
            Retyping(f"Down: AC {AC_SUM - first} here", _LONE_LOW_AC, r"AC \1\2 descending"),
            Retyping(f"Up: AC {first}", _LONE_LOW_AC, r"AC \1\2 ascending"),
        )
    return ArmourClass(first, False, rest, other)


def read_thac0(text: str) -> tuple[int | None, str]:
    """Of a range, as in `By HD (17 [+2] to 13 [+6])`, it takes the first, as it does of the HD."""
    if by_hd := re.match(r"by hd(?: \((\d[^()]*)\))?", text):
        return read_thac0(by_hd[1])[0] if by_hd[1] else None, text[by_hd.end() :]
    found = re.match(r"(\d{1,2})(?: ?\[([-+]?\d{1,2})\])?", text)
    if not found:
        raise Refusal(f"The THAC0 {quoted(text)} is not a number.")
    return int(found[2]) if found[2] else AC_SUM - int(found[1]), text[found.end() :]


def read_move(text: str, armour: ArmourClass | None) -> tuple[int | None, bool, str]:
    """Feet a round, and whether it flies. Of several speeds it takes the first, or its flight."""
    speed = r"(\d{1,4}) ?('|ft\b\.?|feet)?\"?(?: ?(?:\(|/(?=\d)) ?(\d{1,4}) ?(?:'|ft\b)?\)?)?"
    text = re.sub(r"^(\d+\"?) ?/ ?(?=\d+\"? ?\(?(?:when )?(?:fly|swim))", r"\1, ", text)
    speeds = list(re.finditer(speed, text))
    flies = re.search(r"\(?(?:when )?\bfl(?:ying|y|ies|ight)\b\)?", text)
    if not speeds:
        return None, bool(flies), f"move {text}"
    feet, rest = _feet(speeds[0], armour), text.replace(speeds[0][0], "", 1)
    if flies:
        flight = min(
            speeds,
            key=lambda s: min(abs(s.start() - flies.end()), flies.start() - s.end(), key=abs),
        )
        after = [each for each in speeds if 0 <= each.start() - flies.end() <= 2]
        flight = after[0] if after else flight
        feet = max(feet, _feet(flight, armour))
        rest = rest.replace(flight[0], "", 1).replace(flies[0], "", 1)
    return max(1, feet), bool(flies), rest


def _feet(found: re.Match[str], armour: ArmourClass | None) -> int:
    first, second = int(found[1]), int(found[3] or 0)
    old_style = bool(armour and armour.counted_down)
    if second and first == second * 3 and (old_style or not armour or first > 60):
        return second
    if not found[2] and first <= 36 and (old_style or (first % 10 and second != first * 3)):
        return first if first in (5, 25, 35) and not old_style else round(first * 2 / 3) * 5
    return first // 3 if old_style and not second and first >= 60 else first


def _amount(text: str) -> str:
    span = re.fullmatch(r"(\d+)-(\d+)", text)
    return dice_for_range(int(span[1]), int(span[2])) if span else text.replace(" ", "")
