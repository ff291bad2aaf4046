"""Whom a referee's command is aimed at: one creature by name, or the party."""

from heartseeker.lists import split_list
from heartseeker.names import bare, fold, pick
from heartseeker.rules.game import Game
from heartseeker.rules.places import can_read_here, present, require_readers
from heartseeker.rules.state.creatures import Character, Creature

PARTY_WORDS = frozenset(["party", "the party", "everyone", "everybody", "all"])
STASH_WORDS = frozenset(["stash", "the stash"])


def means(words: frozenset[str], typed: str) -> bool:
    return bare(typed) in words


def companions(game: Game) -> list[Creature]:
    """Every character who is in sight, and their followers."""
    heroes = [h for h in game.campaign.characters.values() if h.id not in game.out_of_sight]
    return [each for hero in heroes for each in hero.with_followers]


def within_reach(game: Game) -> list[Creature]:
    """The companions, and the monsters still in this channel's fight, or else in any in sight."""
    fights = [game.fight] if game.fight else game.campaign.fights
    monsters = [monster for each in fights if game.sees(each.channel) for monster in each.monsters]
    return companions(game) + [m for m in monsters if m.hp and not (m.stance and m.stance.gone)]


def characters_named(game: Game, typed: str) -> list[Character]:
    """With no name, the party."""
    if not typed or means(PARTY_WORDS, typed):
        return present(game)
    hero = game.character(typed)
    game.follow(hero)
    return [hero]


def characters_listed(game: Game, typed: str) -> list[Character]:
    """Those whom a `characters` option names, who must all be able to read this channel."""
    heroes = game.campaign.characters.values()
    if means(PARTY_WORDS, typed):
        return [hero for hero in game.party if can_read_here(game, hero) and not hero.stance]
    is_one_name = any(fold(hero.name) == fold(typed) for hero in heroes)
    named = {h.id: h for h in map(game.character, [typed] if is_one_name else split_list(typed))}
    require_readers(game, named.values())
    return list(named.values())


def creatures_named(game: Game, typed: str) -> list[Creature]:
    """The party's followers count as part of it."""
    if means(PARTY_WORDS, typed):
        return [each for hero in present(game) for each in hero.with_followers]
    creature = pick(typed, within_reach(game), "character, follower or monster")
    fight = game.campaign.fight_of(creature)
    if fight and not game.is_here(fight.channel):
        game.enter(fight.channel)
    game.follow(creature)
    return [creature]
