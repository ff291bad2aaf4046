"""One message, before it is sent: its embeds, buttons and menus."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import discord

from heartseeker_cogs.ui.embeds import MOST_IN_DESCRIPTION, MOST_IN_EMBEDS, Embed, Tone
from heartseeker_cogs.ui.taps import Address

MOST_ROWS = 5
MOST_IN_ROW = 5
MOST_IN_MENU = 25
_BAR_LENGTH = 6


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


@dataclass(slots=True)
class Card:
    embeds: list[Embed]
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
    def first_words(self) -> str:
        return "\n".join(text for e in self.embeds[:1] for text in (e.title, e.description) if text)

    def reworded(self, reword: Callable[[Embed], str]) -> "Card":
        """A copy with new descriptions, as far as Discord has room for them."""
        embeds = self.embeds
        for place, each in enumerate(self.embeds):
            text = reword(each)
            if text != each.description and len(text) <= MOST_IN_DESCRIPTION:
                embeds = [*embeds[:place], replace(each, description=text), *embeds[place + 1 :]]
        if embeds is self.embeds or sum(map(len, embeds)) > MOST_IN_EMBEDS:
            return self
        return replace(self, embeds=embeds)


def notice(text: str, title: str | None = None, tone: Tone = "story", footer: str = "") -> Card:
    """A message of one embed, with nothing to tap."""
    return Card([Embed(text, title, tone, footer)])
