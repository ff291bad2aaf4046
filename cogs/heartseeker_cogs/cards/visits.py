"""The next step in a settlement."""

from heartseeker.rules.events import Event
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.card import Button, Card, address, embed
from heartseeker_cogs.cards.reports import next_step


@next_step("market_opened", "curse_can_be_lifted")
def _go_shopping(game: Game, campaign: int, event: Event) -> list[Button]:
    visit = game.campaign.visit
    return [Button("Shop", address("shop", campaign), primary=True)] if visit and visit.open else []


@next_step("ready_to_leave")
def _leave(game: Game, campaign: int, event: Event) -> list[Button]:
    return [Button("Leave", address("leave settlement", campaign, event.number), primary=True)]


def kept_secret_card() -> Card:
    return Card([embed("The party is at the gates. Your event stays secret until they go in.")])
