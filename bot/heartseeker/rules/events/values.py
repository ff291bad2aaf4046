"""The types of an event's fields. A type says how a value is shown, checked and forgotten.

A plain `str` is a name or a text from the content, as it was at the time.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from heartseeker.content.words import Ability
from heartseeker.rules.money import show_money

Words = Annotated[str, "words"]
"""What somebody wrote. It is removed when they ask to be forgotten."""
Coins = Annotated[int, "copper"]
UserId = Annotated[int, "user"]
"""0 is somebody who has been forgotten."""
ChannelId = Annotated[int, "channel"]
Time = Annotated[int, "time"]
Seconds = Annotated[int, "seconds"]
Tenths = Annotated[int, "tenths"]
"""A chance, from 0 to 10."""
HouseRule = Annotated[str, "house rule"]
"""The name of a field of `HouseRules`."""


class Who(NamedTuple):
    """A creature, under the name that it had at the time."""

    id: int
    name: str


@dataclass(slots=True)
class Roll:
    """Dice as they fell, and each modifier by name."""

    sides: int
    faces: list[int]
    total: int
    bonuses: tuple[tuple[str, int], ...] = ()
    keep: Literal["all", "lower", "higher"] = "all"


class MessageLink(NamedTuple):
    server: int
    channel: int
    message: int

    def __str__(self) -> str:
        return f"https://discord.com/channels/{self.server}/{self.channel}/{self.message}"


class Counted(NamedTuple):
    name: str
    number: int = 1

    def __str__(self) -> str:
        return f"{self.number:,} × {self.name}" if self.number > 1 else self.name

    def count_last(self) -> str:
        return f"{self.name} ×{self.number:,}" if self.number > 1 else self.name


class Bundle(NamedTuple):
    items: tuple[Counted, ...]
    coins: Coins = 0

    def parts(self) -> list[str]:
        money = [show_money(self.coins)] if self.coins or not self.items else []
        return [*map(str, self.items), *money]

    def __str__(self) -> str:
        return " and ".join(self.parts())


class HitPoints(NamedTuple):
    hp: int
    max_hp: int

    def __str__(self) -> str:
        return f"{self.hp}/{self.max_hp} hp"


Vitals = Annotated[HitPoints | Literal["unhurt", "hurt", "bloodied", "down"], "vitals"]
"""What the table may know of a creature's health. An enemy's is only ever a word."""


class Trial(NamedTuple):
    """A check or a save."""

    ability: Ability
    save: bool = False
    blind: bool = False

    def __str__(self) -> str:
        return f"{'blind ' * self.blind}{self.ability} {'save' if self.save else 'check'}"


class Modifier(NamedTuple):
    amount: int
    of: Literal["to hit", "damage", "AC", "on checks", "on saves"]

    def __str__(self) -> str:
        return f"{self.amount:+} {self.of}"


class QueuedDeed(NamedTuple):
    """It holds the name of its spell or item, or the names of its foes."""

    verb: Literal["attack", "cast", "use", "move", "flee", "pass", "describe"]
    names: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.verb == "describe":
            return "a described action"
        return f"{self.verb} {' and '.join(self.names)}".strip()
