"""What the demo's two opening buttons do, by the same commands and taps that anybody could use."""

from random import Random
from typing import NamedTuple

from heartseeker.demo.command_line import is_command
from heartseeker.demo.seat import Seat
from heartseeker.demo.simulation import Simulation
from heartseeker.dice.rolling import Dice


class Opening(NamedTuple):
    promise: str
    seat: str
    """Where the visitor sits afterwards."""
    steps: list[tuple[str, str]]
    """Who acts, and the command that they send or the label of the button that they tap."""


_SEED = 2035
"""An opening always rolls the same dice, so that nobody's first warrior has one hit point."""
_WARRIOR = "/character create name: Brannoc class: Warrior bloodline: Dwarf"
_CLERIC = "/character create name: Ysolde class: Cleric bloodline: Human"
_THIEF = "/character create name: Mirel class: Thief bloodline: Elf"
_WIZARD = "/character create name: Osric class: Wizard bloodline: Human"
_KIT = "Buy the starting kit"

OPENINGS = {
    "Play now": Opening(
        "Lead a ready-made party into a dungeon. The bot referees.",
        "Ann",
        [
            ("Referee", "/campaign start name: The Long Road no_referee: True"),
            *[("Ann", step) for step in (_WARRIOR, _KIT, _CLERIC, _KIT)],
            *[("Ann", step) for step in (_THIEF, _KIT, _WIZARD, _KIT)],
            ("Ann", "/character switch character: Brannoc"),
            ("Ann", "/adventure start name: The Bell Under Marrow Hill"),
        ],
    ),
    "Be the referee": Opening(
        "Run a campaign for Ann, Bob and Cat, and take any seat.",
        "Referee",
        [
            ("Referee", "/campaign start name: The Long Road"),
            *[("Ann", _WARRIOR), ("Ann", _KIT)],
            *[("Bob", _CLERIC), ("Bob", _KIT)],
            *[("Cat", _THIEF), ("Cat", _KIT)],
            ("Referee", "/help"),
        ],
    ),
}


async def play_opening(simulation: Simulation, opening: Opening) -> None:
    services = simulation.bot.services
    usual_dice, services.dice = services.dice, Dice(Random(_SEED))
    try:
        for name, step in opening.steps:
            seat = Seat(simulation, name)
            await (seat.send(step) if is_command(step) else seat.tap_label(step))
    finally:
        services.dice = usual_dice
