"""The buttons for going away and coming back."""

from heartseeker.rules.events.asking import CameBack, DeadlinePassed, WentAway
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.buttons import (
    back_button,
    recap_button,
    status_button,
)
from heartseeker_cogs.cards.reports import next_step
from heartseeker_cogs.ui.card import Button
from heartseeker_cogs.ui.taps import Tap


@Tap.named("away")
def away_tap(character: int) -> None: ...


@next_step(DeadlinePassed)
def _offer_absence(game: Game, event: DeadlinePassed) -> list[Button]:
    if event.who is None:
        return []
    return [Button(f"Mark {event.who.name} as away", away_tap(game, event.who.id))]


@next_step(WentAway)
def _offer_return(game: Game, event: WentAway) -> list[Button]:
    return [back_button(game)]


@next_step(CameBack)
def _offer_catching_up(game: Game, event: CameBack) -> list[Button]:
    return [recap_button(game, primary=True), status_button(game)]
