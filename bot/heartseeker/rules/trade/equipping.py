"""What a character wields and wears."""

from collections.abc import Sequence
from typing import Literal

from heartseeker.content.entries import Item
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.inventory import remove_item
from heartseeker.rules.creatures.modifiers import (
    armour_class,
    can_cast,
    cannot_use,
    capacity_of,
    is_overloaded,
    load_of,
)
from heartseeker.rules.events.trade import (
    AmmunitionLacking,
    CarriedUnusable,
    LoadTooHeavy,
    SeveralOverloaded,
    ShieldIdle,
    SlotEmptied,
    Wielded,
    Worn,
)
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import why_unable
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.holdings import held_item, require_held

Slot = Literal["weapon", "armour", "shield"]
ARMOUR_IS_FIXED = "Armour and shields cannot be changed in a fight. Try again when it is over."


def slot_of(item: Item) -> Slot | None:
    if item.armour:
        return "shield" if item.armour.kind == "shield" else "armour"
    return "weapon" if item.weapon else None


def is_equipped(hero: Character, item: Item) -> bool:
    return item.key in (hero.weapon, hero.armour, hero.shield)


def equip(game: Game, item: str, character: str | None = None) -> None:
    hero = game.acting(character)
    equip_item(game, hero, held_item(game, hero, item))


def equip_item(game: Game, hero: Character, item: Item) -> None:
    require_held(hero, item, 1)
    if reason := why_not_equip(game, hero, item):
        raise Refusal(reason)
    _put_on(game, hero, item)


def why_not_equip(game: Game, hero: Character, item: Item) -> str | None:
    if not slot_of(item):
        if item.ac_bonus or item.advantages:
            return f"{item.name} works just by being carried, so there is nothing to do."
        return f"{item.name} is not a weapon, armour or shield. To use it, try /gear use."
    if reason := why_unable(hero) or cannot_use(game, hero, item):
        return reason
    fight = game.campaign.fight_of(hero)
    if not fight or not hero.stance:
        return None
    if item.armour:
        return ARMOUR_IS_FIXED
    if hero.stance.acted or fight.phase != "party":
        return "In a fight, weapons change on your own turn. Name the weapon in your next /attack."
    return why_spent(hero, item, 1)


def why_spent(hero: Character, item: Item, quantity: int) -> str | None:
    if hero.stance and hero.gear[item.key] - hero.stance.spent.get(item.key, 0) < quantity:
        return f"{hero.name}'s {item.name} is thrown or empty until the fight ends."
    return None


def is_better(game: Game, hero: Character, item: Item) -> bool:
    """Whether it would fill an empty slot, or protect better than what is in it."""
    slot = slot_of(item)
    if slot is None or cannot_use(game, hero, item):
        return False
    if not (current := getattr(hero, slot)):
        return True
    worn = game.item(current).armour
    return bool(item.armour and worn and item.armour.ac > worn.ac)


def equip_if_better(game: Game, hero: Character, item: Item) -> None:
    if is_better(game, hero, item):
        _put_on(game, hero, item)
    elif cannot_use(game, hero, item):
        calling = game.class_of(hero)
        kinds = tuple(calling.weapons if item.weapon else calling.armour)
        game.tell(CarriedUnusable(item.name, calling.name.lower(), bool(item.weapon), kinds))
    else:
        _warn_if_unloaded(game, hero, item)


def part_with(game: Game, hero: Character, item: Item, quantity: int) -> None:
    """Takes it from their pack, and says so if that leaves them without something in use."""
    was_equipped = is_equipped(hero, item)
    remove_item(hero, item.key, quantity)
    if was_equipped and not is_equipped(hero, item) and (slot := slot_of(item)):
        game.tell(SlotEmptied(hero.who, slot, armour_class=armour_class(game, hero)))


def warn_if_overloaded(game: Game, *heroes: Character) -> None:
    match [hero for hero in heroes if is_overloaded(hero)]:
        case [hero]:
            game.tell(LoadTooHeavy(hero.who, load=load_of(hero), capacity=capacity_of(hero)))
        case [_, *_] as several:
            game.tell(SeveralOverloaded(tuple(hero.who for hero in several)))


def best_carrier(game: Game, heroes: Sequence[Character], item: Item) -> Character:
    """Somebody who can use it, and of those the one with the most room."""

    def suitability(hero: Character) -> tuple[bool, int]:
        can_read = not item.casts or can_cast(game, hero, game.catalogue.spells[item.casts])
        return can_read and not cannot_use(game, hero, item), capacity_of(hero) - load_of(hero)

    return max(heroes, key=suitability)


def _put_on(game: Game, hero: Character, item: Item) -> None:
    slot = slot_of(item)
    assert slot
    setattr(hero, slot, item.key)
    if slot == "weapon":
        game.tell(Wielded(hero.who, item.name))
        _warn_if_unloaded(game, hero, item)
    else:
        game.tell(Worn(hero.who, item.name, armour_class=armour_class(game, hero)))
    if slot != "armour" and hero.shield and hero.weapon:
        in_hand = game.item(hero.weapon)
        if in_hand.weapon and in_hand.weapon.two_handed:
            game.tell(ShieldIdle(in_hand.name, armour_class=armour_class(game, hero)))


def _warn_if_unloaded(game: Game, hero: Character, item: Item) -> None:
    ammunition = item.weapon.ammunition if item.weapon else None
    if ammunition and ammunition not in hero.gear:
        game.tell(AmmunitionLacking(hero.who, item.name, game.item(ammunition).name))
