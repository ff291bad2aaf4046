"""Who referees. Someone who manages the server may change that too, but never unannounced."""

from typing import Literal

from heartseeker.refusal import Refusal
from heartseeker.rules.events.campaign import RefereeAdded, RefereeRemoved, RefereesChanged
from heartseeker.rules.game import Game

MOST_REFEREES = 10

Change = Literal["add", "remove", "hand over"]


def change_referees(game: Game, change: Change, person: int, *, is_manager: bool) -> None:
    if not (game.is_referee or is_manager):
        raise Refusal("Only a referee, or someone with Manage Server, can change the referees.")
    before = game.referees
    game.campaign.ledger.referees = after = _changed(game, change, person)
    concerned = tuple(user for user in dict.fromkeys([*before, *after]) if user != game.actor)
    game.tell(RefereesChanged(game.actor, pings=concerned))
    for user in dict.fromkeys([*after, *before]):
        if (user in after) != (user in before):
            game.tell(RefereeAdded(user) if user in after else RefereeRemoved(user))


def _changed(game: Game, change: Change, person: int) -> list[int]:
    others = [user for user in game.referees if user != person]
    if change == "remove":
        if person not in game.referees:
            raise Refusal("They are not a referee here. /campaign referees lists who is.")
        if not others:
            raise Refusal("A campaign needs a referee. Hand it over to somebody instead.")
        return others
    if change == "hand over":
        others = [user for user in others if game.is_referee and user != game.actor]
    if {*others, person} == set(game.referees):
        raise Refusal("They are a referee here already.")
    if len(others) >= MOST_REFEREES:
        raise Refusal(f"A campaign can have {MOST_REFEREES} referees. Remove one first.")
    return [*others, person]
