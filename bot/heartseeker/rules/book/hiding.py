"""Which of a pack's hidden entries the players have met."""

from collections.abc import Iterable
from typing import TypeVar

from heartseeker.content.catalogue import standard
from heartseeker.content.words import Hideable
from heartseeker.rules.game import Game

H = TypeVar("H", bound=Hideable)


def met(game: Game) -> frozenset[str]:
    """The keys of the monsters that the party has fought or leads, and of what it carries."""
    campaign, items = game.campaign, game.catalogue.items.known
    heroes = campaign.characters.values()
    gear = set(campaign.stash.gear).union(*(hero.gear for hero in heroes))
    carried = [items[key] for key in gear if key in items]
    spells = {item.casts for item in carried if item.casts}
    spells |= {key for hero in heroes for key in hero.prepared}
    followers = {each.kind for hero in heroes for each in hero.followers}
    keys = {item.key for item in carried if item.hidden}
    keys |= {key for key in spells if game.catalogue.spells[key].hidden}
    return frozenset(keys | followers | set(game.world.monsters_met))


def unhidden(entries: Iterable[H], known: frozenset[str] = frozenset()) -> list[H]:
    return [entry for entry in entries if not is_hidden(entry, known)]


def is_hidden(entry: Hideable, known: frozenset[str] = frozenset()) -> bool:
    """An entry that replaces one of the game's own has a name that everybody knows."""
    if not entry.hidden or entry.key in known:
        return False
    game = standard()
    return not any(entry.key in shelf.known for shelf in (game.monsters, game.items, game.spells))
