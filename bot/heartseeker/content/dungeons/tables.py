"""The generator's tables, which are in `heartseeker_data/generator`, and how rows are drawn."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from heartseeker.content.adventures import Feature, Trap
from heartseeker.content.catalogue import read_data
from heartseeker.content.words import Ability, Content, Key
from heartseeker.dice.rolling import Dice

T = TypeVar("T")
Texts = tuple[str, ...]
Described = tuple[str, str]
"""A room's name and its text."""

_FILES = ("sites", "dwellers", "rooms", "features", "people", "details")


class Site(Content):
    """What a dungeon was built to be."""

    name: str
    history: str
    road: str
    entrance: Described
    heart: Described
    rooms: tuple[Described, ...]
    valuables: Texts
    feature: Feature


class Deed(Content):
    """A goal that lies outside the leader's room. The leader's `key` or else a `check` does it."""

    name: str
    text: str
    key: str
    with_key: str
    without_key: str
    check: Ability
    failure: str


class Plot(Content):
    """`reason` is why they are here, and `terms` is what the leader says once won over."""

    title: str
    hook: str
    aim: str
    reason: str
    scene: str
    terms: str
    ending: str
    deed: Deed | None = None


class Trick(Content):
    """A hidden thing that, used near the leader's room, empties it without a fight."""

    key: str
    found: str
    rumour: str
    name: str
    text: str
    label: str
    result: str


class Dwellers(Content):
    """Who lives there now. `folk` can be talked to, and `beasts` cannot."""

    name: str
    words: Texts
    """In a One Page Dungeon's story, any of these means them."""
    language: str
    folk: tuple[Key, ...]
    beasts: tuple[Key, ...]
    leaders: tuple[Key, ...]
    leader_names: Texts
    doings: Texts
    signs: Texts
    clues: Texts
    speech: Texts
    """How they tell a `{rumour}`."""
    trick: Trick
    plot: tuple[Plot, ...]


class Tables(Content):
    site: tuple[Site, ...]
    dwellers: tuple[Dwellers, ...]
    rooms: tuple[Described, ...]
    ways_in: tuple[Described, ...]
    innermost: tuple[Described, ...]
    vaults: tuple[Described, ...]
    feature: tuple[Feature, ...]
    person: tuple[Feature, ...]
    trap: tuple[Trap, ...]
    towns: Texts
    beast_doings: Texts
    passing: Texts
    lodgers: Texts
    lairs: Texts
    caches: Texts
    hoards: Texts
    valuables: Texts
    secret_doors: Texts
    draughts: Texts
    voices: Texts
    quiet_clues: Texts
    keys: Texts
    rumours: dict[str, Texts]


@cache
def tables() -> Tables:
    parts = (read_data(f"generator/{name}") for name in _FILES)
    return Tables.model_validate({key: rows for part in parts for key, rows in part.items()})


class Series(NamedTuple):
    """A campaign's dungeons: any number that is the campaign's own, and how many it has had."""

    seed: int
    number: int


class Decks:
    """Deals each table like a pack of cards that was shuffled once for the whole series.

    So nothing comes twice in one dungeon, and a campaign sees all of a table before any repeat.
    """

    def __init__(self, dice: Dice, series: tuple[int, int] | None) -> None:
        self.chance = Random(str(dice.several(2, 1_000_000)))
        self.series = Series(*series or (self.chance.getrandbits(32), 0))
        self._decks: dict[str, Iterator[int]] = {}

    def draw(self, name: str, rows: Sequence[T], each_dungeon: float = 1) -> T | None:
        """None once they have all been drawn. `each_dungeon` is how many one dungeon uses."""
        if name not in self._decks:
            order = Random(f"{self.series.seed} {name}").sample(range(len(rows)), len(rows))
            cut = int(self.series.number * each_dungeon) % max(1, len(rows))
            self._decks[name] = iter(order[cut:] + order[:cut])
        row = next(self._decks[name], None)
        return None if row is None else rows[row]

    def one(self, name: str, rows: Sequence[T], each_dungeon: float = 1) -> T:
        """For a table that cannot run out."""
        row = self.draw(name, rows, each_dungeon)
        return self.chance.choice(rows) if row is None else row

    def text(self, name: str, rows: Texts, each_dungeon: float = 1) -> str:
        return self.draw(name, rows, each_dungeon) or ""
