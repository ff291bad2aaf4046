"""Which of a pack's hidden entries the players have met."""

from collections.abc import Iterable
from typing import TypeVar

from heartseeker.content.catalogue import standard
from heartseeker.content.words import Hideable
from heartseeker.rules.creatures.modifiers import kind_of
from heartseeker.rules.game import Game

H = TypeVar("H", bound=Hideable)


def met(game: Game) -> frozenset[str]:
    """The keys of the monsters that the party has fought or leads, and of what it carries.

    A fight in a private channel counts only while it lasts, and for those who can see it.
    """
    campaign, items = game.campaign, game.catalogue.items.known
    heroes = [hero for hero in campaign.characters.values() if hero.id not in game.out_of_sight]
    fights = [fight for fight in campaign.fights if game.sees(fight.channel)]
    enemies = {kind_of(game, monster).key for fight in fights for monster in fight.monsters}
    gear = set(campaign.stash.gear).union(*(hero.gear for hero in heroes))
    carried = [items[key] for key in gear if key in items]
    spells = {item.casts for item in carried if item.casts}
    spells |= {key for hero in heroes for key in hero.prepared}
    followers = {each.kind for hero in heroes for each in hero.followers}
    keys = {item.key for item in carried if item.hidden}
    keys |= {key for key in spells if game.catalogue.spells[key].hidden}
    return frozenset(keys | followers | enemies | set(game.world.monsters_met))


def unhidden(entries: Iterable[H], known: frozenset[str] = frozenset()) -> list[H]:
    return [entry for entry in entries if not (entry.hidden and is_hidden(entry, known))]


def is_hidden(entry: Hideable, known: frozenset[str] = frozenset()) -> bool:
    """An entry that replaces one of the game's own has a name that everybody knows."""
    if not entry.hidden or entry.key in known:
        return False
    game = standard()
    return not any(entry.key in shelf.known for shelf in (game.monsters, game.items, game.spells))
