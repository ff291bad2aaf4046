"""Damage, healing and conditions, by the referee's word."""

from collections.abc import Sequence

from heartseeker.content.words import CONDITIONS, Condition
from heartseeker.dice.notation import plain_dice
from heartseeker.names import bare, pick_word
from heartseeker.refusal import Refusal, quoted, require_between
from heartseeker.rules.creatures import health
from heartseeker.rules.events.referee import RefereeDamaged, RefereeHealed, RefereeRestored
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_hand
from heartseeker.rules.state.creatures import Character, Creature
from heartseeker.rules.targets import PARTY_WORDS, creatures_named, means

MOST_HP = 100_000
MOST_ROUNDS = 1000
FOR_ANY_CREATURE: frozenset[Condition] = frozenset(
    ["asleep", "paralysed", "petrified", "poisoned", "diseased", "cursed", "dead"]
)
_SPELLINGS = {
    "sleep": "asleep",
    "paralyzed": "paralysed",
    "paralysis": "paralysed",
    "stone": "petrified",
    "royal favor": "royal favour",
}


@referee_only
def damage(game: Game, target: str, amount: str) -> None:
    standing = [creature for creature in creatures_named(game, target) if creature.hp]
    if not standing:
        raise Refusal(f"{quoted(target)} is at 0 hp already. /referee condition can mark a death.")
    hurt(game, standing, amount)


def hurt(game: Game, creatures: Sequence[Creature], amount: str) -> None:
    """Dice are rolled once, however many they hurt."""
    hp, rolls = _roll_amount(game, amount)
    for creature in creatures:
        game.tell(RefereeDamaged(creature.who, amount=hp, rolls=rolls))
        health.wound(game, creature, hp)
        rolls = ()


@referee_only
def heal(game: Game, target: str, amount: str = "full") -> None:
    living = [each for each in creatures_named(game, target) if "dead" not in each.conditions]
    if not living:
        raise Refusal(f"{quoted(target)} is dead. Only /referee condition can end that.")
    restore(game, living, amount)


def restore(game: Game, living: Sequence[Creature], amount: str = "full") -> None:
    """The story gives the amount offered: the amount taken would betray a monster's hp."""
    if bare(amount) in ("full", "all", "max"):
        for creature in living:
            game.tell(RefereeRestored(creature.who))
            health.heal(game, creature, creature.max_hp)
        return
    hp, rolls = _roll_amount(game, amount)
    for creature in living:
        game.tell(RefereeHealed(creature.who, amount=hp, rolls=rolls))
        health.heal(game, creature, hp)
        rolls = ()


@referee_only
def add_condition(game: Game, target: str, condition: str, rounds: int = 0) -> None:
    """With no `rounds`, it lasts until something ends it."""
    mark = _read_condition(condition)
    require_between(rounds, 0, MOST_ROUNDS, "The number of rounds")
    named = creatures_named(game, target)
    creatures = [each for each in named if isinstance(each, Character) or mark in FOR_ANY_CREATURE]
    if not creatures:
        raise Refusal(f"Only a character can be marked {mark}, and {named[0].name} is not one.")
    give_condition(game, creatures, mark, rounds)


def give_condition(
    game: Game, creatures: Sequence[Creature], mark: Condition, rounds: int = 0
) -> None:
    for creature in creatures:
        if mark == "dead" and not isinstance(creature, Character):
            health.wound(game, creature, creature.hp)
        else:
            health.inflict(game, creature, mark, rounds)


@referee_only
def end_condition(game: Game, target: str, condition: str) -> None:
    """Here the party includes those out of play, so that one command frees all the captured."""
    mark = _read_condition(condition)
    here = [each for hero in at_hand(game) for each in hero.with_followers]
    named = here if means(PARTY_WORDS, target) else creatures_named(game, target)
    marked: list[Creature] = [creature for creature in named if mark in creature.conditions]
    if not marked:
        raise Refusal(f"{quoted(target)} is not marked {mark}. /party shows everyone's marks.")
    for creature in marked:
        health.relieve(game, creature, mark)


def _read_condition(typed: str) -> Condition:
    return pick_word(_SPELLINGS.get(bare(typed), typed), CONDITIONS, "condition")


def _roll_amount(game: Game, typed: str) -> tuple[int, tuple[Roll, ...]]:
    amount = typed.lower().strip().removesuffix("hp").strip()
    if amount.isdecimal() and len(amount) < 20:
        return require_between(int(amount), 1, MOST_HP, "The amount"), ()
    try:
        plain_dice(amount)
    except Refusal:
        raise Refusal(
            f"I cannot read {quoted(typed)} as hit points. Try a number, or dice such as 2d6+1."
        ) from None
    roll = game.roll(amount)
    return max(0, roll.total), (roll,)
