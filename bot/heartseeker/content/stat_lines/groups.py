"""From `3 goblins, ghoul hd2 ac13` to groups of monsters. Nothing is rolled here."""

import re
from collections.abc import Container
from copy import copy
from typing import NamedTuple

from heartseeker.content.catalogue import Shelf
from heartseeker.content.entries import MonsterKind
from heartseeker.content.packs.markdown import unmarked
from heartseeker.content.stat_lines.labels import Stats, cut_at_labels
from heartseeker.content.stat_lines.monsters import read_monster
from heartseeker.content.stat_lines.naming import in_spoken_order, is_qualifier
from heartseeker.content.stat_lines.text import (
    DICE,
    Retyping,
    Unclear,
    dice_for_range,
    plain,
    split,
    trimmed,
)
from heartseeker.content.stat_lines.traits import is_ability
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.dice.notation import plain_dice
from heartseeker.names import HINT_MARK, bare, fold, matches, tidy_name
from heartseeker.plurals import singular, singulars
from heartseeker.refusal import Refusal, quoted, require_short

MOST_LIST_LENGTH = 2000
MOST_PARTS = 60

_SMALL_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {"a": 1, "an": 1, "the": 1} | {w: n for n, w in enumerate(_SMALL_NUMBERS.split(), 1)}
_MANY = rf"{DICE}(?:[ ]?[-+][ ]?\d{{1,4}})?|\d{{1,4}}[ ]?(?:-|to)[ ]?\d{{1,4}}"
_COUNTED = re.compile(
    rf"""(?: (?P<count> (?: {_MANY} | {"|".join(_NUMBERS)} ) (?=[ ]) | \d{{1,9}} )
             (?: [ ]?[x×][ ] | [ ] )? )?
        (?P<name> .*? )
        (?: [ ] (?: [x×][ ]? | \( ) (?P<times> {_MANY} | \d{{1,9}} ) \)? )? [ .:-]*""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
# A plus parts two groups only before a name, so 2d4+1 and HD 4+1 stay whole.
_BETWEEN = r"[;&\n]|,(?!\d{3}\b(?! [a-z]{3}))|\band\b|\+(?= ?(?:\d+x? |\d*d\d+ )?[a-z]{2})|\. "


class MonsterGroup(NamedTuple):
    number: int | str
    """A number, or dice."""
    kind: MonsterKind
    typed: bool = False
    """Whether it came with numbers of its own, and not by name alone."""
    unused: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.kind.name

    @property
    def most(self) -> int:
        if isinstance(self.number, int):
            return self.number
        count, sides, bonus = plain_dice(self.number)
        return max(count, count * sides + bonus)


class _Line(NamedTuple):
    number: str
    name: str
    stats: Stats


def read_groups(
    typed: str, known: Shelf[MonsterKind], remembered: dict[str, MonsterKind] | None = None
) -> list[MonsterGroup]:
    """Refuses what it cannot read, and raises `Unclear` for what has two readings."""
    require_short(typed, "list", MOST_LIST_LENGTH)
    if remembered:
        known = copy(known)
        known.offered = known.offered | remembered
    groups = [_read_group(line, known, remembered or {}) for line in _lines(typed, known)]
    if not groups:
        raise Refusal("Name some monsters, such as: 3 goblins, ogre.")
    return groups


def exactly(name: str, known: Shelf[MonsterKind]) -> MonsterKind | None:
    spellings = (known.offered.get(fold(each)) for each in [name, *singulars(name)])
    return next(filter(None, spellings), None)


def _lines(typed: str, known: Shelf[MonsterKind]) -> list[str]:
    """Commas part monsters, but also one monster's numbers, and the halves of “Giant, Stone”."""
    lines: list[str] = []
    before, parts = "", 0
    for separator, part in split("\n".join(map(_as_text, typed.splitlines())), _BETWEEN):
        before, part = before + separator, part.partition(HINT_MARK)[0]
        if not trimmed(part):
            before += part
            continue
        if before == "+" and lines and _is_added(lines[-1], part):
            lines[-1] += before + part
        elif lines and _continues(lines[-1], before, part, known):
            lines[-1] += before.replace("\n", "; ") + part
        else:
            lines.append(part)
            parts = 0
        before, parts = "", parts + 1
        if parts > MOST_PARTS:
            raise Refusal(f"{quoted(lines[-1])} has over {MOST_PARTS} parts, the limit for one.")
    return lines


def _as_text(line: str) -> str:
    """Without bold labels, or the mark that some books put before each special ability."""
    return re.sub(r" ?[▶►] ?", "; Special: ", plain(unmarked(line) if "**" in line else line))


def _is_added(line: str, part: str) -> bool:
    """Whether a plus between them belongs to a number: `d4 + 1 ants`, `hd 4+1`, `Atk +1 axe`."""
    if re.search(rf"^ ?{DICE} ?$|\b(?:atk|att|attacks?|or):? $", line, re.IGNORECASE):
        return True
    return bool(re.match(r"\d", part) and re.search(r"(?:[\s\d]d|hd:? ?)\d+$", line, re.I))


def _continues(line: str, before: str, part: str, known: Shelf[MonsterKind]) -> bool:
    this, next_ = _cut(line, known), _cut(part, known)
    if not next_.name or (this.stats and re.fullmatch(DICE, next_.name)):
        return bool(next_.stats or this.stats)
    if this.stats and re.fullmatch(r"[\d x×]+", part):  # HP 5x2, 4, 3x3
        return True
    if not this.stats:
        if before == ". ":  # St. Cuthbert
            return not exactly(this.name, known)
        return before == "," and not next_.number and _is_one_name(this.name, next_, known)
    has_own_hd = "hd" in next_.stats and re.search(r"(?i)\bhd ?\d", part)
    repeats = next_.stats.keys() & this.stats.keys() & {"hd", "ac"}
    if repeats and (":" in part or has_own_hd):
        return False
    last = list(this.stats)[-1]
    if exactly(next_.name, known):
        return last == "special" and not (next_.number or next_.stats) and before != ";"
    if last in ("attacks", "damage", "special", "unused") or before == ". ":
        return not next_.stats.keys() & this.stats.keys() & {"hd", "hp"} or last == "special"
    if is_ability(next_.name.lower()) and "hd" not in next_.stats:
        return True
    is_counted = next_.number[:1].isdecimal() and not next_.name.startswith("'")
    return not (next_.stats or is_counted or _loosely(next_.name, known))


def _is_one_name(head: str, tail: _Line, known: Shelf[MonsterKind]) -> bool:
    whole = in_spoken_order(f"{head}, {tail.name}")
    if exactly(whole, known):
        return True
    if not tail.stats or exactly(tail.name, known):
        return False
    if exactly(head, known):
        if not is_qualifier(tail.name) or " " in tail.name:
            return False
    elif is_qualifier(tail.name) or tail.name[0].isupper() or not _loosely(head, known):
        return True
    both = rf"({re.escape(head)})\**\s*,\s*({re.escape(tail.name)})"
    raise Unclear(
        f"Is {quoted(f'{head}, {tail.name}')} one monster or two?",
        f"For one, write {quoted(whole)}. For two, put a semicolon between them.",
        Retyping(f"One: {whole}", both, r"\2 \1"),
        Retyping("Two monsters", both, r"\1; \2"),
    )


def _loosely(name: str, known: Shelf[MonsterKind]) -> bool:
    """Whether it is a known name cut short or misspelt."""
    from rapidfuzz import fuzz, process

    wanted = fold(singular(name))
    if any(f" {wanted}" in f" {key}" for key in known.offered):
        return True
    return bool(process.extractOne(wanted, list(known.offered), scorer=fuzz.ratio, score_cutoff=75))


def _cut(line: str, known: Shelf[MonsterKind]) -> _Line:
    """A known name comes first, since it may look like a stat, as “Hellhound (3 HD)” does."""
    line = " ".join(line.split())
    whole = _COUNTED.fullmatch(line)
    head, stats = (line, {}) if whole and exactly(whole["name"], known) else cut_at_labels(line)
    for label, text in stats.items():
        if times := re.search(r"(?<=\d) [x×] ?\d+$", text) if label in ("hd", "ac") else None:
            head, stats[label] = head + times[0], text[: times.start()]
    if damage := re.search(rf"(?<=[a-z]{{2}}) ({DICE}(?:[-+]\d+)?)$", head, re.IGNORECASE):
        head, stats = head[: damage.start()], {"damage": damage[1], **stats}
    found = _COUNTED.fullmatch(head.replace("*", ""))
    assert found  # each of its parts may be empty
    counts = " × ".join(filter(None, [found["count"], found["times"]]))
    return _Line(counts.lower(), found["name"], stats)


def _read_group(line: str, known: Shelf[MonsterKind], remembered: Container[str]) -> MonsterGroup:
    count, name, stats = _cut(line, known)
    if not name or "×" in count:
        raise Refusal(
            f"I cannot read {quoted(line.strip())}. Try: 3 goblins, 2d4 orcs, bandit hd2."
        )
    if span := re.fullmatch(r"(\d+) ?(?:-|to) ?(\d+)", count):
        count = dice_for_range(*sorted([int(span[1]), int(span[2])]))
    number = int(count) if count.isdigit() else _NUMBERS.get(count or "a", count)
    if number == 0:
        raise Refusal(f"{quoted(line.strip())} is no monsters at all.")
    head, comma, tail = name.partition(",")
    if comma and number != 1:
        name = f"{singular(head)},{tail}"
    name = in_spoken_order(name)
    kind = exactly(name, known)
    if not kind and not stats.keys() & {"hd", "hp"}:
        kind = _find(name, known)
    if kind and not stats:
        return MonsterGroup(number, kind)
    if kind and kind.key in remembered and stats.keys() >= {"hd", "ac", "attacks"}:
        name, kind = kind.name, None  # a whole new line replaces the remembered one
    elif not kind:
        name = tidy_name(
            name if number == 1 else singular(name), "monster's name", MOST_NAME_LENGTH
        )
    reading = read_monster(kind.name if kind else name[0].upper() + name[1:], stats, kind)
    return MonsterGroup(number, reading.kind, True, tuple(reading.unused))


def _find(name: str, known: Shelf[MonsterKind]) -> MonsterKind:
    how = "To make one up, give its HD, which say how tough it is: bandit hd2."
    named = [(kind.name, kind) for kind in known.all()]
    try:
        wanted = next((n for n in [name, *singulars(name)] if matches(n, named)), name)
        kind = known.pick(wanted)
    except Refusal as unknown:
        raise Refusal(f"{unknown} {how}") from None
    # An ant can only be the Giant Ant, but a guard need not be the Clockwork Guard.
    if bare(kind.name).startswith(bare(wanted)) or is_qualifier(kind.name):
        return kind
    raise Unclear(
        f"By {quoted(name)}, do you mean the {kind.name}?",
        f"If so, write its whole name. {how}",
        Retyping(f"Yes: {kind.name}", rf"\b{re.escape(name)}\b", kind.name.replace("\\", "")),
    )
