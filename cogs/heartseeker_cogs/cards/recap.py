"""What somebody missed, a line or two for each action, with links to the messages."""

from itertools import groupby
from typing import NamedTuple

from heartseeker.play.history.recaps import Stretch
from heartseeker.rules.events.asking import VoteOpened, VoteQuestion
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.posts import Rolls
from heartseeker.rules.game import Game
from heartseeker.rules.speech import speech_in
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker_cogs.cards.buttons import status_button
from heartseeker_cogs.ui.card import Button, Card, embed
from heartseeker_cogs.ui.phrases import sentence
from heartseeker_cogs.ui.taps import Tap

_MOST_ITEMS = 14
_MOST_CHARACTERS = 3800
_SENTENCES = 6
_EXCERPT = 160


@Tap.named("recap page")
def recap_page_tap(after: int, last: int, full: bool) -> None: ...


class Item(NamedTuple):
    """`entry` is the oldest of those that `text` stands for."""

    entry: Entry
    text: str
    is_headline: bool
    is_folded: bool = False


def excerpt(event: Event, most: int = _EXCERPT) -> str:
    """An event's sentence, on one line, with its texts cut short before they are escaped."""
    return sentence(event, most).strip().partition("\n-# ")[0].replace("\n", " · ")


def message_link(server: int, entry: Entry) -> str:
    return f"https://discord.com/channels/{server}/{entry.channel}/{entry.message}"


def recap_card(
    game: Game, server: int, stretch: Stretch, channels: set[int], *, in_full: bool
) -> Card:
    """The newest page of a stretch, told oldest first."""
    readable = [e for e in stretch.entries if not e.undone and e.channel in channels]
    items = [item for entry in readable if (item := _item(entry, game.viewer))]
    if len(items) > _MOST_ITEMS and not in_full:
        items = _folded(items)
    shown = _first_page(items, server)
    all_fit = len(shown) == len(items)
    oldest = stretch.entries[-1:] if all_fit else [shown[-1].entry]
    rest = oldest[0].number - 1 if oldest else stretch.after

    def button(label: str, after: int, last: int, full: bool = in_full) -> Button:
        return Button(label, recap_page_tap(game, after, last, full))

    buttons = []
    if rest > stretch.after:
        buttons.append(button("Earlier", stretch.after, rest))
    elif rest:
        buttons.append(button("Before that", 0, rest))
    if any(item.is_folded for item in shown):
        buttons.append(button("Every action", stretch.after, stretch.last, full=True))
    buttons.append(status_button(game, primary=True))

    lines = [_line(item, server) for item in reversed(shown)] or ["Nothing new."]
    if shown:
        lines.insert(0, f"-# From <t:{int(shown[-1].entry.at)}:R>")
    title = "Since you last acted" if stretch.after else "The story so far"
    footer = "There is more before this: tap Earlier." if rest > stretch.after else ""
    return Card([embed("\n".join(lines), title, footer=footer)], [buttons])


def _item(entry: Entry, viewer: Viewer) -> Item | None:
    told = [
        VoteQuestion(event.words) if isinstance(event, VoteOpened) else event
        for event in viewer.sees(entry.events)
        if not event.has(Trait.NOT_IN_RECAP) and sentence(event)[:2] not in ("", "-#")
    ]
    headlines = [event for event in told if event.has(Trait.HEADLINE)]
    if speech_in(entry):
        headlines = [event for event in told if not isinstance(event, Rolls)]
    chosen = headlines[:_SENTENCES] or told[:2]
    text = " ".join(map(excerpt, chosen)) + " …" * (len(chosen) < len(headlines or told))
    return Item(entry, text, bool(headlines)) if chosen else None


def _folded(items: list[Item]) -> list[Item]:
    folded = []
    for (is_headline, _), group in groupby(items, lambda i: (i.is_headline, i.entry.channel)):
        run = list(group)
        if is_headline or len(run) < 3:
            folded += run
        else:
            text = f"{run[-1].text} *Then {len(run) - 1} more actions.*"
            folded.append(Item(run[-1].entry, text, is_headline=False, is_folded=True))
    return folded


def _first_page(items: list[Item], server: int) -> list[Item]:
    length = 0
    for place, item in enumerate(items[:_MOST_ITEMS]):
        length += len(_line(item, server)) + 1
        if place and length > _MOST_CHARACTERS:
            return items[:place]
    return items[:_MOST_ITEMS]


def _line(item: Item, server: int) -> str:
    link = f" [Open]({message_link(server, item.entry)})" if item.entry.message else ""
    return f"- {item.text}{link}"
