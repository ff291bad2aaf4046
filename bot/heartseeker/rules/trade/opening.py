"""The start and the end of a visit's trade."""

from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Offer
from heartseeker.rules.trade import guild
from heartseeker.rules.trade.presence import visitors


def open_trade(game: Game) -> None:
    """Arrival is over: the shop and the stash can be reached, and members roll their discounts."""
    visit = game.campaign.visit
    assert visit
    visit.open = True
    for hero in visitors(game, visit):
        guild.roll_discount(game, visit, hero)


def close_trade(game: Game) -> None:
    visit = game.campaign.visit
    assert visit
    visit.open = False
    for offer in [prompt for prompt in game.campaign.prompts if isinstance(prompt.body, Offer)]:
        prompts.withdraw(game, offer)
    for hero in visitors(game, visit):
        guild.review_membership(game, visit, hero)
