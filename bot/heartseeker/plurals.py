"""One goblin and several goblins: writing a name's plural, and reading one back."""

import re
from functools import lru_cache

import inflection

_IRREGULAR = {
    "homunculus": "homunculi",
    "fungus": "fungi",
    "succubus": "succubi",
    "cyclops": "cyclopes",
    "mouse": "mice",
    "goose": "geese",
    "child": "children",
    "shaman": "shamans",  # the library would write "shamen"
}
# The library gives only one reading, but a typed name needs each that might be in the bestiary.
# The likeliest comes first: it names a monster that is made up on the spot.
_READINGS = (
    *((rf"\b({one[0]}){many[1:]}$", rf"\1{one[1:]}") for one, many in _IRREGULAR.items()),
    (r"men$", "man"),
    (r"(l|ie|ar|oo)ves$", r"\1f"),
    (r"(ch|sh|ss|x)es$", r"\1"),
    (r"([^bnkx])ies$", r"\1y"),
    (r"s$", ""),
    (r"ves$", "f"),
    (r"es$", ""),
    (r"ies$", "y"),
)


@lru_cache(1024)  # the library tries dozens of patterns
def plural(name: str) -> str:
    for one, many in _IRREGULAR.items():
        if re.search(rf"\b{one}$", name, re.IGNORECASE):
            return name[: 1 - len(one)] + many[1:]
    return inflection.pluralize(name)


@lru_cache(1024)  # it is asked for each monster in a fight
def singulars(name: str) -> tuple[str, ...]:
    """Every name that this could be the plural of."""
    tries = (re.sub(many, one, name, flags=re.IGNORECASE) for many, one in _READINGS)
    return tuple(each for each in tries if each != name)


def singular(name: str) -> str:
    is_one = name.lower().endswith(("ss", "us", "is", *_IRREGULAR))
    return name if is_one else next(iter(singulars(name)), name)


def is_plural_of(typed: str, name: str) -> bool:
    """As the bot writes it, or as somebody might guess it."""
    return typed != name and (typed == plural(name) or name in singulars(typed))
