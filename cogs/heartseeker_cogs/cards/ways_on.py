"""The buttons under a refusal: those that would work instead.

A rule raises its own kind of `Refusal`, with the ids that the button needs. Beside the card:

    @way_on(OutOfReach)
    def _close_in(game: Game, refusal: OutOfReach) -> list[Button]:
        return [Button("Move closer", move_tap(game, refusal.hero, refusal.target))]
"""

from collections.abc import Callable
from typing import Any

from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker_cogs.cards.buttons import create_button, party_tap, shop_button, status_button
from heartseeker_cogs.discovery import Mark
from heartseeker_cogs.ui.card import Button

Offer = Callable[[Game, Any], list[Button]]
way_on = Mark[type[Refusal], Offer]("way_on")


def way_on_from(refusal: Refusal) -> Offer | None:
    offers = way_on.functions()
    return next((offers[kind] for kind in type(refusal).__mro__ if kind in offers), None)


def ways_named_in(game: Game, refusal: Refusal) -> list[Button]:
    """A button for each command that the refusal suggests, where one does the same."""
    buttons = {
        "/character create": create_button(),
        "/shop": shop_button(game),
        "/status": status_button(game),
        "/help": status_button(game),
        "/party": Button("Party", party_tap(game, 0)),
    }
    return list(dict.fromkeys(b for command, b in buttons.items() if command in str(refusal)))
