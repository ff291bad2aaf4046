"""A visit on a real event's terms, with its trade open and nothing else left to happen."""

from heartseeker.names import fold
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import Visit
from heartseeker.rules.trade.opening import open_trade

GP = 100
SKULL, WHITE, BLACK = 1, 4, 6


def arrive(game: Game, event_name, inside=None, alignment=None):
    """The party is inside, and waits in the market for as long as a test likes."""
    event = game.catalogue.events[fold(event_name)]
    heroes = inside or game.party
    for hero in game.party:
        hero.outfit = None
    game.world.adventuring = True
    game.campaign.visit = Visit(
        settlement=event.settlement,
        alignment=alignment
        or event.alignment
        or game.catalogue.settlements[event.settlement].alignment,
        steps=[],
        inside=[hero.id for hero in heroes],
        event=event.key,
        terms=event.trade,
    )
    open_trade(game)
