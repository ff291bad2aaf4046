"""One page of a long list, and the buttons that turn it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from heartseeker_cogs.ui.card import Button, Card, in_rows, notice
from heartseeker_cogs.ui.embeds import Embed, Tone
from heartseeker_cogs.ui.taps import Address
from heartseeker_cogs.ui.text import in_pages

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    """Pages are numbered from 0."""

    items: list[T]
    number: int
    last: int

    @property
    def footer(self) -> str:
        return f"Page {self.number + 1} of {self.last + 1}" if self.last else ""

    def buttons(
        self, address_of: Callable[[int], Address], back: str = "Back", on: str = "More"
    ) -> list[Button]:
        turns = [(back, self.number - 1), (on, self.number + 1)]
        return [Button(label, address_of(to)) for label, to in turns if 0 <= to <= self.last]


def page_of(items: Sequence[T], number: int, size: int) -> Page[T]:
    """The nearest page that exists, since the list may have shrunk under an old button."""
    last = max(len(items) - 1, 0) // size
    number = min(max(number, 0), last)
    return Page(list(items[number * size : (number + 1) * size]), number, last)


def paged(
    title: str | None, lines: Iterable[str], page: int, turn: Address, tone: Tone = "story"
) -> Card:
    """One page of some lines. `turn` leads to a tap whose last argument, the page, is `ENTERED`."""
    pages = in_pages(lines)
    if len(pages) == 1:  # as nearly every message is
        return notice(pages[0], title, tone)
    shown = page_of(pages, page, 1)
    buttons = shown.buttons(lambda to: Address(f"{turn}:{to}"), on="Next page")
    return Card([Embed(shown.items[0], title, tone, shown.footer)], in_rows(buttons))
