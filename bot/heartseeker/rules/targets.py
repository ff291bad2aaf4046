"""Whom a referee's command is aimed at: one creature by name, or the party."""

from heartseeker.names import bare, pick
from heartseeker.refusal import Refusal
from heartseeker.rules.game import Game
from heartseeker.rules.state.creatures import OUT_OF_PLAY, Character, Creature

PARTY_WORDS = frozenset(["party", "the party", "everyone", "all"])
STASH_WORDS = frozenset(["stash", "the stash"])


def means(words: frozenset[str], typed: str) -> bool:
    return bare(typed) in words


def companions(game: Game) -> list[Creature]:
    """Every character, and every follower."""
    return [each for hero in game.campaign.characters.values() for each in hero.with_followers]


def within_reach(game: Game) -> list[Creature]:
    """The companions, and the monsters that are still in the fight."""
    monsters = game.campaign.fight.monsters if game.campaign.fight else []
    return companions(game) + [m for m in monsters if m.hp and not (m.stance and m.stance.gone)]


def why_no_party(game: Game) -> str:
    """What to say when nobody is in play."""
    heroes = game.campaign.characters.values()
    states = sorted({state for hero in heroes for state in OUT_OF_PLAY & hero.conditions.keys()})
    if not states:
        return "Nobody is in play. Players make a character with /character create."
    return (
        f"Nobody is in play: every character is {' or '.join(states)}. "
        "The referee brings them back with /referee condition and its end option."
    )


def present(game: Game) -> list[Character]:
    """The party: those in play or, in a settlement, those of them who went in."""
    visit = game.campaign.visit
    heroes = [hero for hero in game.party if visit and hero.id in visit.inside] or game.party
    if not heroes:
        raise Refusal(why_no_party(game))
    return heroes


def characters_named(game: Game, typed: str) -> list[Character]:
    """With no name, the party."""
    return present(game) if not typed or means(PARTY_WORDS, typed) else [game.character(typed)]


def creatures_named(game: Game, typed: str) -> list[Creature]:
    """The party's followers count as part of it."""
    if means(PARTY_WORDS, typed):
        return [each for hero in present(game) for each in hero.with_followers]
    return [pick(typed, within_reach(game), "character, follower or monster")]
