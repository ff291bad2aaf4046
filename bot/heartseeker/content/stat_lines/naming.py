"""Monsters' names, which a book's index turns round: “Giant, Stone”."""

import re
from string import capwords

from heartseeker.content.stat_lines.text import plain, trimmed
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.lists import LIST_SEPARATOR
from heartseeker.names import fold

_QUALIFIERS = """
    red black white green blue gold golden silver bronze brass copper grey gray brown yellow purple
    giant large huge small great greater lesser common dire elder young adult old ancient normal
    fire frost ice cloud storm stone hill mountain cave sea swamp marsh forest desert sand water
    air earth iron clay flesh bone wood rock snow river plains polar wild war flying winged
"""


def is_qualifier(words: str) -> bool:
    """Whether a book's index would put this after a comma, as in “Dragon, Red”."""
    return any(word in _QUALIFIERS.split() for word in fold(words).split()[:1])


def in_spoken_order(name: str) -> str:
    """“Giant, Stone” is a Stone Giant. “Hydra, 5 Heads” is a Hydra (5 Heads)."""
    asides = re.findall(r"\([^()]*\)", name)
    name = re.sub(r"(?i), (?:fe)?male [a-z][^()]*", " ", name).strip()
    head, *rest = map(trimmed, re.sub(r" ?\([^()]*\)", "", name).split(","))
    if not rest:
        return name
    words = [part for part in reversed(rest) if part and not part[0].isdecimal()]
    numbered = [f"({part})" for part in rest if part[:1].isdecimal()]
    return " ".join([*words, head, *numbered, *asides])


def listable_name(heading: str) -> str:
    """A book's heading as a name that can be typed in a list of monsters."""
    name = re.sub(r"^\d+[.)]? |[*†‡]| ?\(\d[\dd+ -]*\)", "", plain(heading[:200]))
    name = in_spoken_order(trimmed(name).rstrip(" -"))
    if len(name) > MOST_NAME_LENGTH or LIST_SEPARATOR.search(name):
        name = re.sub(r" ?\([^()]*\)", "", name)
    name = re.sub(r" ?(?:&|\band\b) ?", "/", name, flags=re.IGNORECASE)
    return capwords(name) if name.isupper() else name[:1].upper() + name[1:]
