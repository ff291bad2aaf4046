"""The settlement table's combat die: a d6 with three skulls, two white shields and a black one."""

from heartseeker.content.words import Face
from heartseeker.rules.events.values import Roll
from heartseeker.rules.game import Game

FACES: tuple[Face, ...] = ("skull",) * 3 + ("white shield",) * 2 + ("black shield",)


def roll_combat_die(game: Game) -> tuple[Roll, Face]:
    roll = game.roll("d6")
    return roll, FACES[roll.total - 1]


def odds_of(face: Face) -> str:
    """Such as `1 in 3`. Players are told this, and never the face's name."""
    return f"1 in {len(FACES) // FACES.count(face)}"
