"""Making a character."""

from typing import NamedTuple

from heartseeker.content.entries import CharacterClass
from heartseeker.content.words import ABILITIES, COPPER_PER_GP
from heartseeker.names import fold, tidy_name
from heartseeker.refusal import Refusal, Stale, quoted
from heartseeker.rules.characters.castings import prepare_afresh, tell_prepared
from heartseeker.rules.characters.languages import free_languages
from heartseeker.rules.events.base import Audience
from heartseeker.rules.events.characters import (
    CharacterCreated,
    LanguagesToChoose,
    Score,
    ScoreRolled,
)
from heartseeker.rules.events.values import Counted, Roll
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import RolledScores
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.targets import PARTY_WORDS, STASH_WORDS, companions

MOST_CHARACTERS = 100
MOST_CHARACTER_NAME_LENGTH = 32
GP_PER_PIP = 10
SPIRIT_BONUS = 4
SPIRIT_REROLLS_UP_TO = 2


class Draft(NamedTuple):
    """What has been chosen so far, and which of a person's sets of scores it was chosen for."""

    scores: int
    class_key: str = ""
    bloodline: str = ""
    name: str = ""

    @property
    def is_complete(self) -> bool:
        return bool(self.class_key and self.bloodline and self.name)


def read_draft(game: Game, name: str = "", class_name: str = "", bloodline: str = "") -> Draft:
    """Checks whatever was typed, and rolls nothing."""
    if len(game.campaign.characters) >= MOST_CHARACTERS:
        raise Refusal(
            f"This campaign has {MOST_CHARACTERS} characters, which is the limit. "
            "Make room with /character retire."
        )
    return Draft(
        game.world.scores_used.get(game.actor, 0),
        class_name and game.catalogue.classes.pick(class_name).key,
        bloodline and game.catalogue.bloodlines.pick(bloodline).key,
        name and unused_name(game, name),
    )


def unused_name(game: Game, typed: str, renaming: Character | None = None) -> str:
    name = tidy_name(typed, "name", MOST_CHARACTER_NAME_LENGTH)
    if fold(name) in PARTY_WORDS | STASH_WORDS:
        raise Refusal(f"{quoted(name)} has its own meaning in commands. Choose another name.")
    if any(fold(other.name) == fold(name) for other in companions(game) if other is not renaming):
        raise Refusal(f"Somebody here is called {quoted(name)} already. Choose another name.")
    return name


def waiting_scores(game: Game, draft: Draft) -> RolledScores:
    """The scores that a draft was made for, unless they have been used since."""
    rolled = game.campaign.ledger.rolled.get(game.actor, {}).get(draft.scores)
    if rolled is None or draft.scores != game.world.scores_used.get(game.actor, 0):
        raise Stale(
            "Those scores have been used or replaced. /character sheet shows your character, "
            "and /character create begins another."
        )
    return rolled


def roll_scores(game: Game, audience: Audience = "private") -> RolledScores:
    """Rolls once. The ledger keeps the result, so starting again or undoing gives the same."""
    sets = game.campaign.ledger.rolled.setdefault(game.actor, {})
    number = game.world.scores_used.get(game.actor, 0)

    def shown(what: Score, *rolls: Roll) -> int:
        game.tell(ScoreRolled(game.actor, score=what, rolls=rolls, audience=audience))
        return rolls[-1].total

    if number not in sets:
        sets[number] = RolledScores(
            scores={ability: shown(ability, game.roll("3d6")) for ability in ABILITIES},
            purse=shown("purse", game.roll("3d6")) * GP_PER_PIP * COPPER_PER_GP,
            spirit=shown("Spirit", *_spirit_rolls(game)),
        )
    return sets[number]


def use_up_scores(game: Game, user: int) -> None:
    game.world.scores_used[user] = game.world.scores_used.get(user, 0) + 1


def finish(game: Game, draft: Draft) -> Character:
    waiting_scores(game, draft)
    return create(game, draft.name, draft.class_key, draft.bloodline)


def create(game: Game, name: str, class_name: str, bloodline: str) -> Character:
    draft = read_draft(game, name, class_name, bloodline)
    if not draft.is_complete:
        raise Refusal("A character needs a name, a class and a bloodline.")
    before_the_dice = len(game.events)
    rolled = roll_scores(game, "table")
    hp = _first_hp(game, rolled, game.catalogue.classes[draft.class_key])
    hero = Character(
        id=game.new_id(),
        name=draft.name,
        hp=hp,
        max_hp=hp,
        owner=game.actor,
        class_key=draft.class_key,
        bloodline=draft.bloodline,
        scores=dict(rolled.scores),
        spirit=rolled.spirit,
        purse=rolled.purse,
        outfit={},
    )
    game.campaign.characters[hero.id] = hero
    game.world.playing[game.actor] = hero.id
    use_up_scores(game, game.actor)
    prepare_afresh(game, hero)

    game.tell(
        CharacterCreated(
            hero.who,
            user=hero.owner,
            level=hero.level,
            bloodline=game.catalogue.bloodlines[hero.bloodline].name,
            class_name=game.class_of(hero).name,
            scores=scores_of(hero),
            hp=hp,
            purse=hero.purse,
        )
    )
    game.events.insert(before_the_dice, game.events.pop())  # the outcome is told first
    tell_prepared(game, hero)
    if free := free_languages(hero):
        game.tell(LanguagesToChoose(hero.who, count=free))
    return hero


def level_and_class(game: Game, hero: Character) -> str:
    """`level 1 Elf Wizard`."""
    bloodline = game.catalogue.bloodlines[hero.bloodline]
    return f"level {hero.level} {bloodline.name} {game.class_of(hero).name}"


def scores_of(holder: Character | RolledScores) -> tuple[Counted, ...]:
    return *(Counted(*score) for score in holder.scores.items()), Counted("Spirit", holder.spirit)


def list_scores(holder: Character | RolledScores) -> str:
    return " · ".join(f"{name} {score}" for name, score in scores_of(holder))


def _spirit_rolls(game: Game) -> list[Roll]:
    rolls = []
    while (face := game.dice.roll(6)) <= SPIRIT_REROLLS_UP_TO:
        rolls.append(Roll(6, [face], face))
    return [*rolls, Roll(6, [face], face + SPIRIT_BONUS, (("", SPIRIT_BONUS),))]


def _first_hp(game: Game, rolled: RolledScores, hero_class: CharacterClass) -> int:
    if game.world.house_rules.maximum_first_hp:
        return hero_class.die
    if hero_class.key not in rolled.first_hp:
        roll = game.roll(f"d{hero_class.die}")
        rolled.first_hp[hero_class.key] = roll.total
        game.tell(ScoreRolled(game.actor, score="hp", rolls=(roll,)))
    return rolled.first_hp[hero_class.key]
