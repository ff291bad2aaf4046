"""How often a whole level 1 party gets out of the chase, on the real rules.

Every trial has a new party: rolled scores and hp, random classes, and the starting kit.
"""

from random import Random

from heartseeker.rules.characters.creation import create
from heartseeker.rules.trade.kit import buy_kit, kit_for
from heartseeker.rules.visit.running import run_for_it
from tests.support.tabletop import Tabletop

TRIALS = 4000
LEAST_FAIR = 80


def escapes(size, battered, seed):
    table, rng = Tabletop(seed), Random(-seed - 1_000_000)
    classes = [calling.name for calling in table.catalogue.classes.all()]
    for player in range(100, 100 + size):
        game = table.game(player)
        create(game, f"Hero {player}", rng.choice(classes), "Human")
        if kit_for(game, game.character()):
            buy_kit(game)
    game = table.game()
    heroes = game.party
    if battered:
        for hero in heroes:
            hero.hp = max(1, hero.max_hp // 2)
        rng.choice(heroes).hp = 0
    run_for_it(game, table.catalogue.events["resident evil"].arrival[0], heroes)
    return all(hero.in_play for hero in heroes)


def figures():
    """Times in 100 that everyone gets out, against the least that we count as fair."""
    return [
        (
            f"chase-{size}-{'battered' if battered else 'fresh'}",
            100 * sum(escapes(size, battered, seed) for seed in range(TRIALS)) / TRIALS,
            LEAST_FAIR,
        )
        for size in (3, 4)
        for battered in (False, True)
    ]
