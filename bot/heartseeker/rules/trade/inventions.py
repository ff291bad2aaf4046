"""Items that a referee or a dungeon makes up. The campaign keeps them beside its stash."""

from dataclasses import replace

from heartseeker.content.entries import Armour, Item, Weapon
from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import fold, pick, tidy_name
from heartseeker.refusal import Refusal, require_between
from heartseeker.rules.game import Game
from heartseeker.rules.money import show_money
from heartseeker.rules.state.campaign import Invention
from heartseeker.rules.trade.holdings import as_listed

MOST_INVENTIONS = 5000
MOST_BONUS = 10


def invent(game: Game, thing: Invention) -> Item:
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
        return invent(game, Invention(name, price))
    except Refusal:
        value = f" ({show_money(price)})"
        return invent(game, Invention(name[: MOST_NAME_LENGTH - len(value)] + value, price))


def kinds_of_arms(game: Game) -> list[Item]:
    return [item for item in game.catalogue.items.all() if item.weapon or item.armour]


def modelled_on(game: Game, kind: str, bonus: int) -> Invention:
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
