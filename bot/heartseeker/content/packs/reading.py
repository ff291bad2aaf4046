"""From a file, as people really save one, to a checked pack."""

import re
import tomllib
import unicodedata
from typing import Any, NamedTuple

from pydantic import ValidationError

from heartseeker.content.catalogue import Pack
from heartseeker.content.packs.problems import KINDS, Problem, explain, refuse
from heartseeker.content.packs.references import broken_references
from heartseeker.content.words import ABILITIES
from heartseeker.lists import counted
from heartseeker.refusal import Refusal, quoted

MOST_BYTES = 2**20
MOST_DOTS_IN_A_LINE = 200
MOST_NESTING = 20

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PROSE_KEYS = {
    *("name", "text", "terms", "title", "consequences", "advantages", "secret", "aim", "credit"),
    *("label", "failure_text", "clue", "says", "keys", "language", "rows"),
}
_MONSTER_KEYS = frozenset(["monsters", "who", "wandering", "encounters"])
_SPELLINGS = {"armor": "armour", "paralyzed": "paralysed"}
_ABILITIES = {ability.lower(): ability for ability in ABILITIES}
_ALSO_CALLED = {
    "": {f"{kind}s": kind for kind in Pack.model_fields},
    "adventure": {"rooms": "room", "description": "text", "wandering_monsters": "wandering"},
    "table": {"results": "rows", "entries": "rows", "description": "text"},
    "room": {"exit": "exits", "feature": "features", "monster": "monsters"}
    | {"treasure": "loot", "description": "text"},
    "features": {"choice": "choices", "description": "text"},
}
"""Other words that people use for a key, by the table that it is in."""
_TRUTH = re.compile(r"(=[ \t]*)(true|false)(?=[ \t]*(?:$|#|\}|,[ \t]*\w+[ \t]*=))", re.I | re.M)
_ODD_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u202f\u2009\u3000", " ") | {"\ufeff": "", "\0": ""}
)


class Holding(NamedTuple):
    kind: str
    names: list[str]

    @property
    def tally(self) -> str:
        return counted(len(self.names), self.kind)


def require_small(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"That file has {size:,} bytes; a pack's limit is 1 MB. Split it in two.")


def read_pack(content: bytes) -> Pack:
    """Refuses a faulty pack whole, and names each fault with its place."""
    require_small(len(content))
    problems: list[Problem] = []
    tables = _tidy(_parse(decode(content)), (), problems)
    try:
        pack = Pack.model_validate(tables)
    except ValidationError as invalid:
        problems += explain(invalid)
    if problems := problems + list(broken_references(tables, problems)):
        refuse(problems, tables)
    if not holdings(pack):
        raise Refusal(f"That pack is empty. It can hold {KINDS}.")
    return pack


def holdings(pack: Pack) -> list[Holding]:
    kinds = (Holding(kind, [e.name for e in getattr(pack, kind)]) for kind in Pack.model_fields)
    return [holding for holding in kinds if holding.names]


def decode(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # Among all code pages, a few accents in a short file are too little to tell which is meant.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)
    # Symbols such as × and ½ look like noise to the detector, and it would rank them as “Ã—”.
    utf_8 = (each for each in readings if each.encoding == "utf_8" and b"\0" not in content)
    text = next(utf_8, readings.best())
    if text is None:
        raise Refusal("That file is not text. Save the pack as plain text, in UTF-8.")
    return "\n".join(str(text).translate(_ODD_SPACES).splitlines())


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if line.count(".") > MOST_DOTS_IN_A_LINE:  # the parser is quadratic in a dotted key
            raise Refusal(f"Line {number} has over {MOST_DOTS_IN_A_LINE} full stops. Break it up.")
    try:
        return tomllib.loads(_TRUTH.sub(lambda found: found[0].lower(), text))
    except RecursionError:
        raise Refusal(f"That pack nests too deeply; the limit is {MOST_NESTING} levels.") from None
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1].strip() if place else ""
        hint = " Use straight quotes around text." if re.search("[=[,] *[“”‘’]", line) else ""
        shown = f" The line is {quoted(line)}." if line else ""
        raise Refusal(f"That file is not valid TOML: {error}.{shown}{hint}") from None


def _tidy(value: Any, place: tuple[str | int, ...], problems: list[Problem]) -> Any:
    """Keys, and the words that come from a fixed list, in the one spelling that models know."""
    if len(place) > MOST_NESTING:
        raise Refusal(f"That pack nests too deeply; the limit is {MOST_NESTING} levels.")
    match value:
        case dict():
            table: dict[str, Any] = {}
            for typed, inner in value.items():
                key = _word(typed.replace("-", " ")).replace(" ", "_")
                key = _ALSO_CALLED.get(_table_at(place), {}).get(key, key)
                if key not in table:
                    table[key] = inner
                elif not place and isinstance(inner, list) and isinstance(table[key], list):
                    table[key] += inner  # [[Item]] after [[item]]
                else:
                    problems.append(Problem((*place, key), "given twice"))
            return {key: _tidy(inner, (*place, key), problems) for key, inner in table.items()}
        case list():
            return [_tidy(inner, (*place, n), problems) for n, inner in enumerate(value)]
        case bool():
            return str(value)  # pydantic takes "True" for a switch, but would take True for 1
        case str() if _PROSE_KEYS.isdisjoint(place) and not _names_monsters(place):
            word = _word(value)
            return _ABILITIES.get(word, word)
    return value


def _names_monsters(place: tuple[str | int, ...]) -> bool:
    """A stat line keeps its capitals, since they spell the monster's name."""
    return _table_at(place) in _MONSTER_KEYS


def _table_at(place: tuple[str | int, ...]) -> str:
    return next((key for key in reversed(place) if isinstance(key, str)), "")


def _word(typed: str) -> str:
    word = " ".join(unicodedata.normalize("NFKC", typed).lower().replace("_", " ").split())
    return _SPELLINGS.get(word, word)
