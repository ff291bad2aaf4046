"""The buttons that several cards offer."""

from heartseeker.rules.game import Game
from heartseeker_cogs.ui.card import Button, address


def create_button(primary: bool = True) -> Button:
    return Button("Make a character", address(None, "create"), primary)


def kit_button(game: Game, character: int) -> Button:
    return Button("Buy the starting kit", address(game, "kit", character), primary=True)


def shop_button(game: Game, primary: bool = False) -> Button:
    return Button("Shop", address(game, "shop"), primary)


def status_button(game: Game, primary: bool = False) -> Button:
    return Button("What waits for me", address(game, "status", 0, 0), primary)


def recap_button(game: Game, primary: bool = False) -> Button:
    return Button("Recap", address(game, "recap"), primary)


def back_button(game: Game, primary: bool = False) -> Button:
    return Button("I'm back", address(game, "back"), primary)
