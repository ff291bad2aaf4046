"""Xp, treasure and gifts. Treasure is found, and gives xp; a gift gives none."""

from dataclasses import replace

from heartseeker.content.entries import Item
from heartseeker.content.words import COPPER_PER_GP
from heartseeker.names import matches, pick
from heartseeker.refusal import Refusal, require_between, require_short
from heartseeker.rules.characters.experience import give_xp, share_xp
from heartseeker.rules.creatures.inventory import Holder, add_item
from heartseeker.rules.events.referee import (
    ItemAwarded,
    ItemAwardedToStash,
    MoneyAwarded,
    MoneyAwardedToStash,
    TreasureCounted,
    TreasureSplit,
)
from heartseeker.rules.events.rulings import ItemDescribed
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.hirelings.pay import after_shares, paid_hirelings
from heartseeker.rules.rolls.amounts import roll_money, roll_xp
from heartseeker.rules.state.campaign import Invention
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.targets import STASH_WORDS, characters_named, means
from heartseeker.rules.trade.equipping import best_carrier, warn_if_overloaded
from heartseeker.rules.trade.inventions import invent, modelled_on

MOST_XP = 100_000_000
MOST_GIVEN = 10_000
MOST_DESCRIPTION_LENGTH = 1000


@referee_only
def award(
    game: Game, xp: int | str = 0, treasure: str = "", character: str = "", item: str = ""
) -> None:
    stashed = means(STASH_WORDS, character)
    heroes = characters_named(game, "" if stashed else character)
    xp = xp if isinstance(xp, int) else roll_xp(game, xp or "0")
    require_between(xp, 0, MOST_XP, "An award of xp")
    copper = roll_money(game, treasure) if treasure else 0
    if item and not treasure:
        raise Refusal("Say what it is worth in the treasure option, such as 500 gp.")
    if not (xp or copper or item):
        raise Refusal("Say what to award: some xp, some treasure, or both.")

    award_to(game, heroes, xp, copper, item, stashed=stashed)


def award_to(
    game: Game,
    heroes: list[Character],
    xp: int,
    copper: int,
    item: str = "",
    *,
    stashed: bool = False,
) -> None:
    """They split xp and coins evenly. One of them carries an item, and odd coins are stashed."""
    stash = game.campaign.stash
    holder = heroes[0] if len(heroes) == 1 and not stashed else stash
    if item:
        found = invent(game, Invention(item, copper))
        able = [hero for hero in heroes if hero.can_act] or heroes
        _hand_item(
            game, stash if stashed or not able else best_carrier(game, able, found), found, 1
        )
    elif copper and holder is stash and not stashed:
        _split(game, heroes, after_shares(game, heroes, copper))
    elif copper:
        _hand_money(game, holder, after_shares(game, heroes, copper))
    if copper:
        game.tell(TreasureCounted(worth=copper, xp=copper // COPPER_PER_GP))
    xp += copper // COPPER_PER_GP
    if xp and len(heroes) == 1 and not (copper and paid_hirelings(heroes)):
        give_xp(game, heroes[0], xp)
    else:
        share_xp(game, heroes, xp)
    if copper:
        warn_if_overloaded(game, *heroes)


@referee_only
def give(
    game: Game,
    character: str,
    item: str = "",
    quantity: int = 1,
    value: str = "",
    money: str = "",
    description: str = "",
    kind: str = "",
    bonus: int = 0,
) -> None:
    """Each gets the whole gift. A `value`, a `description` or a `kind` makes the item up."""
    heroes = [] if means(STASH_WORDS, character) else characters_named(game, character)
    require_between(quantity, 1, MOST_GIVEN, "The quantity")
    copper = roll_money(game, money) if money else 0
    if not (item or copper):
        raise Refusal("Say what to give: an item, some money, or both.")
    thing = None
    if bonus and not kind:
        raise Refusal("Say what the bonus is for in the kind option, such as Sword or Chain.")
    if item and (value or description or kind):
        require_short(description, "description", MOST_DESCRIPTION_LENGTH)
        made = modelled_on(game, kind, bonus) if kind else Invention("", 0)
        price = roll_money(game, value) if value else made.price
        thing = invent(game, replace(made, name=item, price=price, text=description.strip()))
    elif item:
        thing = _find(game, item)
    give_to(game, heroes, thing, quantity, copper)
    if thing and description.strip():
        game.tell(ItemDescribed(thing.name, description.strip()))


def give_to(
    game: Game, heroes: list[Character], thing: Item | None, quantity: int = 1, copper: int = 0
) -> None:
    """Each gets the whole gift. With no characters, the stash does."""
    holders: list[Holder] = [*heroes] or [game.campaign.stash]
    for holder in holders:
        if thing:
            _hand_item(game, holder, thing, quantity)
        if copper:
            _hand_money(game, holder, copper)
    warn_if_overloaded(game, *heroes)


def things_to_give(game: Game) -> list[Item]:
    items = game.catalogue.items
    invented = [game.item(key) for key in game.campaign.stash.inventions if key not in items.known]
    return [*items.all(), *invented]


def _find(game: Game, typed: str) -> Item:
    things = things_to_give(game)
    try:
        return pick(typed, things, "item")
    except Refusal as refusal:
        if matches(typed, [(thing.name, thing) for thing in things]):
            raise
        raise Refusal(f"{refusal} To make it up, give it a value, even 0.") from None


def _hand_item(game: Game, holder: Holder, item: Item, quantity: int) -> None:
    add_item(holder, item.key, quantity)
    if isinstance(holder, Character):
        game.tell(ItemAwarded(holder.who, Counted(item.name, quantity)))
    else:
        game.tell(ItemAwardedToStash(Counted(item.name, quantity)))


def _hand_money(game: Game, holder: Holder, copper: int) -> None:
    holder.purse += copper
    if isinstance(holder, Character):
        game.tell(MoneyAwarded(holder.who, coins=copper))
    else:
        game.tell(MoneyAwardedToStash(coins=copper))


def _split(game: Game, heroes: list[Character], copper: int) -> None:
    each, left_over = divmod(copper, len(heroes))
    for hero in heroes:
        hero.purse += each
    game.tell(TreasureSplit(each, among=tuple(hero.who for hero in heroes)))
    if left_over:
        _hand_money(game, game.campaign.stash, left_over)
