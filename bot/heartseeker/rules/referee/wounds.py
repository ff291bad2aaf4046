"""Damage, healing and conditions, by the referee's word."""

from collections.abc import Sequence

from heartseeker.names import bare, fold
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.creatures import health
from heartseeker.rules.creatures.conditions import afflict, read_condition
from heartseeker.rules.creatures.injuries import hurt, roll_hit_points
from heartseeker.rules.events.referee import RefereeHealed, RefereeRestored
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import at_hand
from heartseeker.rules.state.creatures import Creature
from heartseeker.rules.targets import PARTY_WORDS, creatures_named, means


@referee_only
def damage(game: Game, target: str, amount: str) -> None:
    standing = [creature for creature in creatures_named(game, target) if creature.hp]
    if not standing:
        raise Refusal(f"{quoted(target)} is at 0 hp already. /referee condition can mark a death.")
    hurt(game, standing, amount)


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
    hp, rolls = roll_hit_points(game, amount)
    for creature in living:
        game.tell(RefereeHealed(creature.who, amount=hp, rolls=rolls))
        health.heal(game, creature, hp)
        rolls = ()


@referee_only
def add_condition(game: Game, target: str, condition: str, rounds: int = 0) -> None:
    """With no `rounds`, here or in its wording, it lasts until something ends it."""
    ailment, named = read_condition(condition, rounds), creatures_named(game, target)
    creatures = list(filter(ailment.fits, named))
    if not creatures:
        raise Refusal(
            f"Only a character can be marked {ailment.known}, and {named[0].name} is not one."
        )
    for creature in creatures:
        afflict(game, creature, ailment)


@referee_only
def end_condition(game: Game, target: str, condition: str) -> None:
    """Here the party includes those out of play, so that one command frees all the captured."""
    boon, known, _ = read_condition(condition)
    here = [each for hero in at_hand(game) for each in hero.with_followers]
    named = here if means(PARTY_WORDS, target) else creatures_named(game, target)
    marked = [each for each in named if known in each.conditions]
    marks = [(each, m) for each in named for m in each.marks if fold(m.name) == fold(boon.name)]
    if not (marked or marks):
        raise Refusal(f"{quoted(target)} is not marked {boon.name}. /party shows everyone's marks.")
    if known:
        for creature in marked:
            health.relieve(game, creature, known)
    else:
        for creature, mark in marks:
            health.end_mark(game, creature, mark)
