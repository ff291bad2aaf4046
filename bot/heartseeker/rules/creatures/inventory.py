"""Putting things into a pack or the stash, and taking them out."""

from heartseeker.content.entries import Item
from heartseeker.refusal import Refusal
from heartseeker.rules.events.steps import NoRoomFor
from heartseeker.rules.events.values import Counted
from heartseeker.rules.game import Game
from heartseeker.rules.state.campaign import Stash
from heartseeker.rules.state.creatures import Character

MOST_DIFFERENT_THINGS = 1000


Holder = Character | Stash


def name_of(holder: Holder) -> str:
    return holder.name if isinstance(holder, Character) else "The stash"


def require_room(holder: Holder, key: str) -> None:
    if key not in holder.gear and len(holder.gear) >= MOST_DIFFERENT_THINGS:
        raise Refusal(
            f"{name_of(holder)} holds {MOST_DIFFERENT_THINGS:,} different things, the limit."
        )


def add_item(holder: Holder, key: str, quantity: int = 1) -> None:
    require_room(holder, key)
    holder.gear[key] = holder.gear.get(key, 0) + quantity


def add_if_room(game: Game, holder: Holder, item: Item) -> bool:
    """For what the game itself hands out, where a refusal would stop play."""
    try:
        add_item(holder, item.key)
    except Refusal:
        who = holder.who if isinstance(holder, Character) else None
        game.tell(NoRoomFor(item.name, who, MOST_DIFFERENT_THINGS))
        return False
    return True


def remove_item(holder: Holder, key: str, quantity: int = 1) -> None:
    """The caller has made sure that there are enough. The last one is unequipped too."""
    holder.gear[key] -= quantity
    if holder.gear[key]:
        return
    del holder.gear[key]
    if isinstance(holder, Character):
        held = (holder.weapon, holder.armour, holder.shield)
        holder.weapon, holder.armour, holder.shield = ("" if each == key else each for each in held)


def count_gear(game: Game, hero: Character) -> tuple[Counted, ...]:
    return tuple(Counted(game.item(key).name, number) for key, number in hero.gear.items())
