"""One message, before it is sent, and the look that all of them share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

import discord

from heartseeker_cogs.ui.taps import Address
from heartseeker_cogs.ui.text import as_notification, in_pages

MOST_ROWS = 5
MOST_IN_ROW = 5
MOST_IN_MENU = 25
MOST_IN_DESCRIPTION = 4096
MOST_IN_EMBEDS = 6000
_BAR_LENGTH = 6

Tone = Literal["story", "fight", "question", "dice", "records", "refusal"]
"""The kind of message. `records` is for sheets, money, gear and settings."""
COLOURS: dict[Tone, int] = {
    "story": 0xB0365B,
    "fight": 0xD9622B,
    "question": 0xD9A62B,
    "dice": 0x4A7FC1,
    "records": 0x3F9070,
    "refusal": 0x80848E,
}


class Button(NamedTuple):
    label: str
    address: Address
    primary: bool = False
    """Of those in one message that ask for it, only the first is highlighted."""


class Menu(NamedTuple):
    """Options are a label, a value and a hint. The chosen value is the `ENTERED` argument."""

    placeholder: str
    address: Address
    options: list[tuple[str, str, str]]


Row = list[Button] | Menu


def in_rows(buttons: list[Button], width: int = MOST_IN_ROW) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def in_even_rows(buttons: list[Button]) -> list[Row]:
    """Six buttons make two rows of three, and leave none alone."""
    return in_rows(buttons, 3 if len(buttons) > MOST_IN_ROW else MOST_IN_ROW)


def health_bar(hp: int, max_hp: int) -> str:
    """Only somebody with no hit points has an empty bar, and only the unhurt a full one."""
    full = min(-(-_BAR_LENGTH * max(hp, 0) // max_hp), _BAR_LENGTH - (hp < max_hp))
    return "▰" * full + "▱" * (_BAR_LENGTH - full)


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Lines under a heading, or nothing if there are none."""
    return ["", f"**{heading}**", *kept] if (kept := [line for line in lines if line]) else []


def embed(
    description: str, title: str | None = None, tone: Tone = "story", footer: str = ""
) -> discord.Embed:
    made = discord.Embed(title=title, description=description, colour=COLOURS[tone])
    return made.set_footer(text=footer) if footer else made


@dataclass(slots=True)
class Card:
    embeds: list[discord.Embed]
    rows: list[Row] = field(default_factory=list)
    pings: tuple[int, ...] = ()
    files: list[discord.File | Callable[[], discord.File]] = field(default_factory=list)
    """A function is called only if the card is sent, so an edit draws no picture."""
    shows: tuple[int, ...] = ()
    """The prompts whose cards it holds."""
    asks: tuple[int, ...] = ()
    """The prompts whose buttons it holds."""
    says: str = ""
    """Plain content, which is the phone's notification. Beside pings, it defaults to the card's
    first line."""
    story: list[str] | None = None
    """The events that it tells, in words, so that an edit need not word them again."""

    @property
    def wording(self) -> object:
        """For telling whether a message would change. Comparing whole embeds is far slower."""
        return [(e.title, e.description, repr(e.fields)) for e in self.embeds], self.rows

    @property
    def first_words(self) -> str:
        return "\n".join(text for e in self.embeds[:1] for text in (e.title, e.description) if text)

    def reworded(self, reword: Callable[[discord.Embed], str]) -> "Card":
        """A copy with new descriptions, as far as Discord has room for them."""
        embeds = self.embeds
        for place, each in enumerate(self.embeds):
            text = reword(each)
            if text != (each.description or "") and len(text) <= MOST_IN_DESCRIPTION:
                embeds = [*embeds[:place], each.copy(), *embeds[place + 1 :]]
                embeds[place].description = text
        if embeds is self.embeds or sum(map(len, embeds)) > MOST_IN_EMBEDS:
            return self
        return replace(self, embeds=embeds)

    def as_message(self) -> dict[str, Any]:
        """The keyword arguments that every one of discord.py's ways to send takes."""
        message: dict[str, Any] = {"embeds": self.embeds}
        if self.rows:
            message["view"] = _view(self.rows)
        if self.files:
            message["files"] = [each() if callable(each) else each for each in self.files]
        if self.says:
            message["content"] = self.says
        if self.pings:
            # A mention pings only in the content, never in an embed.
            people = self.pings[:70]
            says = as_notification(self.says or self.first_words)
            message["content"] = " ".join([*(f"<@{user}>" for user in people), says])
            if self._is_all_in(says):
                message["embeds"] = []
            message["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(user) for user in people]
            )
        return message

    def _is_all_in(self, says: str) -> bool:
        """Whether its embed would only repeat the notification."""
        if self.files or len(self.embeds) != 1:
            return False
        text = self.embeds[0].description or ""
        return len(self.embeds[0]) == len(text) and text.replace("**", "") == says

    def as_edit(self) -> dict[str, Any]:
        edit = {"embeds": self.embeds, "view": _view(self.rows) if self.rows else None}
        return edit | {"content": self.says} if self.says and not self.pings else edit


def notice(text: str, title: str | None = None, tone: Tone = "story", footer: str = "") -> Card:
    """A message of one embed, with nothing to tap."""
    return Card([embed(text, title, tone, footer)])


def paged(
    title: str | None, lines: Iterable[str], page: int, turn: Address, tone: Tone = "story"
) -> Card:
    """One page of some lines. `turn` leads to a tap whose last argument, the page, is `ENTERED`."""
    pages = in_pages(lines)
    if len(pages) == 1:
        return notice(pages[0], title, tone)
    page = min(max(page, 0), len(pages) - 1)
    footer = f"Page {page + 1} of {len(pages)}"
    turns = [("Back", page - 1), ("Next page", page + 1)]
    buttons = [
        Button(label, Address(f"{turn}:{to}")) for label, to in turns if 0 <= to < len(pages)
    ]
    return Card([embed(pages[page], title, tone, footer)], in_rows(buttons))


def _without_repeats(rows: list[Row]) -> Iterator[Row]:
    """Discord refuses a message in which two buttons have one address."""
    shown: set[Address] = set()
    for row in rows:
        if isinstance(row, Menu):
            yield row
        else:
            yield [button for button in row if button.address not in shown]
            shown.update(button.address for button in row)


def _view(rows: list[Row]) -> discord.ui.View:
    """It is stopped, so discord.py does not keep it in memory. Taps are routed by their address."""
    view = discord.ui.View(timeout=None)
    buttons = (button for row in rows if isinstance(row, list) for button in row)
    highlighted = next((button for button in buttons if button.primary), None)
    for place, row in enumerate(filter(None, _without_repeats(rows))):
        items = (
            [_select(row)]
            if isinstance(row, Menu)
            else [_button(button, button is highlighted) for button in row]
        )
        for item in items:
            item.row = place
            view.add_item(item)
    view.stop()
    return view


def _button(button: Button, is_highlighted: bool) -> discord.ui.Item[Any]:
    style = discord.ButtonStyle.primary if is_highlighted else discord.ButtonStyle.secondary
    return discord.ui.Button(label=button.label[:80], custom_id=button.address, style=style)


def _select(menu: Menu) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(label=label[:100], value=value, description=hint[:100] or None)
        for label, value, hint in menu.options
    ]
    return discord.ui.Select(custom_id=menu.address, placeholder=menu.placeholder, options=options)
