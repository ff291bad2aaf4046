"""What runs down as rounds pass, in a fight or out of one."""

from heartseeker.rules.creatures import Creature
from heartseeker.rules.game import Game
from heartseeker.rules.health import relieve


def everyone(game: Game) -> list[Creature]:
    creatures: list[Creature] = []
    for hero in game.campaign.characters.values():
        creatures += [hero, *hero.followers]
    return [*creatures, *game.campaign.fight.monsters] if game.campaign.fight else creatures


def pass_rounds(game: Game, rounds: int) -> None:
    """Outside a fight, boons go too: their turn has passed."""
    for creature in everyone(game):
        if not game.campaign.fight:
            creature.boons.clear()
        for condition, left in list(creature.conditions.items()):
            if left > rounds:
                creature.conditions[condition] -= rounds
            elif left:
                relieve(game, creature, condition)
    for lingering in game.world.lingering:
        lingering.rounds -= rounds
        if lingering.rounds <= 0:
            game.tell("faded", thing=lingering.name)
    game.world.lingering = [each for each in game.world.lingering if each.rounds > 0]
