"""From `3 goblins, ogre` to monsters with names and hit points."""

from collections import Counter
from collections.abc import Iterable

from heartseeker.content.entries import MonsterKind
from heartseeker.content.hit_dice import HIT_DIE
from heartseeker.content.stat_lines.groups import MonsterGroup, read_groups
from heartseeker.dice.notation import plain_dice
from heartseeker.names import fold
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.remembering import keep, remembered
from heartseeker.rules.events.creatures import MonstersCounted
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Monster

MOST_IN_A_FIGHT = 200


def read_monsters(game: Game, typed: str) -> list[MonsterGroup]:
    """Rolls nothing, and refuses a list that could pass the limit."""
    groups = read_groups(typed, game.catalogue.monsters, remembered(game))
    require_room(sum(group.most for group in groups))
    return groups


def require_room(creatures: int) -> None:
    if creatures > MOST_IN_A_FIGHT:
        raise Refusal(f"That could make {creatures:,} creatures; a fight holds {MOST_IN_A_FIGHT}.")


def spawn(game: Game, kind: MonsterKind, name: str | None = None) -> Monster:
    return _with_hit_points(game, name or kind.name, kind, kind.key)


def spawn_groups(game: Game, groups: Iterable[MonsterGroup]) -> list[Monster]:
    monsters = []
    kept: list[str] = []
    for group in groups:
        number, name = group.number, group.name
        kept.append(key := keep(game, group.kind, kept))
        if isinstance(number, str):
            roll = game.roll(number)
            number = max(1, roll.total)
            game.tell(MonstersCounted(monster=name, roll=roll))
        monsters += [_with_hit_points(game, name, group.kind, key) for _ in range(number)]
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


def _with_hit_points(game: Game, name: str, kind: MonsterKind, key: str) -> Monster:
    amount = kind.hp or f"{kind.hd}d{HIT_DIE}"
    count, sides, added = (0, HIT_DIE, int(amount)) if amount.isdecimal() else plain_dice(amount)
    hp = max(1, sum(game.dice.several(count, sides)) + added)
    return Monster(id=game.new_id(), name=name, hp=hp, max_hp=hp, kind=key, hit_dice=kind.hd)
