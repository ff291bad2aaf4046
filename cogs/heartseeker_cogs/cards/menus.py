"""The More and Referee buttons, and the private menus that they open.

Each part of the game adds its own buttons, under a heading, for as long as they would work:

    @under_referee("The fight")
    def _referees_controls(game: Game) -> list[Button]:
        return [Button("End the fight", end_tap(game))] if game.fight else []
"""

from collections.abc import Callable

from heartseeker.rules.game import Game, referee_only
from heartseeker_cogs.cards.buttons import party_tap, recap_button, sheet_tap, status_button
from heartseeker_cogs.discovery import Mark
from heartseeker_cogs.ui.card import MOST_IN_ROW, MOST_ROWS, Button, Card, Row, in_rows
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.taps import Tap

Offer = Callable[[Game], list[Button]]
under_more = Mark[str, Offer]("under_more")
under_referee = Mark[str, Offer]("under_referee")
REFEREE = "Referee"
ALWAYS = "At any time"
"""The heading that comes last."""


@Tap.named("more menu")
def more_menu_tap() -> None: ...


@Tap.named("referee menu")
def referee_menu_tap() -> None: ...


def more_button(game: Game) -> Button:
    return Button("More", more_menu_tap(game))


def referee_button(game: Game) -> Button:
    return Button(REFEREE, referee_menu_tap(game))


def with_controls(card: Card, game: Game) -> Card:
    """For a card that a Referee button opens in place of the menu."""
    if game.has_referee and game.is_referee and len(card.rows) < MOST_ROWS:
        card.rows.append([Button("Your controls", referee_menu_tap(game))])
    return card


def with_one_referee_button(rows: list[Row]) -> list[Row]:
    """The last is kept. Whatever it opens, the referee's menu is at most one tap further."""
    found = [b for row in rows if isinstance(row, list) for b in row if b.label == REFEREE]
    spare = [button for button in found if button != found[-1]]
    kept = ([b for b in row if b not in spare] if isinstance(row, list) else row for row in rows)
    return [row for row in kept if row]


def more_menu(game: Game) -> Card:
    return _menu(game, "More that you can do", under_more.functions())


@referee_only
def referee_menu(game: Game) -> Card:
    return _menu(game, "The referee's controls", under_referee.functions())


def _menu(game: Game, title: str, offers: dict[str, Offer]) -> Card:
    headings = sorted(offers, key=lambda heading: (heading == ALWAYS, heading))
    groups = {heading: buttons for heading in headings if (buttons := offers[heading](game))}
    everything = {button.address: button for buttons in groups.values() for button in buttons}
    unplaced = dict(everything)
    rows = [
        row
        for buttons in groups.values()
        for row in in_rows([unplaced.pop(b.address) for b in buttons if b.address in unplaced])
    ]
    if len(rows) > MOST_ROWS:
        rows = in_rows([*everything.values()][: MOST_ROWS * MOST_IN_ROW])
    return Card([Embed("-# Only you see this.", title, "question")], rows)


@under_more(ALWAYS)
def _always_for_players(game: Game) -> list[Button]:
    hero = game.current_character()
    sheet = [Button("My sheet", sheet_tap(game, hero.id, 0))] if hero else []
    return [*sheet, Button("Party", party_tap(game, 0)), status_button(game), recap_button(game)]
