"""Answers to the party's open decision that do not come from its own buttons."""

from heartseeker.rules.adventure import deciding, directing
from heartseeker.rules.adventure.choices import LEAVE
from heartseeker.rules.asking import answers
from heartseeker.rules.game import Game


def go_to(game: Game, decision: int, place: str) -> None:
    """Proposes any known place, even one that is too far to be among the choices."""
    deciding.offer_place(game, decision, place)
    answers.answer(game, decision, place)


def leave(game: Game, at_once: bool) -> None:
    """A referee sends the party home. A player proposes it."""
    if at_once or game.is_referee:
        directing.lead_home(game, at_once)
    else:
        answers.answer(game, directing.leaving_question(game), LEAVE)
