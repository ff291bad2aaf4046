"""How a referee rules on something that a player describes: it works, fails or takes a check."""

from heartseeker.content.words import ABILITIES, Ability
from heartseeker.rules.state.questions import Choice

WORKS, FAILS = Choice("works", "Works"), Choice("fails", "Fails")
CHECKS = [Choice(ability, f"{ability} check") for ability in ABILITIES]


def ability_to_check(ruling: Choice) -> Ability | None:
    return next((ability for ability in ABILITIES if ability == ruling.key), None)
