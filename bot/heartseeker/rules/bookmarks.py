"""Where a person's recap starts, and what their characters were like then.

They have caught up on what they have read in a recap, and on what came before they last played.
Playing counts only a day after they came back, so that "I'm back" hides nothing that they missed.
"""

from math import inf
from typing import NamedTuple

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.game import Game
from heartseeker.rules.state.bookmarks import Bookmark, Snapshot, Snapshots
from heartseeker.rules.state.campaign import HOUR
from heartseeker.rules.state.creatures import Character

TIME_TO_CATCH_UP = 24 * HOUR
_NOT_PLAY = Trait.NOT_PLAY


class CaughtUp(NamedTuple):
    read_to: int
    played_before: float
    """Only what they did before this time shows that they had caught up."""
    characters: Snapshots


def is_play(events: list[Event]) -> bool:
    for event in events:
        if event.has(_NOT_PLAY):
            return False
    return bool(events)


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
    items, inventions = game.catalogue.items.known, game.campaign.stash.inventions
    gear = {}
    for key, count in hero.gear.items():
        # An earlier sheet may hold something that the campaign has since dropped.
        item = items.get(key) or inventions.get(key)
        gear[item.name if item else key] = count
    return Snapshot(
        hero.hp,
        hero.max_hp,
        hero.level,
        hero.xp,
        hero.purse,
        dict([*hero.scores.items(), ("Spirit", hero.spirit)]),
        gear,
        list(hero.conditions),
        [each.name for each in hero.followers],
    )


def _own_snapshots(game: Game) -> Snapshots:
    return {hero.id: snapshot_of(game, hero) for hero in game.characters_of(game.actor)}


def _bookmark_of_actor(game: Game) -> Bookmark | None:
    """Nothing is stored about an onlooker."""
    if not (game.current_character() or game.is_referee):
        return None
    marks = game.campaign.ledger.bookmarks
    return marks.get(game.actor) or marks.setdefault(game.actor, Bookmark())
