"""Running from a fight, and carrying out those who cannot."""

from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.modifiers import speed
from heartseeker.rules.events.deeds import Fled, Fleeing
from heartseeker.rules.fight.field import (
    distance,
    heroes_in_fight,
    is_able,
    is_on_field,
    side_of,
    stance_of,
)
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature, Deed

ALONE = "alone"
"""The option of a deed that carries nobody."""


def unable_to_run(game: Game, runner: Creature) -> list[Character]:
    """The characters who cannot run, and whom nobody has picked up."""
    heroes = heroes_in_fight(game) if side_of(runner) == "party" else []
    carried = {stance_of(hero).carrying for hero in heroes if is_able(hero)}
    return [
        hero for hero in heroes if is_on_field(hero) and not hero.can_act and hero.id not in carried
    ]


def within_carrying_reach(game: Game, runner: Creature) -> list[Character]:
    near = [h for h in unable_to_run(game, runner) if distance(runner, h) <= speed(game, runner)]
    return sorted(near, key=lambda hero: distance(runner, hero))


def turn_to_flee(game: Game, runner: Creature, deed: Deed) -> None:
    """They pick up whoever was named or else, unless they go alone, the nearest who cannot run."""
    near = [] if deed.option == ALONE else within_carrying_reach(game, runner)
    burden = next((hero for hero in near if hero.id in deed.targets or not deed.targets), None)
    if deed.targets and not burden:
        raise Refusal(
            f"{runner.name} can carry only a character who cannot run, who lies within "
            f"{speed(game, runner)} ft, and whom nobody else has picked up."
        )
    stance = stance_of(runner)
    stance.fleeing, stance.carrying = True, burden.id if burden else 0
    game.tell(Fleeing(runner.who, burden.who if burden else None))


def get_away(game: Game, runner: Creature) -> None:
    """The enemy has had its turn. Somebody who has been stopped since puts their burden down."""
    stance = stance_of(runner)
    burden = game.campaign.characters.get(stance.carrying)
    stance.fleeing, stance.carrying = False, 0
    if not is_able(runner):
        return
    if burden and (burden.can_act or not is_on_field(burden)):
        burden = None
    _leave(game, runner, burden)
    leaders = [each for each in (runner, burden) if isinstance(each, Character)]
    for follower in filter(is_able, (each for hero in leaders for each in hero.followers)):
        _leave(game, follower)


def _leave(game: Game, runner: Creature, burden: Character | None = None) -> None:
    for stance in map(stance_of, filter(None, (runner, burden))):
        stance.gone, stance.queued = "fled", None
    game.tell(Fled(runner.who, burden.who if burden else None))
