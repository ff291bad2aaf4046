"""Where a person's recap starts, and what their characters were like then.

They have caught up on what they have read in a recap, and on what came before they last played.
Playing counts only a day after they came back, so that "I'm back" hides nothing that they missed.
"""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.game import Game
from heartseeker.rules.state.bookmarks import Bookmark, Snapshot, Snapshots
from heartseeker.rules.state.campaign import HOUR
from heartseeker.rules.state.creatures import Character

TIME_TO_CATCH_UP = 24 * HOUR


class CaughtUp(NamedTuple):
    read_to: int
    played_before: float
    """Only what they did before this time shows that they had caught up."""
    characters: Snapshots


def is_play(events: Iterable[Event]) -> bool:
    told = list(events)
    return bool(told) and not any(event.has(Trait.NOT_PLAY) for event in told)


def caught_up(game: Game) -> CaughtUp:
    mark = game.campaign.ledger.bookmarks.get(game.actor) or Bookmark()
    if game.now - mark.returned_at < TIME_TO_CATCH_UP:
        return CaughtUp(mark.read_to, mark.returned_at, mark.before_return)
    return CaughtUp(mark.read_to, inf, mark.last_seen)


def note_play(game: Game) -> None:
    """Call it once an action, and all that follows from it, is over."""
    if not any(is_play(told.events) for told in game.told.values()):
        return
    if mark := _bookmark_of_actor(game):
        if game.now - mark.returned_at >= TIME_TO_CATCH_UP:
            mark.returned_at, mark.before_return = game.now, mark.last_seen
        mark.last_seen = _own_snapshots(game)


def note_reading(game: Game, entry: int, *, is_newest: bool) -> None:
    """If play went on while they read, the characters are no longer as the recap showed them."""
    if (mark := _bookmark_of_actor(game)) and entry > mark.read_to:
        mark.read_to = entry
        mark.before_return = mark.last_seen = _own_snapshots(game) if is_newest else {}


def snapshot_of(game: Game, hero: Character) -> Snapshot:
    return Snapshot(
        hero.hp,
        hero.max_hp,
        hero.level,
        hero.xp,
        hero.purse,
        {**{str(ability): score for ability, score in hero.scores.items()}, "Spirit": hero.spirit},
        {_item_name(game, key): count for key, count in hero.gear.items()},
        list(hero.conditions),
        [each.name for each in hero.followers],
    )


def _item_name(game: Game, key: str) -> str:
    """An earlier sheet may hold something that the campaign has since dropped."""
    item = game.catalogue.items.known.get(key) or game.campaign.stash.inventions.get(key)
    return item.name if item else key


def _own_snapshots(game: Game) -> Snapshots:
    return {hero.id: snapshot_of(game, hero) for hero in game.characters_of(game.actor)}


def _bookmark_of_actor(game: Game) -> Bookmark | None:
    """Nothing is stored about an onlooker."""
    if not (game.is_referee or game.current_character()):
        return None
    return game.campaign.ledger.bookmarks.setdefault(game.actor, Bookmark())
