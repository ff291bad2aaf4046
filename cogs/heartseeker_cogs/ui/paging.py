"""One page of a long list, and the buttons that turn it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from heartseeker_cogs.ui.card import Button
from heartseeker_cogs.ui.taps import Address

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
