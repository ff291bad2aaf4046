"""The start and the end of a visit's trade."""

from heartseeker.rules.asking import prompts
from heartseeker.rules.game import Game
from heartseeker.rules.hirelings.pay import pay_wages
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.questions import Offer
from heartseeker.rules.trade import guild
from heartseeker.rules.trade.market import why_unwelcome
from heartseeker.rules.trade.presence import visitors


def open_trade(game: Game, visit: Visit) -> None:
    """Arrival is over: the shop and the stash can be reached, and members roll their discounts."""
    visit.open = True
    for hero in visitors(game, visit):
        if not why_unwelcome(game, visit):
            guild.roll_discount(game, visit, hero)


def close_trade(game: Game, visit: Visit) -> None:
    visit.open = False
    for offer in [prompt for prompt in game.campaign.prompts if isinstance(prompt.body, Offer)]:
        if set(offer.asked) & set(visit.characters):
            prompts.withdraw(game, offer)
    for hero in visitors(game, visit):
        guild.review_membership(game, visit, hero)
    pay_wages(game, visit)
