"""Who is there to trade, or to hand something over."""

from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import why_unable
from heartseeker.rules.state.campaign import Visit
from heartseeker.rules.state.creatures import OUT_OF_PLAY, Character


def visitors(game: Game, visit: Visit) -> list[Character]:
    return [hero for hero in game.party if hero.id in visit.inside]


def visit_of(game: Game, hero: Character) -> Visit | None:
    """The visit that this character is inside."""
    visit = game.campaign.visit
    return visit if visit and hero.id in visit.inside else None


def is_outfitting(game: Game, hero: Character) -> bool:
    """Whether they have yet to set out, and so shop at list price."""
    return (hero.outfit is not None or not game.world.adventuring) and not visit_of(game, hero)


def why_absent(game: Game, hero: Character) -> str | None:
    if not hero.in_play:
        state = min(OUT_OF_PLAY.intersection(hero.conditions))
        return f"{hero.name} is {state}, and out of play until the referee brings them back."
    if game.campaign.visit and not visit_of(game, hero) and not is_outfitting(game, hero):
        return f"{hero.name} is waiting outside the settlement. Try again when the visit is over."
    return None


def why_busy(hero: Character) -> str | None:
    return f"{hero.name} is in a fight. Try again when it is over." if hero.stance else None


def why_not_free(game: Game, hero: Character) -> str | None:
    return why_absent(game, hero) or why_unable(hero) or why_busy(hero)
