"""Adding and removing a table's own content, and keeping sheets sound when it changes."""

from collections.abc import Iterable
from dataclasses import replace

from heartseeker.content.catalogue import Catalogue, Pack, with_packs
from heartseeker.content.entries import Item
from heartseeker.content.packs.reading import holdings
from heartseeker.names import fold
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.creatures.modifiers import armour_class, cannot_use
from heartseeker.rules.events.campaign import (
    PackAdded,
    PackRemoved,
    PackReplaced,
    PackUnequipped,
    PackUnqueued,
)
from heartseeker.rules.game import Game, organiser_only
from heartseeker.rules.state.campaign import PackVersion
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.state.nested_values import values_in
from heartseeker.rules.trade.equipping import slot_of

MOST_PACKS = 20
MOST_ENTRIES = 20_000

Packs = dict[str, Pack]
"""By digest."""


def in_use(game: Game) -> list[PackVersion]:
    return [version for version in game.world.packs if not version.removed]


@organiser_only
def add_pack(game: Game, name: str, digest: str, packs: Packs) -> None:
    """It replaces the pack of the same name, and wins wherever its entries' names clash."""
    old = next((each for each in in_use(game) if fold(each.name) == fold(name)), None)
    if old and old.digest == digest and old is in_use(game)[-1]:
        raise Refusal(f"{quoted(old.name)} is already here, and nothing in it has changed.")
    if not old and len(in_use(game)) >= MOST_PACKS:
        raise Refusal(f"A campaign holds {MOST_PACKS} packs. Remove one with /referee pack.")
    versions = _still_needed(game, [*_without(game, old), PackVersion(name, digest)], packs)
    _require_room(versions, packs)
    catalogue = catalogue_of(versions, packs)
    _require_random_goods(catalogue)
    told = PackReplaced if old else PackAdded
    game.tell(told(pack=name, audience="referee"))
    _change_to(game, versions, catalogue)


@organiser_only
def remove_pack(game: Game, mark: str, packs: Packs) -> None:
    old = next((each for each in in_use(game) if mark_of(each) == mark), None)
    if old is None:
        raise Refusal("That pack has been removed or replaced. /referee pack lists those in use.")
    versions = _still_needed(game, _without(game, old), packs)
    catalogue = catalogue_of(versions, packs)
    _require_random_goods(catalogue)
    game.tell(PackRemoved(old.name, audience="referee"))
    _change_to(game, versions, catalogue)


def mark_of(version: PackVersion) -> str:
    """Tells one version of one pack from every other, briefly enough for a button."""
    return f"{version.digest[:12]}{version.name}"


def catalogue_of(versions: list[PackVersion], packs: Packs) -> Catalogue:
    return with_packs(
        [packs[each.digest] for each in versions if not each.removed],
        [packs[each.digest] for each in versions if each.removed],
    )


def _without(game: Game, old: PackVersion | None) -> list[PackVersion]:
    """It moves to the end, so that sheets keep its entries and not some older version's."""
    others = [each for each in game.world.packs if each is not old]
    return [*others, replace(old, removed=True)] if old else others


def _require_random_goods(catalogue: Catalogue) -> None:
    grades = {i.grade for i in catalogue.items.all() if i.grade != "basic" or slot_of(i)}
    if not {"basic", "exotic"} <= grades:
        raise Refusal(
            "Settlements hand out random goods, so at least one exotic item "
            "and one basic weapon or armour must remain."
        )


def _change_to(game: Game, versions: list[PackVersion], catalogue: Catalogue) -> None:
    before, game.catalogue = game.catalogue, catalogue
    game.world.packs = versions
    for hero in game.campaign.characters.values():
        _refit(game, hero)
        deed = hero.stance and hero.stance.queued
        if hero.stance and deed and _differs(deed.thing, before, catalogue):
            hero.stance.queued = None
            game.tell(PackUnqueued(hero.who, pings=(hero.owner,)))


def _still_needed(game: Game, versions: list[PackVersion], packs: Packs) -> list[PackVersion]:
    """A removed version stays while the campaign names an entry that nothing else defines."""
    named = {fold(text) for text in values_in(game.campaign) if isinstance(text, str)}

    def named_in(version: PackVersion) -> set[tuple[str, str]]:
        held = holdings(packs[version.digest])
        return {(kind, key) for kind, names in held for key in named.intersection(map(fold, names))}

    defined = {entry for version in versions if not version.removed for entry in named_in(version)}
    needed = []
    for version in reversed(versions):
        if not version.removed or not named_in(version) <= defined:
            needed.append(version)
            defined |= named_in(version)
    return needed[::-1]


def _require_room(versions: list[PackVersion], packs: Packs) -> None:
    def entries_in(some: Iterable[PackVersion]) -> int:
        return sum(len(each.names) for version in some for each in holdings(packs[version.digest]))

    if (entries := entries_in(versions)) > MOST_ENTRIES:
        old = entries_in(version for version in versions if version.removed)
        why = f" That counts {old:,} in old packs, from which something is still in play."
        raise Refusal(
            f"The packs would hold {entries:,} entries; the limit is {MOST_ENTRIES:,}."
            + (why if old else "")
        )


def _refit(game: Game, hero: Character) -> None:
    """Puts away what can no longer be used as it was, and drops spells that changed their kind."""
    misfits: list[Item] = []
    for slot in ("weapon", "armour", "shield"):
        if key := getattr(hero, slot):
            item = game.item(key)
            if slot_of(item) != slot or cannot_use(game, hero, item):
                setattr(hero, slot, "")
                misfits.append(item)
    for item in misfits:
        game.tell(PackUnequipped(hero.who, item.name, armour_class=armour_class(game, hero)))
    if casting := game.class_of(hero).casting:
        spells = [game.catalogue.spells[key] for key in hero.prepared + hero.castings]
        kept = {each.key for each in spells if each.magic == casting.magic and not each.at_will}
        hero.prepared = [key for key in hero.prepared if key in kept]
        hero.castings = [key for key in hero.castings if key in kept]


def _differs(key: str, before: Catalogue, after: Catalogue) -> bool:
    old, new = ((c.items.known.get(key), c.spells.known.get(key)) for c in (before, after))
    return old != new
