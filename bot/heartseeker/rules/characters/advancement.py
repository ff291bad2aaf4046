"""Going up in level."""

from heartseeker.content.words import ABILITIES, MOST_LEVELS
from heartseeker.refusal import Refusal
from heartseeker.rules.characters.castings import castings_a_day, prepare_afresh
from heartseeker.rules.characters.experience import xp_for_next_level
from heartseeker.rules.characters.languages import free_languages
from heartseeker.rules.creatures.health import health_of
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character

LAST_LEVEL_WITH_A_DIE = 9
FLAT_HP = 2


def can_level_up(game: Game, hero: Character) -> bool:
    alive = "dead" not in hero.conditions
    return alive and hero.level < MOST_LEVELS and hero.xp >= xp_for_next_level(game, hero)


def level_up(game: Game, character: Naming = None) -> None:
    """Gains every level that the character has the xp for."""
    hero = game.acting(character)
    if not can_level_up(game, hero):
        raise Refusal(_why_not(game, hero))
    castings, languages = castings_a_day(game, hero), free_languages(hero)
    while can_level_up(game, hero):
        _gain_level(game, hero)
    game.tell("health", hero, note=health_of(hero))
    if castings_a_day(game, hero) > castings:
        if hero.may_prepare:
            prepare_afresh(game, hero)
        starting = "" if hero.may_prepare else "from the next morning"
        game.tell("more_castings", hero, number=castings_a_day(game, hero), note=starting)
    if free_languages(hero) > languages:
        game.tell("languages_to_choose", hero, number=free_languages(hero))


def _gain_level(game: Game, hero: Character) -> None:
    if game.world.house_rules.xp_is_spent:
        hero.xp -= xp_for_next_level(game, hero)
    hero.level += 1
    game.tell("level_gained", hero, number=hero.level)
    for ability in ABILITIES:
        roll = game.roll("d20")
        rises = roll.total > hero.scores[ability]
        hero.scores[ability] += rises
        fact = "score_rose" if rises else "score_stayed"
        game.tell(fact, hero, thing=ability, number=hero.scores[ability], rolls=(roll,))
    has_die = hero.level <= LAST_LEVEL_WITH_A_DIE
    rolls = (game.roll(f"d{game.class_of(hero).die}"),) if has_die else ()
    gained = rolls[0].total if rolls else FLAT_HP
    hero.max_hp += gained
    hero.hp += gained
    game.tell("hp_gained", hero, number=gained, rolls=rolls)


def _why_not(game: Game, hero: Character) -> str:
    if "dead" in hero.conditions:
        return f"{hero.name} is dead, and gains no levels."
    if hero.level >= MOST_LEVELS:
        return f"{hero.name} is level {MOST_LEVELS}, which is the limit."
    return (
        f"{hero.name} has {hero.xp:,} xp, and level {hero.level + 1} takes "
        f"{xp_for_next_level(game, hero):,}. Xp comes from slain monsters and from treasure."
    )
