"""Going up in level."""

from heartseeker.content.words import ABILITIES, MOST_LEVELS
from heartseeker.refusal import Refusal
from heartseeker.rules.characters.castings import castings_a_day, prepare_afresh
from heartseeker.rules.characters.experience import xp_for_next_level
from heartseeker.rules.characters.languages import free_languages
from heartseeker.rules.creatures.health import vitals_of
from heartseeker.rules.events.characters import (
    HpGained,
    LanguagesToChoose,
    LevelGained,
    MoreCastings,
    ScoreRose,
    ScoreStayed,
)
from heartseeker.rules.events.creatures import Health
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
    game.tell(Health(hero.who, vitals_of(hero)))
    if castings_a_day(game, hero) > castings:
        if hero.may_prepare:
            prepare_afresh(game, hero)
        game.tell(
            MoreCastings(
                hero.who, castings=castings_a_day(game, hero), from_morning=not hero.may_prepare
            )
        )
    if free_languages(hero) > languages:
        game.tell(LanguagesToChoose(hero.who, count=free_languages(hero)))


def _gain_level(game: Game, hero: Character) -> None:
    if game.world.house_rules.xp_is_spent:
        hero.xp -= xp_for_next_level(game, hero)
    hero.level += 1
    game.tell(LevelGained(hero.who, hero.level))
    for ability in ABILITIES:
        roll = game.roll("d20")
        rises = roll.total > hero.scores[ability]
        hero.scores[ability] += rises
        told = ScoreRose if rises else ScoreStayed
        game.tell(told(hero.who, ability, hero.scores[ability], roll))
    has_die = hero.level <= LAST_LEVEL_WITH_A_DIE
    rolls = (game.roll(f"d{game.class_of(hero).die}"),) if has_die else ()
    gained = rolls[0].total if rolls else FLAT_HP
    hero.max_hp += gained
    hero.hp = hero.hp and hero.hp + gained  # only healing wakes the unconscious
    game.tell(HpGained(hero.who, hp=gained, rolls=rolls))


def _why_not(game: Game, hero: Character) -> str:
    if "dead" in hero.conditions:
        return f"{hero.name} is dead, and gains no levels."
    if hero.level >= MOST_LEVELS:
        return f"{hero.name} is level {MOST_LEVELS}, which is the limit."
    return (
        f"{hero.name} has {hero.xp:,} xp, and level {hero.level + 1} takes "
        f"{xp_for_next_level(game, hero):,}. Xp comes from slain monsters and from treasure."
    )
