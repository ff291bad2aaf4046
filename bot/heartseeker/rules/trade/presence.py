"""Who is there to trade, or to hand something over."""

from heartseeker.content.settlements import Healing
from heartseeker.rules.game import Game
from heartseeker.rules.rolls.checks import why_unable
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.creatures import OUT_OF_PLAY, Character


def this_visit(game: Game) -> Visit:
    """For a step that only a visit can have."""
    assert game.visit
    return game.visit


def visit_here(game: Game) -> Visit | None:
    """The visit in this channel, or else one in another public channel."""
    nearby = (visit for visit in game.campaign.visits if game.is_here(visit.channel))
    return game.visit or next(nearby, None)


def visitors(game: Game, visit: Visit) -> list[Character]:
    return game.in_play(visit.characters)


def visit_of(game: Game, hero: Character) -> Visit | None:
    """The visit that this character is inside."""
    return next((visit for visit in game.campaign.visits if hero.id in visit.characters), None)


def healing_in(game: Game, visit: Visit | None) -> Healing:
    """Who may recover there, however long they stay."""
    return game.catalogue.events[visit.event].healing if visit and visit.event else Healing()


def is_outfitting(game: Game, hero: Character) -> bool:
    """Whether they have yet to set out, and so shop at list price."""
    return (hero.outfit is not None or not game.world.adventuring) and not visit_of(game, hero)


def why_absent(game: Game, hero: Character) -> str | None:
    if not hero.in_play:
        state = min(OUT_OF_PLAY.intersection(hero.conditions))
        if state == "dead" and not game.has_referee:
            return f"{hero.name} is dead. Make another character with /character create."
        until = "the referee brings them back" if game.has_referee else "the next town"
        return f"{hero.name} is {state}, and out of play until {until}."
    if hero.id in game.out_of_sight:
        return f"{hero.name} is somewhere else just now."
    if any(hero.id in visit.outside for visit in game.campaign.visits):
        return f"{hero.name} is waiting outside the settlement. Try again when the visit is over."
    return None


def why_busy(hero: Character) -> str | None:
    return f"{hero.name} is in a fight. Try again when it is over." if hero.stance else None


def why_not_free(game: Game, hero: Character) -> str | None:
    return why_absent(game, hero) or why_unable(hero) or why_busy(hero)
