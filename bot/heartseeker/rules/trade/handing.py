"""Moving things and money between characters, the stash and the ground."""

from typing import NamedTuple

from heartseeker.content.entries import Item
from heartseeker.content.settlements import Rob
from heartseeker.names import bare, fold
from heartseeker.refusal import Refusal
from heartseeker.rules.creatures.inventory import Holder, add_item, name_of, remove_item
from heartseeker.rules.events.trade import (
    HandedOver,
    LeftBehind,
    PutInStash,
    TakenFromStash,
    WorthEquipping,
)
from heartseeker.rules.events.values import Bundle, Counted
from heartseeker.rules.game import Game
from heartseeker.rules.money import is_money, read_money, show_money
from heartseeker.rules.places import together_with
from heartseeker.rules.rolls.checks import why_unable
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.trade import receipts
from heartseeker.rules.trade.equipping import (
    ARMOUR_IS_FIXED,
    is_better,
    is_equipped,
    part_with,
    warn_if_overloaded,
    why_spent,
)
from heartseeker.rules.trade.holdings import held_item, require_held
from heartseeker.rules.trade.presence import (
    visit_here,
    visit_of,
    why_absent,
    why_busy,
    why_not_free,
)
from heartseeker.rules.trade.stalls import tag_of


class Goods(NamedTuple):
    """What somebody asked to move, as they typed it: an item, money, or both."""

    item: str = ""
    quantity: int = 1
    money: str = ""


class Parcel(NamedTuple):
    item: Item | None
    quantity: int
    coins: int

    @property
    def goods(self) -> Bundle:
        return Bundle((Counted(self.item.name, self.quantity),) if self.item else (), self.coins)


def give(game: Game, to: str, goods: Goods, character: str | None = None) -> None:
    giver = game.acting(character)
    taker = game.character(to.strip() or "?")
    if taker is giver:
        raise Refusal(f"{giver.name} cannot give to themself. Name somebody else.")
    if giver.stance or taker.stance:
        raise Refusal(
            "In a fight, handing something over takes a turn. "
            "Use /gear use to give a potion, or describe it with /act."
        )
    if reason := _why_not_part(game, giver, character) or why_absent(game, taker):
        raise Refusal(reason)
    if taker not in together_with(game, giver):
        raise Refusal(f"{taker.name} is somewhere else just now.")
    parcel = _parcel(game, giver, goods)
    _put_in(taker, parcel)
    game.tell(HandedOver(giver.who, taker.who, parcel.goods))
    _take_out(game, giver, parcel, taker)
    _note_arrival(game, taker, parcel)


def drop(game: Game, goods: Goods, character: str | None = None) -> None:
    hero = game.acting(character)
    if reason := _why_not_part(game, hero, character):
        raise Refusal(reason)
    parcel = _parcel(game, hero, goods)
    if hero.stance and (item := parcel.item):
        if item.armour and is_equipped(hero, item) and parcel.quantity == hero.gear[item.key]:
            raise Refusal(ARMOUR_IS_FIXED)
        if reason := why_spent(hero, item, parcel.quantity):
            raise Refusal(reason)
    game.tell(LeftBehind(hero.who, parcel.goods))
    _take_out(game, hero, parcel)


def stash(game: Game, goods: Goods, character: str | None = None) -> None:
    hero = game.acting(character)
    if reason := _why_not_part(game, hero, character) or why_busy(hero):
        raise Refusal(reason)
    _require_stash(game, visit_of(game, hero) or (visit_here(game) if game.is_referee else None))
    parcel = _parcel(game, hero, goods)
    _put_in(game.campaign.stash, parcel)
    game.tell(PutInStash(hero.who, parcel.goods))
    _take_out(game, hero, parcel, game.campaign.stash)


def take(game: Game, goods: Goods, character: str | None = None) -> None:
    hero = game.acting(character)
    if reason := why_not_free(game, hero):
        raise Refusal(reason)
    _require_stash(game, visit_of(game, hero))
    parcel = _parcel(game, game.campaign.stash, goods)
    _put_in(hero, parcel)
    game.tell(TakenFromStash(hero.who, parcel.goods))
    _take_out(game, game.campaign.stash, parcel, hero)
    _note_arrival(game, hero, parcel)


def stash_choices(game: Game) -> dict[str, Item]:
    held = [(game.item(key), count) for key, count in sorted(game.campaign.stash.gear.items())]
    return {f"{count} {tag_of(item)}": item for item, count in held}


def tap_take(game: Game, choice: str) -> None:
    """Takes one, unless the stash's count of them has changed since the menu was drawn."""
    item = stash_choices(game).get(choice)
    if item is None:
        raise Refusal("The stash has changed since then. /party shows what it holds now.")
    take(game, Goods(item.name))


def reaches_stash(game: Game, visit: Visit | None) -> bool:
    return game.campaign.stash.opened or bool(visit and visit.open and not _was_robbed(game, visit))


def _was_robbed(game: Game, visit: Visit) -> bool:
    arrival = game.catalogue.events[visit.event].arrival if visit.event else ()
    return any(isinstance(step, Rob) for step in arrival)


def _why_not_part(game: Game, hero: Character, named: str | None) -> str | None:
    """A referee who names a character can take from them, whatever state they are in."""
    if named and game.is_referee:
        return None
    return why_absent(game, hero) or why_unable(hero)


def _require_stash(game: Game, visit: Visit | None) -> None:
    if not reaches_stash(game, visit):
        other_way = ", or when the referee opens it with /referee set" if game.has_referee else ""
        raise Refusal(
            "The stash is out of reach. "
            f"It opens once the party is safely in a settlement{other_way}."
        )


def _parcel(game: Game, holder: Holder, goods: Goods) -> Parcel:
    """What was meant, if the holder has it. Money typed as the item is taken as money."""
    named, money = goods.item.strip(), goods.money.strip()
    if not money and fold(named) not in holder.gear and is_money(named):
        named, money = "", named
    if not named and not money:
        raise Refusal("Name an item, some money such as 20 gp, or both.")
    if not named and goods.quantity != 1:
        raise Refusal("The quantity counts items. For money, type the whole amount, such as 20 gp.")
    item = held_item(game, holder, named) if named else None
    if item:
        require_held(holder, item, goods.quantity)
    return Parcel(item, goods.quantity, _coins(holder, money) if money else 0)


def _coins(holder: Holder, typed: str) -> int:
    coins = holder.purse if bare(typed) == "all" else read_money(typed)
    if not 0 < coins <= holder.purse:
        has = f"{name_of(holder)} has {show_money(holder.purse)}"
        raise Refusal(f"{has}. Name an amount from 1 cp up to that." if holder.purse else f"{has}.")
    return coins


def _put_in(holder: Holder, parcel: Parcel) -> None:
    if parcel.item:
        add_item(holder, parcel.item.key, parcel.quantity)
    holder.purse += parcel.coins


def _take_out(game: Game, holder: Holder, parcel: Parcel, taker: Holder | None = None) -> None:
    holder.purse -= parcel.coins
    if item := parcel.item:
        for visit in game.campaign.visits:
            prices = receipts.give_up(visit, holder, item.key, parcel.quantity)
            if taker:
                receipts.keep(visit, taker, item.key, prices)
    if parcel.item and isinstance(holder, Character):
        part_with(game, holder, parcel.item, parcel.quantity)
    elif parcel.item:
        remove_item(holder, parcel.item.key, parcel.quantity)


def _note_arrival(game: Game, hero: Character, parcel: Parcel) -> None:
    if parcel.item and is_better(game, hero, parcel.item):
        game.tell(WorthEquipping(hero.who, parcel.item.name))
    warn_if_overloaded(game, hero)
