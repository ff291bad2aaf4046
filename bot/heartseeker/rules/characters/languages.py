"""Everyone speaks Common and their bloodline's language. A high Mental adds more."""

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.lists import split_list
from heartseeker.names import fold, tidy_name
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character

COMMON = "Common"
EXTRA_ABOVE_MENTAL = 13
MOST_LANGUAGES = 90


def languages_of(game: Game, hero: Character) -> list[str]:
    return list(dict.fromkeys([*_native(game, hero), *hero.languages]))


def extra_languages(hero: Character) -> int:
    return max(0, hero.scores["Mental"] - EXTRA_ABOVE_MENTAL)


def free_languages(hero: Character) -> int:
    return max(0, extra_languages(hero) - len(hero.languages))


def read_languages(game: Game, hero: Character, typed: str) -> list[str]:
    """The extra ones in a list such as `elvish, Draconic`. Only a referee may pass the limit."""
    bloodlines = game.catalogue.bloodlines.all()
    spelt = {
        fold(word): each.language for each in bloodlines for word in (each.name, each.language)
    }
    chosen: dict[str, str] = {}
    for part in split_list(typed.replace("/", ",")):
        name = tidy_name(part.strip(" ."), "language's name", MOST_NAME_LENGTH)
        name = spelt.get(fold(name), name[0].upper() + name[1:])
        if name not in _native(game, hero) and fold(name) != "none":
            chosen.setdefault(fold(name), name)
    if len(chosen) > MOST_LANGUAGES:
        raise Refusal(f"That list has {len(chosen)} languages; the limit is {MOST_LANGUAGES}.")
    if len(chosen) > max(extra_languages(hero), len(hero.languages)) and not game.is_referee:
        raise Refusal(
            f"Each point of Mental above {EXTRA_ABOVE_MENTAL} gives one more language, so "
            f"{hero.name} may choose {extra_languages(hero)}, and that list has {len(chosen)}."
        )
    return list(chosen.values())


def _native(game: Game, hero: Character) -> list[str]:
    return [COMMON, game.catalogue.bloodlines[hero.bloodline].language]
