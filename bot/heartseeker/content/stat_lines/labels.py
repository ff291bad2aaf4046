"""The labels that books give a monster's numbers, and cutting a line at them."""

import re
from typing import Literal

from heartseeker.content.stat_lines.text import outside_brackets, trimmed
from heartseeker.refusal import Refusal

Label = Literal[
    "hd", "hp", "ac", "aac", "dac", "thac0", "bonus", "attacks", "damage", "move", "saves",
    "morale", "xp", "special", "unused",
]  # fmt: skip
Stats = dict[Label, str]

ALWAYS_HIT = r"no hit roll|(?:can )?always (?:be )?hit"

_MOST_LABELS = 50
_NUMBER = r"[-+.]?\d"
_WORDS = r"(?<=\W)[\w\[+]|\d"
_ONLY_AFTER_A_COLON = r"(?!)"
# A label, its spellings, and how its value must begin where no colon marks it as a label.
_SPELLINGS: tuple[tuple[Label, str, str], ...] = (
    ("hd", r"hd|hit ?di(?:c?e)", rf"{_NUMBER}|d\d"),
    ("hd", r"level(?= \d+,? ac\b)", _NUMBER),
    ("hp", r"hps?|hit ?points?", r"\d|d\d"),
    ("aac", r"aac|ascending ac|ac \(?asc(?:ending)?\)?", _NUMBER),
    ("dac", r"dac|descending ac|ac \(?desc(?:ending)?\)?", _NUMBER),
    ("ac", r"ac|armou?r(?: class)?", rf"\[?{_NUMBER}|{ALWAYS_HIT}"),
    ("thac0", r"thac[0o]", rf"{_NUMBER}|by hd"),
    ("bonus", r"b?ab|(?:(?:base )?attack|atk|(?:to[- ]|total )?hit) bonus|to[- ]hit", _NUMBER),
    ("special", r"special (?:attacks?|defen[cs]es?|abilit(?:y|ies))|s[ad]", _ONLY_AFTER_A_COLON),
    ("special", r"specials?|notes?|abilities|traits", _ONLY_AFTER_A_COLON),
    ("damage", r"damage(?:/| per )attack|dam|dmg|dg", _WORDS),
    ("damage", r"damage", r"\d|d\d|by weapon"),
    ("damage", r"(?<=[;,] )d(?=[: ])", r"\d+-\d|\d*d\d|by weapon"),
    ("attacks", r"(?:no\.? of|number of|# ?of|no\.?|#) ?(?:attacks?|atks?|att?)", _WORDS),
    ("attacks", r"attacks?(?:\(s\))?(?! bonus)|atks?|att", _WORDS),
    ("move", r"mv|move(?:ment)?(?: rate)?|speed", r"\d|fly|swim"),
    ("saves", r"sv|save as|saving throws?", _WORDS),
    ("saves", r"saves?", r"\d|[a-z]{1,2} ?\d|nm\b|as\b"),
    ("morale", r"ml|morale?", _NUMBER),
    ("xp", r"(?:(?:cl|hde|challenge level|level) ?/ ?)?(?:xp|exp|experience)(?: value)?", r"\w"),
    ("unused", r"al|alignment|tt|treasure type|na|(?:no\.?|number) (?:appearing|enc\w*)", _WORDS),
    ("unused", r"treasure|hoard class|size|frequency|intelligence|% in lair", _ONLY_AFTER_A_COLON),
)
_LABEL = re.compile(
    r"(?<![\w#'/-])(?:"
    + "|".join(
        rf"(?P<n{number}>{names})(?:\.? ?[:=] ?|\.? ?(?={value}))"
        for number, (_, names, value) in enumerate(_SPELLINGS)
    )
    + ")",
    re.IGNORECASE,
)
_NUMBER_FIRST = re.compile(
    r"(?<![\w/+-])(?<!\d,)(\d[\d/+.-]{0,8}\**) ?(hd|hp|ac|xp|attacks(?=$|,| \d?d\d))\b(?! ?[:=])",
    re.IGNORECASE,
)
_ITS_OWN_NUMBER = re.compile(r" ?\d+(?![\dd/+*]| ?(?:hd|hp|ac|xp)\b)", re.IGNORECASE)
_CORE: tuple[Label, ...] = ("hd", "ac")


def label_of(heading: str) -> Label | None:
    """What a spreadsheet's column, or a row of a table, holds."""
    found = _LABEL.fullmatch(f"{heading}:")
    return _label(found) if found else None


def cut_at_labels(line: str) -> tuple[str, Stats]:
    """What comes before the first label, and the text after each."""
    line = _labels_first(_unwrapped(line))
    cuts: list[re.Match[str]] = []
    for found in _LABEL.finditer(outside_brackets(line)):
        if len(cuts) < _MOST_LABELS and _is_label(found, cuts, line):
            cuts.append(found)
    stats: Stats = {}
    for found, end in zip(cuts, [*(c.start() for c in cuts[1:]), len(line)], strict=False):
        label = _label(found)
        add(stats, label, line[found.start() if label == "unused" else found.end() : end])
    return trimmed(line[: cuts[0].start()] if cuts else line), stats


def add(stats: Stats, label: Label, value: str) -> None:
    value = value.strip(" ,;:|").rstrip(".")
    if label in stats and label in _CORE:
        raise Refusal(f"{label.upper()} is given twice. Put a semicolon between two monsters.")
    stats[label] = f"{stats[label]}; {value}" if label in stats else value


def _label(found: re.Match[str]) -> Label:
    return _SPELLINGS[int(str(found.lastgroup)[1:])][0]


def _is_label(found: re.Match[str], earlier: list[re.Match[str]], line: str) -> bool:
    """Words such as “save” and “attack” also come up in a sentence about a special ability."""
    if ":" in found[0]:
        return True
    if not earlier:
        return _label(found) != "unused" or found[0][:2].isupper() or len(found[0]) > 5
    if _label(earlier[-1]) == "special":
        return found[0][0].isupper() and line[: found.start()].rstrip().endswith((";", ","))
    if found.start() == earlier[-1].end():
        return False
    return _label(found) in (*_CORE, "unused") or _label(found) not in map(_label, earlier)


def _unwrapped(line: str) -> str:
    """`Bone Guards (HD 2, AC 13)` without the brackets around its numbers."""
    masked = outside_brackets(line)
    found = re.search(r"[(\[](_+)(?:[)\]]|$)", masked)
    if not found or _LABEL.search(masked[: found.start()]):
        return line
    if any(_label(each) == "hd" for each in _LABEL.finditer(masked, found.end())):
        return line  # Red Dragon (10 HD): HD 10
    inside = line[found.start(1) : found.end(1)]
    if not _LABEL.search(_labels_first(inside)):
        return line
    return f"{line[: found.start()]} {inside} {line[found.end() :]}"


def _labels_first(line: str) -> str:
    """`2hd 9hp` as `hd 2 hp 9`. In `HD 2 hp 9` and `HD 1 hp`, the number has its label already."""
    numbers = list(_NUMBER_FIRST.finditer(outside_brackets(line)))
    if not numbers:
        return line
    taken = {each.end() for each in _LABEL.finditer(line)}
    taken |= {each.end() for each in re.finditer(r"regen\w* ", line, re.IGNORECASE)}
    prose = re.search(r"(?:special|notes?|xp):|$", line, re.IGNORECASE)
    for found in numbers:
        is_in_prose = prose and prose.start() < found.start()
        if not (found.start() in taken or is_in_prose or _ITS_OWN_NUMBER.match(line, found.end())):
            swapped = f"{found[2][:3]}{found[1]}".ljust(len(found[0]))
            line = line[: found.start()] + swapped + line[found.end() :]
    return line
