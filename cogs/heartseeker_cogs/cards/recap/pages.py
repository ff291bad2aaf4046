"""A recap's pages, and the buttons that turn them."""

from typing import NamedTuple

from heartseeker.play.history.recaps import Stretch
from heartseeker.rules.events.asking import SceneSet
from heartseeker.rules.game import Game
from heartseeker.rules.state.questions import Scene
from heartseeker_cogs.cards.buttons import status_button
from heartseeker_cogs.cards.recap.story import Reader, retell
from heartseeker_cogs.ui.card import Button, Card, in_rows
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.prose import quoted_prose
from heartseeker_cogs.ui.taps import Tap
from heartseeker_cogs.ui.text import in_pages, plain

_STEP_BACK = 80
"""How many entries "Before that" and "Skip to the latest" reach over."""
_CHANGES_LENGTH = 2500


@Tap.named("recap page")
def recap_page_tap(after: int, last: int, full: bool, page: int = 0) -> None: ...


class Recap(NamedTuple):
    stretch: Stretch
    changes: list[str]
    story: list[str]
    """Each of these two is in pages, and the first pages share a message."""
    is_shortened: bool
    is_full: bool

    @property
    def last_page(self) -> int:
        return max(len(self.changes), len(self.story)) - 1

    def ends_at(self, page: int) -> bool:
        return page >= self.last_page and self.stretch.reached >= self.stretch.last


def reader_of(game: Game, server: int, *, in_full: bool) -> Reader:
    heroes = game.campaign.characters.values()
    return Reader(
        game.viewer,
        server,
        frozenset(each.id for hero in heroes for each in hero.with_followers),
        frozenset(scene.text for scene in open_scenes(game)),
        frozenset(adventure.channel for adventure in game.campaign.adventures),
        in_full,
    )


def open_scenes(game: Game) -> list[Scene]:
    return [prompt.body for prompt in game.prompts if isinstance(prompt.body, Scene)]


def write_recap(stretch: Stretch, reader: Reader, changes: list[str], scenes: list[Scene]) -> Recap:
    """It touches no game, so it can run in a thread. An older open scene is set first."""
    lines, is_shortened = retell(stretch.entries, reader)
    if lines:
        told = {e.words for each in stretch.entries for e in each.events if isinstance(e, SceneSet)}
        lines[:0] = [
            f"-# From <t:{int(stretch.entries[0].at)}:R>",
            *(
                _still_open(scene)
                for scene in scenes
                if scene.text and scene.text not in told and stretch.reached >= stretch.last
            ),
        ]
    story = in_pages(lines or ["Nothing new."])
    sheets = in_pages(changes, _CHANGES_LENGTH) if changes else []
    return Recap(stretch, sheets, story, is_shortened, reader.wants_every_action)


def _still_open(scene: Scene) -> str:
    return f"🎭 **{plain(scene.place) or 'The scene'}**, still open\n{quoted_prose(scene.text)}\n"


def recap_card(game: Game, recap: Recap, page: int) -> Card:
    after, last, reached, _ = recap.stretch
    page = min(max(page, 0), recap.last_page)
    title = "What you missed" if after else "The story so far"
    card = Card(
        [Embed(each, "What changed for you", "records") for each in recap.changes[page:][:1]]
        + [Embed(each, title) for each in recap.story[page:][:1]]
    )
    if not recap.ends_at(page):
        card.embeds[-1].footer = "There is more: tap Read on."

    def button(label: str, after: int, last: int, page: int = 0, primary: bool = False) -> Button:
        return Button(label, recap_page_tap(game, after, last, recap.is_full, page), primary)

    buttons = []
    if page < recap.last_page:
        buttons.append(button("Read on", after, last, page + 1, primary=True))
    elif reached < last:
        buttons.append(button("Read on", reached, last, primary=True))
    if page:
        buttons.append(button("Back", after, last, page - 1))
    elif after:
        buttons.append(button("Before that", max(after - _STEP_BACK, 0), after))
    if last - _STEP_BACK > after and (reached < last or recap.last_page - page > 2):
        buttons.append(button("Skip to the latest", last - _STEP_BACK, last))
    if recap.is_shortened:
        buttons.append(Button("Every action", recap_page_tap(game, after, last, True)))
    card.rows = in_rows([*buttons, status_button(game, primary=True)])
    return card
