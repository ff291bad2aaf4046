"""What runs down as rounds pass, in a fight or out of one."""

from heartseeker.rules.creatures.health import end_mark, relieve
from heartseeker.rules.events.creatures import Faded
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character, Creature


def pass_rounds(game: Game, heroes: list[Character], rounds: int) -> None:
    """For these characters and what they have cast. A fighter's time goes by their own turns."""
    for creature in (each for hero in heroes for each in hero.with_followers):
        if not creature.stance:
            creature.boons = creature.marks
            run_down(game, creature, rounds)
    others = game.campaign.characters.keys() - {hero.id for hero in heroes}
    for lingering in game.world.lingering:
        if lingering.caster not in others:
            lingering.rounds -= rounds
        if lingering.rounds <= 0:
            game.tell(Faded(lingering.name))
    game.world.lingering = [each for each in game.world.lingering if each.rounds > 0]


def run_down(game: Game, creature: Creature, rounds: int) -> None:
    for condition, left in list(creature.conditions.items()):
        if left > rounds:
            creature.conditions[condition] -= rounds
        elif left:
            relieve(game, creature, condition)
    for mark in creature.marks:
        if mark.rounds > rounds:
            mark.rounds -= rounds
        elif mark.rounds:
            end_mark(game, creature, mark)
