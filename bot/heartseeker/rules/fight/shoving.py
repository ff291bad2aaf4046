"""Moving creatures by the referee's word, which takes nobody's turn."""

import re

from heartseeker.refusal import Refusal, quoted, require_between
from heartseeker.rules.events.rulings import Shoved
from heartseeker.rules.fight.field import (
    distance,
    foes_of,
    is_on_field,
    nearest_foe,
    side_of,
    stance_of,
)
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.targets import creatures_named

MOST_FEET = 1000
_FEET = re.compile(r" *([-+]?\d{1,5}) *(?:ft|feet|['’])?\.? *", re.I | re.ASCII)


def read_feet(typed: str) -> int:
    if feet := _FEET.fullmatch(typed.replace("−", "-")):
        return int(feet[1])
    raise Refusal(f"I cannot read {quoted(typed)} as feet. Try 10, or -10 to move closer.")


@referee_only
def shove(game: Game, target: str, feet: int) -> None:
    """Away from the nearest foe. Negative feet are toward it, and stop on reaching it."""
    require_between(abs(feet), 1, MOST_FEET, "The distance in feet")
    for creature in creatures_named(game, target):
        if not is_on_field(creature) or not foes_of(game, creature):
            raise Refusal(f"{creature.name} is not fighting, so there is no distance to change.")
        foe, stance = nearest_foe(game, creature), stance_of(creature)
        ahead = stance_of(foe).position - stance.position
        away = -1 if ahead > 0 or (ahead == 0 and side_of(creature) == "party") else 1
        moved = max(feet, -abs(ahead))
        stance.position += away * moved
        game.tell(Shoved(creature.who, foe.who, abs(moved), distance(creature, foe)))
