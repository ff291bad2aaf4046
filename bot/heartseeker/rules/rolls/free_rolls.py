"""Free rolls: any dice, for any reason."""

import re
from itertools import starmap
from typing import Literal

from heartseeker.content.words import ABILITIES
from heartseeker.dice import rolling
from heartseeker.dice.notation import holds_dice
from heartseeker.dice.rolling import Dice
from heartseeker.refusal import Refusal, require_short
from heartseeker.rules.events.base import Audience, Event
from heartseeker.rules.events.posts import Rolled, RolledSecretly, Rolls
from heartseeker.rules.events.values import Roll, Who
from heartseeker.rules.game import Game

MOST_LABEL_LENGTH = 200
FACES_LOGGED = 100
_ABILITY = re.compile("|".join(ABILITIES), re.IGNORECASE)

Visibility = Literal["public", "private", "blind"]
AUDIENCES: dict[Visibility, Audience] = {
    "public": "table",
    "private": "private",
    "blind": "referee",
}


def roll_events(
    dice: Dice, typed: str, label: str, user: int, who: Who | None, audience: Audience
) -> list[Event]:
    require_short(label, "label", MOST_LABEL_LENGTH)
    if (ability := _ABILITY.search(typed)) and not holds_dice(typed):
        raise Refusal(
            f"To roll against {ability[0].title()}, use /check or /save, which know your score. "
            "/roll takes dice, such as d20+1."
        )
    events: list[Event] = [Rolls(user, who=who, label=label.strip(), audience=audience)]
    for result in rolling.roll(typed, dice):
        rolls = tuple(starmap(_logged, result.thrown))
        verdict = "success" if result.success else "failure"
        outcome = f"{result.total:,}" if result.success is None else verdict
        events.append(
            Rolled(user, result.reading, who, result.label, rolls, outcome, audience=audience)
        )
    return events


def _logged(sides: int, faces: list[int]) -> Roll:
    faces = faces[:FACES_LOGGED]
    return Roll(sides, faces, sum(faces))


def roll(game: Game, typed: str, label: str = "", visibility: Visibility = "public") -> None:
    if visibility == "blind" and not game.has_referee:
        raise Refusal("Nobody would see a blind roll in this campaign. Make it private instead.")
    hero = game.current_character()
    who = hero.who if hero else None
    if visibility != "public" and not game.is_referee:
        game.tell(RolledSecretly(game.actor, visibility, who=hero.who if hero else None))
    game.events += roll_events(game.dice, typed, label, game.actor, who, AUDIENCES[visibility])
