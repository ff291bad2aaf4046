"""The referees' notebook."""

from heartseeker.rules.events.posts import Note
from heartseeker.rules.game import Game
from heartseeker.rules.state.events import Entry
from heartseeker_cogs.ui.card import Card, paged
from heartseeker_cogs.ui.prose import prose_after_name
from heartseeker_cogs.ui.taps import ENTERED, Tap


@Tap.named("notes")
def notes_tap(page: int) -> None: ...


def notes_card(game: Game, entries: list[Entry], page: int) -> Card:
    lines = [
        f"<t:{int(entry.at)}:d> {prose_after_name(event.words)}\n"
        for entry in reversed(entries)
        for event in game.viewer.sees(entry.events)
        if isinstance(event, Note)
    ] or ["No notes yet. Add one with `/referee note text:`."]
    return paged("Notes", lines, page, notes_tap(game, ENTERED))
