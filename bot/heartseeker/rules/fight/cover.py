"""The front rank keeps melee away from the back rank."""

from heartseeker.content.entries import ADJACENT
from heartseeker.rules.fight.field import current_fight, distance, foes_of, is_able
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.ranks import rank_of
from heartseeker.rules.state.creatures import Creature, Monster


def open_to_melee(game: Game, attacker: Monster) -> list[Creature]:
    """Its foes, less those who have somebody of the front rank between them and it."""
    foes = foes_of(game, attacker)
    if attacker.leader or not current_fight(game).in_ranks:
        return foes
    back = {foe.id for foe in foes if rank_of(game, foe) == "back"}
    guards = [distance(attacker, foe) for foe in foes if foe.id not in back and is_able(foe)]
    if not (back and guards):
        return foes
    nearest = min(guards)
    return [
        foe
        for foe in foes
        if foe.id not in back or max(distance(attacker, foe), ADJACENT) < nearest
    ]
