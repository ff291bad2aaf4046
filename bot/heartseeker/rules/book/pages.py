"""The book's pages, as one reader may see them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal

from heartseeker.content.catalogue import Catalogue, read_data, standard
from heartseeker.content.words import Content, Entry, Hideable
from heartseeker.rules.book import describing
from heartseeker.rules.book.figures import figures
from heartseeker.rules.book.hiding import H, unhidden

Kind = Literal["rule", "class", "spell", "item", "monster", "bloodline", "settlement", "event"]
Source = Literal["heartseeker", "settlements", "pack"]

BASICS = "How to play"


class Topic(Content):
    name: str
    about: Kind = "rule"
    source: Source = "heartseeker"
    also: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


@dataclass(slots=True)
class Page:
    """`rulings` are ours. `numbers` and a pack's secrets are there only when a referee reads."""

    name: str
    kind: Kind
    source: Source
    lines: list[str]
    text: str = ""
    also: tuple[str, ...] = ()
    rulings: list[str] = field(default_factory=list)
    numbers: list[str] = field(default_factory=list)


@cache
def topics() -> list[Topic]:
    return [Topic.model_validate(row) for row in read_data("rules")["topic"]]


@lru_cache(maxsize=4)
def book(
    catalogue: Catalogue, *, for_referee: bool, met: frozenset[str] = frozenset()
) -> list[Page]:
    """Shared between readers, so change nothing in it."""
    filling = figures(catalogue)
    entries = {(page.kind, page.name): page for page in _entry_pages(catalogue, for_referee, met)}
    rules = []
    for topic in topics():
        if topic.about == "rule":
            lines = [line.format_map(filling) for line in topic.rules]
            rules.append(page := Page(topic.name, "rule", topic.source, lines))
        elif (topic.about, topic.name) in entries:
            page = entries[topic.about, topic.name]
        else:
            continue
        if page.source != "pack":  # our rulings are about the game's entry, not its replacement
            page.also = topic.also
            page.rulings = [line.format_map(filling) for line in topic.rulings]
    return [*rules, *entries.values()]


def _entry_pages(catalogue: Catalogue, for_referee: bool, met: frozenset[str]) -> Iterator[Page]:
    game = standard()
    shelves = (game.classes, game.spells, game.items, game.monsters, game.bloodlines, game.events)
    built_in = {id(entry) for shelf in (*shelves, game.settlements) for entry in shelf.all()}

    def page(entry: Entry, kind: Kind, lines: list[str]) -> Page:
        source: Source = "settlements" if kind in ("settlement", "event") else "heartseeker"
        page = Page(
            entry.name, kind, source if id(entry) in built_in else "pack", lines, entry.text
        )
        if for_referee and isinstance(entry, Hideable):
            page.numbers = entry.secret.splitlines()
        return page

    def shown(entries: Iterable[H]) -> Iterable[H]:
        return entries if for_referee else unhidden(entries, met)

    for hero_class in catalogue.classes.all():
        yield page(hero_class, "class", describing.describe_class(hero_class))
    for spell in shown(catalogue.spells.all()):
        yield page(spell, "spell", [f"A {spell.magic}.", *describing.describe_spell(spell)])
    for item in shown(catalogue.items.all()):
        yield page(item, "item", describing.describe_item(item, catalogue))
    for kind in shown(catalogue.monsters.all()):
        monster = page(kind, "monster", [])
        monster.numbers[:0] = describing.describe_monster(kind) if for_referee else []
        yield monster
    for bloodline in catalogue.bloodlines.all():
        yield page(bloodline, "bloodline", [f"A bloodline. It speaks {bloodline.language}."])
    events = (catalogue if for_referee else game).events.all()  # a pack's events are secret
    for place in catalogue.settlements.all():
        yield page(place, "settlement", describing.describe_settlement(place, events))
    for event in events:
        yield page(event, "event", describing.describe_event(event, catalogue))
