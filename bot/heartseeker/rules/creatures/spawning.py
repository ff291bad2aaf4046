"""From `3 goblins, ogre` to monsters with names and hit points."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from heartseeker.content.entries import MonsterKind
from heartseeker.content.words import MOST_LEVELS, MOST_NAME_LENGTH
from heartseeker.dice.notation import plain_dice
from heartseeker.names import HINT_MARK, fold, matches, tidy_name
from heartseeker.refusal import Refusal, quoted, require_short
from heartseeker.rules.events.creatures import MonstersCounted
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Monster

MOST_IN_A_FIGHT = 200
MOST_LIST_LENGTH = 1000
HIT_DIE = 8

_SMALL_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {"a": 1, "an": 1, "the": 1} | {w: n for n, w in enumerate(_SMALL_NUMBERS.split(), 1)}
# A plus parts two groups, unless it follows dice, as in 2d4+1.
_PART = re.compile(r"\band\b|((?:\b\d{0,4}d\d{1,4} ?\+|(?!\band\b)[^,;&+\n])+)", re.IGNORECASE)
_DICE = r"\d{0,4}d\d{1,4}(?:[ ]?[-+][ ]?\d{1,4})?"
_GROUP = re.compile(
    rf"""(?: (?P<count> (?: {_DICE} | {"|".join(_NUMBERS)} ) (?=[ ]) | \d{{1,9}} )
             (?: [ ]?[x×][ ] | [ ] )? )?
        (?P<name> .*? )
        (?: [ ] \(? (?: hd[ :]{{0,2}}(?P<hd>\d{{1,9}}) | (?P<hd_first>\d{{1,9}})[ ]?hd ) \)? )?
        (?: [ ] [x×] [ ]? (?P<times> {_DICE} | \d{{1,9}} ) )? \.?""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
# The likeliest reading comes first: it names a monster that is made up on the spot.
_PLURALS = (
    (r"men$", "man"),
    (r"(l|ie|ar)ves$", r"\1f"),
    (r"(ch|sh|ss|x)es$", r"\1"),
    (r"([^bnkx])ies$", r"\1y"),
    (r"s$", ""),
    (r"ves$", "f"),
    (r"es$", ""),
    (r"ies$", "y"),
)


class MonsterGroup(NamedTuple):
    """`number` is a number or dice. A group made up on the spot has no `kind`."""

    number: int | str
    name: str
    kind: str
    hit_dice: int


def read_monsters(game: Game, typed: str) -> list[MonsterGroup]:
    """Rolls nothing, and refuses a list that could pass the limit."""
    require_short(typed, "list", MOST_LIST_LENGTH)
    parts = [" ".join(part.partition(HINT_MARK)[0].split()) for part in _PART.findall(typed)]
    groups = [_read_group(game, part) for part in parts if part]
    if not groups:
        raise Refusal("Name some monsters, such as: 3 goblins, ogre.")
    require_room(sum(most_of(group) for group in groups))
    return groups


def most_of(group: MonsterGroup) -> int:
    if isinstance(group.number, int):
        return group.number
    count, sides, bonus = plain_dice(group.number)
    return max(count, count * sides + bonus)


def require_room(creatures: int) -> None:
    if creatures > MOST_IN_A_FIGHT:
        raise Refusal(f"That could make {creatures:,} creatures; a fight holds {MOST_IN_A_FIGHT}.")


def spawn(game: Game, kind: MonsterKind, name: str | None = None) -> Monster:
    return _with_hit_points(game, name or kind.name, kind.key, kind.hd)


def spawn_groups(game: Game, groups: Iterable[MonsterGroup]) -> list[Monster]:
    monsters = []
    for number, name, kind, hit_dice in groups:
        if isinstance(number, str):
            roll = game.roll(number)
            number = max(1, roll.total)
            game.tell(MonstersCounted(monster=name, roll=roll))
        monsters += [_with_hit_points(game, name, kind, hit_dice) for _ in range(number)]
    return monsters


def tell_apart(newcomers: list[Monster], taken: Iterable[str]) -> None:
    """Numbers the newcomers whose names are not theirs alone."""
    used = {fold(name) for name in taken}
    counts = Counter(fold(monster.name) for monster in newcomers)
    last: dict[str, int] = {}
    for monster in newcomers:
        key, name = fold(monster.name), monster.name
        if counts[key] > 1 or key in used or f"{key} 1" in used:
            number = last.get(key, int(key in used)) + 1
            while f"{key} {number}" in used:
                number += 1
            last[key], name = number, f"{name} {number}"
        monster.name = name
        used.add(fold(name))


def _with_hit_points(game: Game, name: str, kind: str, hit_dice: int) -> Monster:
    hp = sum(game.dice.several(hit_dice, HIT_DIE))
    return Monster(id=game.new_id(), name=name, hp=hp, max_hp=hp, kind=kind, hit_dice=hit_dice)


def _read_group(game: Game, typed: str) -> MonsterGroup:
    found = _GROUP.fullmatch(typed)
    if not found or not found["name"] or (found["count"] and found["times"]):
        raise Refusal(f"I cannot read {quoted(typed)}. Try: 3 goblins, 2d4 orcs, bandit hd2.")
    count = (found["count"] or found["times"] or "1").lower()
    number = int(count) if count.isdigit() else _NUMBERS.get(count, count)
    if number == 0:
        raise Refusal(f"{quoted(typed)} is no monsters at all.")
    name = found["name"]
    if hit_dice := found["hd"] or found["hd_first"]:
        if not 1 <= int(hit_dice) <= MOST_LEVELS:
            raise Refusal(f"HD goes from 1 to {MOST_LEVELS}, so {quoted(typed)} cannot be.")
        if number != 1 and not name.lower().endswith(("ss", "us")):
            name = next(iter(_singulars(name)), name)
        name = tidy_name(name, "monster's name", MOST_NAME_LENGTH)
        return MonsterGroup(number, name[0].upper() + name[1:], "", int(hit_dice))
    kind = _find_kind(game, name)
    return MonsterGroup(number, kind.name, kind.key, kind.hd)


def _singulars(name: str) -> list[str]:
    tries = (re.sub(many, one, name, flags=re.IGNORECASE) for many, one in _PLURALS)
    return [singular for singular in tries if singular != name]


def _find_kind(game: Game, name: str) -> MonsterKind:
    shelf = game.catalogue.monsters
    spellings = [name, *_singulars(name)]
    for spelling in spellings:
        if exact := shelf.offered.get(fold(spelling)):
            return exact
    named = [(kind.name, kind) for kind in shelf.all()]
    try:
        return shelf.pick(next((each for each in spellings if matches(each, named)), name))
    except Refusal as unknown:
        raise Refusal(f"{unknown} To make one up, give its HD: bandit hd2.") from None
