"""A monster's attacks, whether their damage is in brackets or in a list of its own."""

import math
import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from heartseeker.content.effects import Inflict
from heartseeker.content.stat_lines.text import DICE, dice_for_range, split, trimmed
from heartseeker.content.stat_lines.traits import AFFLICTION, ATTACK, afflictions
from heartseeker.content.words import mean_of
from heartseeker.plurals import singular

_BETWEEN = (
    r"[,;&]|(?<=\))\s?\+(?= ?[\w ×]+\()|\band\b|\bor\b|/(?! ?(?:round|rd|turn|day|touch|hit)\b)"
)
_ADDED = r"(?: ?[-+] ?\d{1,3}(?![\dd/]| (?:point|level)))?"
_AMOUNT = re.compile(
    rf"\b(?P<dice>{DICE}{_ADDED})|^(?P<low>\d{{1,3}})-(?P<high>\d{{1,3}})\b"
    r"|^(?P<flat>\d{1,3})(?: ?(?:hp|points?)\b|(?![\w']| (?:level|point)))"
)
_COUNT = re.compile(
    rf"(?:(\d+) ?(?:-|to) ?(\d+)(?=[ ×])|({DICE}) |(\d+)(?![\dd-])) ?(?:×|x(?![a-z]))? ?"
)
_BY_WEAPON = r"(?:by|per|as) weapon(?: type)?(?: ?[-+] ?\d+)?"
_FILLER = rf"{_BY_WEAPON}|\b(?:each|per|plus|all|damage|dmg|none|nil|weapon|attacks?)\b|[\W_]"


@dataclass
class Harm:
    """One entry of a list of damage."""

    text: str
    amount: str | None
    effects: list[Inflict]
    words: str


@dataclass
class Blow:
    name: str
    count: int = 1
    bonus: int | None = None
    reach: int | None = None
    harm: Harm | None = None
    effects: list[Inflict] = field(default_factory=list)
    instead: bool = False
    """It follows an “or”."""
    bracketed: bool = False
    """It shares square brackets with the one before."""


def read_attacks(attacks: str, damage: str, notes: list[str]) -> list[list[Blow]]:
    """The turns that it may take, with its usual one first. Adds to `notes` what it cannot play."""
    if listed := re.fullmatch(r"\d+ \((\D.*|\d+ [a-z].*)\)", attacks):
        attacks = listed[1]  # 3 (2 claws, bite)
    attacks = re.sub(r"(?:by )?weapon,? usually ", "", attacks)
    shared = re.fullmatch(r"([^()]*/[^()]*)\(([^()]*/[^()]*)\)", attacks)
    if shared and not damage:
        attacks, damage = shared.groups()  # claw/claw (d6/d6)
    blows: list[Blow] = []
    for before, part in _parts(attacks, slashed="/" in damage):
        inside = re.fullmatch(r"\[(.*)\]", part)
        for place, (_, each) in enumerate(_parts(inside[1]) if inside else [("", part)]):
            if blow := _read_blow(each, blows, notes, has_damage=bool(damage)):
                blow.instead, blow.bracketed = before == "or" and not place, bool(place)
                blows.append(blow)
    blows = _share_out(damage, blows or [Blow("attack")], notes)
    for other, blow in pairwise(reversed(blows)):
        if other.instead and not blow.harm and re.fullmatch(ATTACK, blow.name):
            blow.harm = other.harm  # bite or claw (1d8)
    return _turns(blows)


def read_harm(text: str) -> Harm:
    found = _AMOUNT.search(text)
    amount = None
    if found and found["low"]:
        amount = dice_for_range(int(found["low"]), int(found["high"]))
    elif found:
        amount = (found["dice"] or found["flat"]).replace(" ", "")
    elif re.match(_BY_WEAPON, text):
        amount = "d6"
    words = text.replace(found[0], " ", 1) if found else text
    by_blow = re.sub(r"\+[^+]*\b(?:breath|gas|gaze)\b", "", text)
    return Harm(text, amount, afflictions(by_blow), re.sub(AFFLICTION, " ", words))


def _parts(text: str, *, slashed: bool = True) -> list[tuple[str, str]]:
    parts: list[tuple[str, str]] = []
    for before, part in split(text, _BETWEEN):
        before = before if parts else ""
        another_name = before == "/" and not slashed and re.fullmatch(r"[a-z ]+", part)
        if before == "or" and part.strip().isdecimal() and re.search(r"[a-z] \d+$", parts[-1][1]):
            parts[-1] = parts[-1][0], f"{parts[-1][1]} or {part.strip()}"  # on a 19 or 20
        elif another_name and re.fullmatch(r"1 [a-z ]+", parts[-1][1]):  # 1 horn/head butt
            parts[-1] = parts[-1][0], f"{parts[-1][1]}/{part.strip()}"
        elif part.strip():
            parts.append((before, part.strip()))
    return parts


def _read_blow(
    text: str, earlier: list[Blow], notes: list[str], *, has_damage: bool
) -> Blow | None:
    if re.match(r"(?:see|but|each|all|plus|if|with|as|defensive)\b|\+ ?[a-z]", text):
        for blow in earlier:
            blow.effects += afflictions(text)
        _note_unless_understood(text, re.sub(AFFLICTION, "", text), "", notes)
        return None
    blow, rest = Blow(""), text
    count = _COUNT.match(rest)
    if count and not (count[3] and not has_damage and not re.search(r"\(.*\d", rest)):
        rest = rest[count.end() :]
        if count[4]:
            blow.count = int(count[4])
        else:
            dice = count[3] or dice_for_range(int(count[1]), int(count[2]))
            blow.count = math.ceil(mean_of(dice))
            notes.append(f"{text}: taken as {blow.count}")
    if times := re.search(r" ?[x×] ?(\d+)\b", rest.partition("(")[0]):
        blow.count, rest = int(times[1]), rest.replace(times[0], "", 1)
    if reach := re.search(r"(?:range |at )?(\d{1,4}) ?(?:'|ft\b|feet)(?: range)?", rest):
        blow.reach, rest = int(reach[1]), rest.replace(reach[0], "", 1)
    rest = re.sub(r"(?<=[a-z] )\(([-+]\d{1,2}), ", r"\1 (", rest)  # fist (+1, 1d6)
    bonus = re.search(r"(?<=[a-z] )[-+]\d{1,2}\b(?!d)|^[-+]\d+(?= *(?:$|\(|\d*d\d))", rest)
    if bonus and "(" not in rest[: bonus.start()]:
        blow.bonus, rest = int(bonus[0]), rest[: bonus.start()] + rest[bonus.end() :]
    if magic := re.match(r"\+\d (?=[a-z])", rest):
        notes.append(rest.partition("(")[0])
        rest = rest[magic.end() :]

    asides = [each.strip() for each in re.findall(r"[(\[]([^()\[\]]*)", rest) if each.strip()]
    head, *riders = re.split(r" ?(?:\+(?! ?\d+(?![\d ]*[a-z]))|\bplus\b) ?", _unbracketed(rest))
    if re.search(rf"\b{DICE}", head):  # bite d6
        blow.harm = read_harm(head)
        name, after = re.split(rf"\b{DICE}{_ADDED}", re.sub(AFFLICTION, "", head), maxsplit=1)
        head = name.strip() or after.strip() or (asides.pop(0) if asides else "")
    elif asides and not has_damage:
        blow.harm = read_harm(asides.pop(0))
    elif not count and any(each.harm for each in earlier) and not re.search(ATTACK, head):
        notes.append(text)  # words that trail the list
        return None
    blow.name = singular(trimmed(head).removeprefix("by ")) or "attack"
    blow.effects = afflictions(" ".join([head, *riders]))
    if blow.harm:
        words = re.sub(r"\bor (?=by|per|as)", "", blow.harm.words)
        _note_unless_understood(f"{blow.name}: {blow.harm.text}", words, blow.name, notes)
    for extra in [*riders, *asides]:
        _note_unless_understood(f"{blow.name} + {extra}", re.sub(AFFLICTION, "", extra), "", notes)
    return blow


def _unbracketed(text: str) -> str:
    return " ".join(re.sub(r"[(\[][^()\[\]]*[)\]]?|[)\]]", " ", text).split())


def _share_out(damage: str, blows: list[Blow], notes: list[str]) -> list[Blow]:
    """Gives each blow the damage that names it, or else the damage in its place in the list."""
    harms = _read_harms(damage, blows, notes)
    if not harms:
        return blows
    named = any(_overlap(blow, harm) for blow in blows for harm in harms)
    if not named and len(blows) < len(harms) == sum(blow.count for blow in blows):
        blows = [
            replace(blow, count=1, instead=blow.instead and not n, bracketed=bool(n))
            for blow in blows
            for n in range(blow.count)
        ]
    elif not named and blows == [Blow("weapon")] and len(harms) > 1 and " or " not in damage:
        blows = [Blow(" ".join(_words(harm.words)) or "attack") for harm in harms]
        notes.append(f"no number of attacks is given, so each of {damage} is one")
    for blow in blows:
        best = max(harms, key=lambda harm: _overlap(blow, harm))
        blow.harm = best if _overlap(blow, best) else blow.harm
    spare = [harm for harm in harms if all(blow.harm is not harm for blow in blows)]
    for blow in (blow for blow in blows if not blow.harm):
        if spare:
            blow.harm = spare.pop(0)
        elif not blow.instead:
            blow.harm = harms[-1]
            if len(harms) > 1:
                notes.append(f"{blow.name}: no damage of its own is given")
    for harm in harms:
        names = " ".join(blow.name for blow in blows if blow.harm is harm)
        if names:
            _note_unless_understood(harm.text, harm.words, names, notes)
        else:
            notes.append(harm.text)
    return blows


def _read_harms(damage: str, blows: list[Blow], notes: list[str]) -> list[Harm]:
    harms: list[Harm] = []
    for before, part in _parts(damage):
        if harms and before == "or" and re.match(_BY_WEAPON, part):
            if not any(blow.instead and blow.name == "weapon" for blow in blows):
                continue
            if len(harms) > 1:
                harms[-1].words += " weapon"
            else:
                harms.append(replace(harms[-1], words="weapon", effects=[]))
        elif harms and re.match(r"all\b|each\b|plus\b|\+|see\b", part):
            for blow in blows:
                blow.effects += afflictions(part)
            _note_unless_understood(part, re.sub(AFFLICTION, "", part), "", notes)
        else:
            harms.append(read_harm(part))
    return harms


def _overlap(blow: Blow, harm: Harm) -> int:
    """How well the words agree. The last word of a name counts most: a “dragon bite” is a bite."""
    mine, theirs = _words(blow.name), _words(harm.words)
    return sum(
        2 if word == mine[-1] else 1 for word in mine if any(_alike(word, t) for t in theirs)
    )


def _words(text: str) -> list[str]:
    return [singular(word) for word in re.findall(r"[a-z]{3,}", text) if word != "attack"]


def _alike(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 3 and (long.startswith(short) or long.endswith(short)))


def _note_unless_understood(text: str, words: str, names: str, notes: list[str]) -> None:
    left = [singular(word) for word in re.sub(_FILLER, " ", words).split()]
    if any(not any(_alike(word, name) for name in _words(names)) for word in left):
        notes.append(text)


def _turns(blows: list[Blow]) -> list[list[Blow]]:
    """An “or” in the middle of a list swaps one attack. At its end, it offers a whole turn."""
    choices: list[list[Blow]] = []
    for blow in blows:
        if blow.instead or not choices:
            choices.append([])
        choices[-1].append(blow)
    usual, swaps = choices[0], []
    others: list[list[Blow]] = []
    for first, *rest in choices[1:]:
        repeats = {blow.name for blow in rest} & {blow.name for blow in usual}
        if rest and not rest[0].bracketed and not repeats:
            swaps.append((usual[-1], first))
            usual = usual + rest
        else:
            others.append([first, *rest])
    swapped = [[new if blow is old else blow for blow in usual] for old, new in swaps]
    return [usual, *swapped, *others]
