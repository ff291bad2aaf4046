"""Characters who would go into their first fight with nothing."""

from contextlib import suppress

from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.spawning import read_monsters
from heartseeker.rules.fight.start import require_fighters
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.kit import buy_kit, empty_handed


def unarmed_fighters(game: Game, monsters: str, characters: str) -> list[Character]:
    """Nobody, if the fight could not start: starting it then says why."""
    if game.is_referee and not game.fight:
        with suppress(Refusal):
            groups = read_monsters(game, monsters)
            return empty_handed(game, require_fighters(game, groups, characters))
    return []


def buy_their_kits(game: Game, monsters: str, characters: str) -> None:
    for hero in unarmed_fighters(game, monsters, characters):
        buy_kit(game, hero.id)
