"""Xp, treasure and gifts. Treasure is found, and gives xp; a gift gives none."""

from dataclasses import replace

from heartseeker.content.entries import Armour, Item, Weapon
from heartseeker.content.words import COPPER_PER_GP, MOST_NAME_LENGTH
from heartseeker.names import fold, matches, pick, tidy_name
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
from heartseeker.rules.money import show_money
from heartseeker.rules.rolls.amounts import roll_money, roll_xp
from heartseeker.rules.state.campaign import Invention
from heartseeker.rules.state.creatures import Character
from heartseeker.rules.targets import STASH_WORDS, characters_named, means
from heartseeker.rules.trade.equipping import best_carrier, warn_if_overloaded
from heartseeker.rules.trade.holdings import as_listed

MOST_XP = 100_000_000
MOST_GIVEN = 10_000
MOST_INVENTIONS = 5000
MOST_BONUS = 10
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
        found = _invent(game, Invention(item, copper))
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
        made = _like(game, kind, bonus) if kind else Invention("", 0)
        price = roll_money(game, value) if value else made.price
        thing = _invent(game, replace(made, name=item, price=price, text=description.strip()))
    elif item:
        thing = _find(game, item)
    give_to(game, heroes, thing, quantity, copper)
    if thing and description.strip():
        game.tell(ItemDescribed(thing.name, description.strip()))


def kinds_of_arms(game: Game) -> list[Item]:
    return [item for item in game.catalogue.items.all() if item.weapon or item.armour]


def _like(game: Game, kind: str, bonus: int) -> Invention:
    """A weapon's bonus is to hit and to damage, and armour's is to AC."""
    require_between(bonus, -MOST_BONUS, MOST_BONUS, "The bonus")
    base = pick(as_listed(game, kind), kinds_of_arms(game), "weapon or armour")
    weapon, armour = base.weapon, base.armour
    if weapon:
        better = {"to_hit": weapon.to_hit + bonus, "damage": weapon.damage + bonus}
        weapon = Weapon.model_validate(
            dict(weapon) | {k: min(max(n, -100), 100) for k, n in better.items()}
        )
    if armour:
        armour = Armour(kind=armour.kind, ac=min(max(armour.ac + bonus, 0), 100))
    return Invention(base.name, base.price, weapon=weapon, armour=armour)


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


def _invent(game: Game, thing: Invention) -> Item:
    name = tidy_name(thing.name, "item's name", MOST_NAME_LENGTH)
    key, inventions = fold(name), game.campaign.stash.inventions
    if key in game.catalogue.items.known or key in inventions:
        known = game.item(key)
        is_arms = thing.weapon or thing.armour
        is_other_arms = is_arms and (thing.weapon, thing.armour) != (known.weapon, known.armour)
        if is_other_arms or thing.text not in ("", known.text):
            raise Refusal(f"{known.name} exists already, and is not like that. Use another name.")
        if known.price != thing.price:
            raise Refusal(
                f"{known.name} exists already, and is worth {show_money(known.price)}. "
                "Use that value, or another name."
            )
    elif len(inventions) >= MOST_INVENTIONS:
        raise Refusal(f"{MOST_INVENTIONS:,} things have been made up here, which is the limit.")
    else:
        inventions[key] = replace(thing, name=name)
    return game.item(key)


def invent_treasure(game: Game, name: str, price: int) -> Item:
    """Where the name is taken by something of another value, the value becomes part of it."""
    try:
        return _invent(game, Invention(name, price))
    except Refusal:
        value = f" ({show_money(price)})"
        return _invent(game, Invention(name[: MOST_NAME_LENGTH - len(value)] + value, price))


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
