"""Preparing spells and prayers."""

import re
from collections import Counter
from itertools import cycle, islice

from heartseeker.content.entries import Spell
from heartseeker.lists import split_list
from heartseeker.names import matches, pick
from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.book.hiding import met, unhidden
from heartseeker.rules.events.characters import Prepared
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character

MOST_LIST_LENGTH = 1000
_COUNTED = re.compile(r"(?:(\d{1,3}) ?[x×]? )?(.*?)(?: [x×] ?(\d{1,3}))?", re.I | re.S)


def castings_a_day(game: Game, hero: Character) -> int:
    casting = game.class_of(hero).casting
    if casting is None:
        return 0
    return max(casting.at_level(hero.level), int(game.world.house_rules.cleric_starts_with_prayer))


def known_spells(game: Game, hero: Character) -> list[Spell]:
    casting = game.class_of(hero).casting
    if casting is None:
        raise Refusal(f"{hero.name} is a {game.class_of(hero).name.lower()}, and has no magic.")
    spells = [spell for spell in game.catalogue.spells.all() if spell.magic == casting.magic]
    return unhidden(spells, met(game)) if any(spell.hidden for spell in spells) else spells


def full_list(game: Game, hero: Character) -> list[str]:
    """The last list, for today's places. Empty ones take the class's usual choices."""
    casting = game.class_of(hero).casting
    places = castings_a_day(game, hero)
    kept = [key for key in hero.prepared if key in game.catalogue.spells.offered][:places]
    usual = islice(cycle(casting.usual if casting else ()), len(kept), places)
    return [*kept, *usual]


def prepare_afresh(game: Game, hero: Character) -> None:
    """Prepares the last list again, silently."""
    hero.prepared = full_list(game, hero)
    hero.castings = list(hero.prepared)
    hero.may_prepare = True


def require_castings(game: Game, hero: Character) -> None:
    if not castings_a_day(game, hero):
        raise Refusal(f"{hero.name} has no castings yet. The first comes at level 2.")


def preparable(game: Game, hero: Character) -> list[Spell]:
    """What this character may choose from now."""
    spells = [spell for spell in known_spells(game, hero) if not spell.at_will]
    require_castings(game, hero)
    if not hero.may_prepare:
        raise Refusal(
            "Spells are chosen in the morning, before the day's first casting or fight. "
            "You can choose again tomorrow morning."
        )
    return spells


def prepare(game: Game, typed: str, character: Naming = None) -> None:
    """`sleep, 2 arcane shot`. A short list repeats until every place is filled."""
    hero = game.acting(character)
    spells, places = preparable(game, hero), castings_a_day(game, hero)
    require_short(typed, "list", MOST_LIST_LENGTH)
    named = [(spell.name, spell) for spell in spells]
    chosen: list[str] = []
    for part in split_list(typed):
        found = _COUNTED.fullmatch(part)
        assert found
        name, times = found[2].rstrip("."), int(found[1] or found[3] or 1)
        if not matches(name, named) and matches(name[:-1], named) and name[-1] in "sS":
            name = name[:-1]
        chosen += [pick(name, spells, "spell or prayer").key] * times
    if not 1 <= len(chosen) <= places:
        raise Refusal(f"{hero.name} prepares {places} a day, and that list has {len(chosen)}.")
    _settle_on(game, hero, list(islice(cycle(chosen), places)))


def prepare_place(game: Game, character: Naming, place: int, spell: str) -> None:
    """Changes one place in the list."""
    hero = game.acting(character)
    key = pick(spell, preparable(game, hero), "spell or prayer").key
    earlier = full_list(game, hero)
    _settle_on(game, hero, [key if n == place else old for n, old in enumerate(earlier)])


def count_castings(game: Game, keys: list[str]) -> tuple[Counted, ...]:
    spells = game.catalogue.spells
    return tuple(Counted(spells[key].name, number) for key, number in Counter(keys).items())


def list_castings(game: Game, keys: list[str]) -> str:
    return ", ".join(each.count_last() for each in count_castings(game, keys)) or "none"


def tell_prepared(game: Game, hero: Character) -> None:
    if hero.prepared:
        game.tell(Prepared(hero.who, spells=count_castings(game, hero.prepared)))


def _settle_on(game: Game, hero: Character, keys: list[str]) -> None:
    hero.prepared, hero.castings = keys, list(keys)
    tell_prepared(game, hero)
