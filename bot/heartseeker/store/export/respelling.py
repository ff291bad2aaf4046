"""Somebody who edits an export writes "Long Sword" where its key is "long sword"."""

from heartseeker.content.catalogue import Catalogue
from heartseeker.names import fold
from heartseeker.rules.state.campaign import Campaign


def respell_keys(campaign: Campaign, catalogue: Catalogue) -> None:
    shelves = (catalogue.items, catalogue.spells, catalogue.monsters)
    known = {key for shelf in shelves for key in shelf.known} | campaign.stash.inventions.keys()

    def key_of(typed: str) -> str:
        return typed if typed in known else fold(typed[:100])

    def counted(gear: dict[str, int]) -> dict[str, int]:
        counts: dict[str, int] = {}
        for typed, count in gear.items():
            counts[key_of(typed)] = counts.get(key_of(typed), 0) + count
        return counts

    campaign.stash.gear = counted(campaign.stash.gear)
    monsters = campaign.enemies
    for hero in campaign.characters.values():
        for field in ("class_key", "bloodline", "weapon", "armour", "shield"):
            setattr(hero, field, key_of(getattr(hero, field)))
        hero.gear = counted(hero.gear)
        hero.prepared = list(map(key_of, hero.prepared))
        hero.castings = list(map(key_of, hero.castings))
        monsters += hero.followers
    for monster in monsters:
        monster.kind = key_of(monster.kind)
