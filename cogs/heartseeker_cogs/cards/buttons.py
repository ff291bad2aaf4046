"""The buttons that several cards offer."""

from heartseeker.rules.game import Game
from heartseeker_cogs.ui.card import Button
from heartseeker_cogs.ui.taps import Tap


@Tap.named("status")
def status_tap(turn: int, page: int) -> None: ...


@Tap.named("recap")
def recap_tap() -> None: ...


@Tap.named("back")
def back_tap() -> None: ...


@Tap.named("create")
def create_tap() -> None: ...


@Tap.named("surprise me")
def surprise_tap() -> None: ...


@Tap.named("shop")
def shop_tap() -> None: ...


@Tap.named("kit")
def kit_tap(character: int) -> None: ...


@Tap.named("edit sheet")
def edit_sheet_tap(character: int) -> None: ...


@Tap.named("sheet")
def sheet_tap(character: int, page: int) -> None: ...


@Tap.named("party")
def party_tap(page: int) -> None: ...


def create_button(primary: bool = True) -> Button:
    return Button("Make a character", create_tap(None), primary)


def create_buttons(primary: bool = True) -> list[Button]:
    """For somebody who has nobody to play."""
    return [create_button(primary), Button("Surprise me", surprise_tap(None))]


def kit_button(game: Game, character: int) -> Button:
    return Button("Buy the starting kit", kit_tap(game, character), primary=True)


def shop_button(game: Game, primary: bool = False) -> Button:
    return Button("Shop", shop_tap(game), primary)


def status_button(game: Game, primary: bool = False) -> Button:
    return Button("What waits for me", status_tap(game, 0, 0), primary)


def recap_button(game: Game, primary: bool = False) -> Button:
    return Button("Recap", recap_tap(game), primary)


def back_button(game: Game, primary: bool = False) -> Button:
    return Button("I'm back", back_tap(game), primary)


@Tap.named("choose adventure")
def choose_adventure_tap() -> None: ...


def adventure_button(game: Game) -> list[Button]:
    """For a party that is free to set out."""
    if game.party and not any(game.is_here(each.channel) for each in game.campaign.activities):
        return [Button("Start an adventure", choose_adventure_tap(game))]
    return []
