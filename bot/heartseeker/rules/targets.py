"""Whom a referee's command is aimed at: some creatures by name, or the party."""

import re
from collections.abc import Iterable, Sequence

from heartseeker.lists import split_list
from heartseeker.names import Named, bare, fold, pick
from heartseeker.plurals import is_plural_of
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.places import can_read_here, present, require_readers
from heartseeker.rules.state.creatures import Character, Creature, Monster

PARTY_WORDS = frozenset(["party", "the party", "everyone", "everybody", "all"])
_ENEMY_WORDS = frozenset(["monsters", "enemies", "foes"])
_ALL_OF = re.compile(r"(?:all )?(?:of )?(?:the )?")
_NUMBERED = re.compile(r"(.+) (\d{1,3})")
_RUN = re.compile(r"(.+?) (\d{1,3})(?: (?:to )?(\d{1,3}))?")
STASH_WORDS = frozenset(["stash", "the stash"])


def means(words: frozenset[str], typed: str) -> bool:
    return bare(typed) in words


def companions(game: Game) -> list[Creature]:
    """Every character who is in sight, and their followers."""
    heroes = [h for h in game.campaign.characters.values() if h.id not in game.out_of_sight]
    return [each for hero in heroes for each in hero.with_followers]


def within_reach(game: Game) -> list[Creature]:
    """The companions, and the monsters still in this channel's fight, or else in any in sight."""
    fights = [game.fight] if game.fight else game.campaign.fights
    monsters = [monster for each in fights if game.sees(each.channel) for monster in each.monsters]
    return companions(game) + [m for m in monsters if m.hp and not (m.stance and m.stance.gone)]


def characters_named(game: Game, typed: str) -> list[Character]:
    """With no name, the party."""
    if not typed or means(PARTY_WORDS, typed):
        return present(game)
    names = _names_in(typed, game.campaign.characters.values())
    heroes = list({hero.id: hero for hero in map(game.character, names)}.values())
    _go_to_them(game, heroes)
    return heroes


def characters_listed(game: Game, typed: str) -> list[Character]:
    """Those whom a `characters` option names, who must all be able to read this channel."""
    heroes = game.campaign.characters.values()
    if means(PARTY_WORDS, typed):
        return [hero for hero in game.party if can_read_here(game, hero) and not hero.stance]
    named = {hero.id: hero for hero in map(game.character, _names_in(typed, heroes))}
    require_readers(game, named.values())
    return list(named.values())


def creatures_named(game: Game, typed: str) -> list[Creature]:
    """The party's hirelings count as part of it."""
    if means(PARTY_WORDS, typed):
        return [each for hero in present(game) for each in hero.with_followers]
    creatures = pick_several(typed, within_reach(game), "character, hireling or monster")
    _go_to_them(game, creatures)
    fight = game.campaign.fight_of(creatures[0])
    if fight and not game.is_here(fight.channel):
        game.enter(fight.channel)
    return creatures


def pick_several(typed: str, creatures: Sequence[Creature], what: str) -> list[Creature]:
    """Such as `Brann and Osric`, `goblins`, `goblin 1, 3`, `goblins 1-3` or `the monsters`."""
    picked: dict[int, Creature] = {}
    kind = ""
    for name in _names_in(typed, creatures):
        whole = f"{kind} {name}" if kind and name.isdecimal() else name
        found = _group_named(whole, creatures) or [pick(whole, creatures, what)]
        picked |= {each.id: each for each in found}
        kind = _kind_and_number(found[-1])[0]
    return list(picked.values())


def _names_in(typed: str, known: Iterable[Named]) -> list[str]:
    """A name may hold a comma or an "and" of its own."""
    is_one_name = any(fold(each.name) in (fold(typed), bare(typed)) for each in known)
    return [typed] if is_one_name else split_list(typed) or [typed]


def _group_named(typed: str, creatures: Sequence[Creature]) -> list[Creature]:
    if any(fold(each.name) == bare(typed) for each in creatures):
        return []
    name = _ALL_OF.sub("", bare(typed), 1)
    if name in _ENEMY_WORDS:
        return [each for each in creatures if isinstance(each, Monster) and not each.leader]
    if name in PARTY_WORDS:
        return [each for each in creatures if not isinstance(each, Monster) or each.leader]
    kinds = [(each, *_kind_and_number(each)) for each in creatures if isinstance(each, Monster)]
    if not (run := _RUN.fullmatch(name)):
        return [each for each, kind, _ in kinds if is_plural_of(name, kind)]
    numbers = range(int(run[2]), int(run[3] or run[2]) + 1)
    return [
        each
        for each, kind, n in kinds
        if n in numbers and (run[1] == kind or is_plural_of(run[1], kind))
    ]


def _kind_and_number(creature: Creature) -> tuple[str, int]:
    found = _NUMBERED.fullmatch(fold(creature.name))
    return (found[1], int(found[2])) if found else (fold(creature.name), 1)


def _go_to_them(game: Game, creatures: Sequence[Creature]) -> None:
    """What happens to them is told in one channel, so they must be in one place."""

    def place_of(creature: Creature) -> int:
        activity = game.campaign.activity_of(creature)
        is_apart = activity and not game.is_here(activity.channel)
        return activity.channel if activity and is_apart else 0

    for creature in creatures:
        if place_of(creature) != place_of(creatures[0]):
            raise Refusal(
                f"{creature.name} is not where {creatures[0].name} is. Use a command for each."
            )
    for creature in creatures:
        game.follow(creature)
