"""One message, before it is sent, and the look that all of them share."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import discord

from heartseeker.rules.game import Game
from heartseeker_cogs.ui.text import in_pages

MOST_ROWS = 5
MOST_IN_ROW = 5
MOST_IN_MENU = 25

Tone = Literal["story", "fight", "question", "refusal"]
_COLOURS: dict[Tone, int] = {
    "story": 0xB0365B,
    "fight": 0xD9622B,
    "question": 0xD9A62B,
    "refusal": 0x80848E,
}
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_MENU = discord.ComponentType.select.value
_STYLES = {True: discord.ButtonStyle.primary.value, False: discord.ButtonStyle.secondary.value}


class Button(NamedTuple):
    """`address` comes from `address()`, and says which tap handler runs."""

    label: str
    address: str
    primary: bool = False


class Menu(NamedTuple):
    """Options are a label, a value and a hint. The chosen value is the handler's last argument."""

    placeholder: str
    address: str
    options: list[tuple[str, str, str]]


Row = list[Button] | Menu


def address(game: Game | None, tap: str, *arguments: int | str) -> str:
    """Names a tap's handler, its campaign if it has one, and its arguments.

    Only the last argument may hold a colon.
    """
    return ":".join([tap, str(game.campaign_id if game else 0), *map(str, arguments)])


def in_rows(buttons: list[Button], width: int = MOST_IN_ROW) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def in_even_rows(buttons: list[Button]) -> list[Row]:
    """Six buttons make two rows of three, and leave none alone."""
    return in_rows(buttons, 3 if len(buttons) > MOST_IN_ROW else MOST_IN_ROW)


def embed(
    description: str, title: str | None = None, tone: Tone = "story", footer: str = ""
) -> discord.Embed:
    made = discord.Embed(title=title, description=description, colour=_COLOURS[tone])
    return made.set_footer(text=footer) if footer else made


@dataclass(slots=True)
class Card:
    embeds: list[discord.Embed]
    rows: list[Row] = field(default_factory=list)
    pings: tuple[int, ...] = ()
    files: list[discord.File] = field(default_factory=list)
    shows_tracker: bool = False

    @property
    def wording(self) -> object:
        """For telling whether a message would change. Comparing whole embeds is far slower."""
        return [(each.title, each.description) for each in self.embeds], self.rows

    def as_message(self) -> dict[str, Any]:
        """The keyword arguments that every one of discord.py's ways to send takes."""
        message: dict[str, Any] = {"embeds": self.embeds}
        if self.rows:
            message["view"] = _Controls(self.rows)
        if self.files:
            message["files"] = self.files
        if self.pings:
            # A mention pings only in the content, never in an embed.
            people = self.pings[:80]
            message["content"] = " ".join(f"<@{user}>" for user in people)
            message["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=[discord.Object(user) for user in people]
            )
        return message

    def as_edit(self) -> dict[str, Any]:
        return {"embeds": self.embeds, "view": _Controls(self.rows) if self.rows else None}


def notice(text: str, title: str | None = None, tone: Tone = "story", footer: str = "") -> Card:
    """A message of one embed, with nothing to tap."""
    return Card([embed(text, title, tone, footer)])


def paged(
    title: str | None, lines: Iterable[str], page: int, turn: str, tone: Tone = "story"
) -> Card:
    """One page of some lines. `turn` is the address of a tap that takes the page as its last."""
    pages = in_pages(lines)
    if len(pages) == 1:
        return notice(pages[0], title, tone)
    page = min(max(page, 0), len(pages) - 1)
    footer = f"Page {page + 1} of {len(pages)}"
    turns = [("Back", page - 1), ("More", page + 1)]
    buttons = [Button(label, f"{turn}:{to}") for label, to in turns if 0 <= to < len(pages)]
    return Card([embed(pages[page], title, tone, footer)], in_rows(buttons))


class _Controls(discord.ui.View):
    """Rows that go straight to Discord's JSON. Building an item for each button is far slower.

    A stopped view is never kept in memory. Taps are routed by their address instead.
    """

    def __init__(self, rows: list[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ROW, "components": _components(row)} for row in self._rows if row]


def _components(row: Row) -> list[dict[str, Any]]:
    if isinstance(row, Menu):
        options = [
            {"label": label[:100], "value": value} | ({"description": hint[:100]} if hint else {})
            for label, value, hint in row.options
        ]
        menu = {"custom_id": row.address, "placeholder": row.placeholder, "options": options}
        return [{"type": _MENU, **menu}]
    return [
        {"type": _BUTTON, "style": _STYLES[primary], "label": label[:80], "custom_id": custom_id}
        for label, custom_id, primary in row
    ]
