"""Finding a thing among those that a character or the stash holds."""

from heartseeker.content.entries import Item
from heartseeker.names import bare, fold, pick
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.creatures.inventory import Holder, name_of
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import Character

_IDLE_ENDINGS = ("", "s", "es", "armour", "armor", "mail")


def as_listed(game: Game, typed: str) -> str:
    """The listed name for "torches" or "chain mail". Anything else stays as it was typed."""
    for ending in _IDLE_ENDINGS:
        key = bare(typed).removesuffix(ending).rstrip()
        if key in game.catalogue.items.known or key in game.campaign.stash.inventions:
            return game.item(key).name
    return typed


def held_item(game: Game, holder: Holder, typed: str) -> Item:
    held = [game.item(key) for key in holder.gear]
    if not held:
        raise Refusal(f"{name_of(holder)} has no gear, and so no {quoted(typed)}.")
    what = f"item in {holder.name}'s pack" if isinstance(holder, Character) else "item in the stash"
    typed = as_listed(game, typed)
    # "Leather" names leather, and must not part somebody from their studded leather.
    named = game.catalogue.items.offered.get(fold(typed))
    if named and named.key not in holder.gear:
        require_held(holder, named, 1)
    return pick(typed, held, what)


def require_held(holder: Holder, item: Item, quantity: int) -> None:
    if quantity < 1:
        raise Refusal("The quantity must be at least 1.")
    held = holder.gear.get(item.key, 0)
    if held < quantity:
        count = f"only {held:,} ×" if held else "no"
        where = "/character sheet" if isinstance(holder, Character) else "/party"
        raise Refusal(f"{name_of(holder)} has {count} {item.name}. {where} shows what there is.")
