"""The starting kit: a class's shopping list, bought as far as the purse goes."""

from collections import Counter

from heartseeker.content.entries import Item
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.modifiers import armour_class, capacity_of
from heartseeker.rules.events.trade import KitBought, KitReadied, PurseHolds
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game, Naming
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade.buying import pay_for
from heartseeker.rules.trade.equipping import is_better, slot_of, warn_if_overloaded
from heartseeker.rules.trade.market import Market
from heartseeker.rules.trade.presence import is_outfitting, why_not_free

_ROOM_FOR_COINS = 1


def kit_for(game: Game, hero: Character) -> list[Item]:
    """What the kit would buy now. A line that they have filled is skipped, so it buys only once."""
    if not is_outfitting(game, hero) or why_not_free(game, hero):
        return []
    kit: list[Item] = []
    purse, room = hero.purse, capacity_of(hero) - sum(hero.gear.values()) - _ROOM_FOR_COINS
    for key, number in game.class_of(hero).provisions.items():
        item = game.item(key)
        for _ in range(number - hero.gear.get(key, 0)):
            if item.price <= purse:
                kit.append(item)
                purse -= item.price
    for line in game.class_of(hero).kit:
        if any(key in hero.gear for key in line):
            continue
        for key in line:
            items = _with_ammunition(game, hero, game.item(key))
            cost = sum(item.price for item in items)
            if cost <= purse and len(kit) + len(items) <= room:
                kit += items
                purse -= cost
                break
    return kit


def empty_handed(game: Game, heroes: list[Character]) -> list[Character]:
    """Those who have bought nothing, and could still have the kit."""
    return [hero for hero in heroes if not hero.gear and kit_for(game, hero)]


def buy_kit(game: Game, character: Naming = None) -> None:
    hero = game.acting(character)
    if reason := why_not_free(game, hero):
        raise Refusal(reason)
    if not is_outfitting(game, hero):
        raise Refusal(f"{hero.name} has set out, so it is too late for a kit. Try /shop in town.")
    kit = kit_for(game, hero)
    if not kit:
        raise Refusal(f"{hero.name} has all of the kit that their purse covers. Try /shop.")
    market, purse = Market(game, hero), hero.purse
    for item in kit:
        pay_for(market, item, market.cost(item))
    names = Counter(item.name for item in kit)
    bought = tuple(str(Counted(name, number)) for name, number in names.items())
    game.tell(KitBought(hero.who, items=bought, price=purse - hero.purse))
    for item in kit:
        if (slot := slot_of(item)) and is_better(game, hero, item):
            setattr(hero, slot, item.key)
    in_hand = game.item(hero.weapon).name if hero.weapon else ""
    game.tell(KitReadied(hero.who, armour_class=armour_class(game, hero), weapon=in_hand))
    game.tell(PurseHolds(hero.who, coins=hero.purse))
    warn_if_overloaded(game, hero)


def _with_ammunition(game: Game, hero: Character, item: Item) -> list[Item]:
    ammunition = item.weapon.ammunition if item.weapon else None
    return [item, game.item(ammunition)] if ammunition and ammunition not in hero.gear else [item]
