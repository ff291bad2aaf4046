"""All the content that one campaign can use: the game's own, under that campaign's packs."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, Generic, TypeVar

from heartseeker.content.adventures import Dungeon
from heartseeker.content.entries import Bloodline, CharacterClass, Item, MonsterKind, Spell
from heartseeker.content.settlements import Settlement, SettlementEvent
from heartseeker.content.tables import RandomTable
from heartseeker.content.words import Content, Entry
from heartseeker.names import fold, pick, shortlist

E = TypeVar("E", bound=Entry)
BUILT_IN_FILES = (
    *("characters", "gear", "spells", "monsters", "dungeon_monsters", "settlements"),
    *("adventures/marrow_hill", "adventures/false_light", "adventures/giants_will"),
)


class Pack(Content):
    """What a table may add. The game's own data has the same format."""

    monster: tuple[MonsterKind, ...] = ()
    item: tuple[Item, ...] = ()
    spell: tuple[Spell, ...] = ()
    event: tuple[SettlementEvent, ...] = ()
    adventure: tuple[Dungeon, ...] = ()
    table: tuple[RandomTable, ...] = ()


class BuiltIn(Pack):
    character_class: tuple[CharacterClass, ...]
    bloodline: tuple[Bloodline, ...]
    settlement: tuple[Settlement, ...]


class Shelf(Generic[E]):
    """Entries of one kind. A removed one is no longer offered, but its key still finds it."""

    def __init__(self, what: str, offered: Iterable[E], removed: Iterable[E] = ()) -> None:
        self.what = what
        self.offered = {entry.key: entry for entry in offered}
        self.known = {entry.key: entry for entry in removed} | self.offered

    def __getitem__(self, key: str) -> E:
        return self.known[key]

    def all(self) -> Iterable[E]:
        return self.offered.values()

    def like(self, typed: str) -> list[E]:
        """All that `typed` could mean, and maybe more. It saves time with a very large pack."""
        return shortlist(typed, self.offered)

    def pick(self, typed: str) -> E:
        return self.offered.get(fold(typed)) or pick(typed, self.like(typed), self.what)


@dataclass(frozen=True)
class Catalogue:
    classes: Shelf[CharacterClass]
    bloodlines: Shelf[Bloodline]
    settlements: Shelf[Settlement]
    monsters: Shelf[MonsterKind]
    items: Shelf[Item]
    spells: Shelf[Spell]
    events: Shelf[SettlementEvent]
    adventures: Shelf[Dungeon]
    tables: Shelf[RandomTable]

    @cached_property
    def charms(self) -> list[Item]:
        """Items that work just by being carried."""
        return [item for item in self.items.known.values() if item.ac_bonus or item.advantages]


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads(files("heartseeker_data").joinpath(f"{name}.toml").read_text("utf-8"))


def read_tables(names: Iterable[str]) -> dict[str, list[Any]]:
    """The rows of several data files, as though they were one."""
    tables: dict[str, list[Any]] = {}
    for name in names:
        for kind, rows in read_data(name).items():
            tables.setdefault(kind, []).extend(rows)
    return tables


@cache
def built_in() -> BuiltIn:
    return BuiltIn.model_validate(read_tables(BUILT_IN_FILES))


def with_packs(offered: Iterable[Pack], removed: Iterable[Pack]) -> Catalogue:
    """Where names clash, the later pack wins."""
    game = built_in()
    live, gone = [game, *offered], list(removed)

    def shelf(what: str, kind: str) -> Shelf[Any]:
        return Shelf(
            what,
            [entry for pack in live for entry in getattr(pack, kind)],
            [entry for pack in gone for entry in getattr(pack, kind)],
        )

    return Catalogue(
        classes=Shelf("class", game.character_class),
        bloodlines=Shelf("bloodline", game.bloodline),
        settlements=Shelf("type of settlement", game.settlement),
        monsters=shelf("monster", "monster"),
        items=shelf("item", "item"),
        spells=shelf("spell or prayer", "spell"),
        events=shelf("settlement event", "event"),
        adventures=shelf("adventure", "adventure"),
        tables=shelf("table", "table"),
    )


@cache
def standard() -> Catalogue:
    return with_packs((), ())
