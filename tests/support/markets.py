"""A visit on a real event's terms, with its trade open and nothing else left to happen."""

from heartseeker.names import fold
from heartseeker.rules.game import Game
from heartseeker.rules.state.activities import Visit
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
    visit = Visit(
        id=game.new_id(),
        channel=game.channel,
        settlement=event.settlement,
        alignment=alignment
        or event.alignment
        or game.catalogue.settlements[event.settlement].alignment,
        characters=[hero.id for hero in heroes],
        outside=[hero.id for hero in game.party if hero not in heroes],
        event=event.key,
        terms=event.trade,
    )
    game.campaign.visits = [visit]
    open_trade(game, visit)
