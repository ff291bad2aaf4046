"""Who referees. Someone who manages the server may change that too, but never unannounced."""

from typing import Literal

from heartseeker.refusal import Refusal
from heartseeker.rules.events.campaign import (
    OrganisersChanged,
    RefereeAdded,
    RefereeRemoved,
    RefereesChanged,
)
from heartseeker.rules.game import Game

MOST_REFEREES = 10

Change = Literal["add", "remove", "hand over"]


def change_referees(game: Game, change: Change, person: int, *, is_manager: bool) -> None:
    if not (game.is_organiser or is_manager):
        raise Refusal(f"Only {_role(game)}, or someone with Manage Server, can change that.")
    before = game.organisers
    game.campaign.ledger.referees = after = _changed(game, change, person)
    concerned = tuple(user for user in dict.fromkeys([*before, *after]) if user != game.actor)
    if not game.has_referee:
        game.tell(OrganisersChanged(game.actor, pings=concerned))
        return
    game.tell(RefereesChanged(game.actor, pings=concerned))
    for user in dict.fromkeys([*after, *before]):
        if (user in after) != (user in before):
            game.tell(RefereeAdded(user) if user in after else RefereeRemoved(user))


def _changed(game: Game, change: Change, person: int) -> list[int]:
    others = [user for user in game.organisers if user != person]
    if change == "remove":
        if person not in game.organisers:
            raise Refusal(f"They are not {_role(game)} here. /campaign referees lists who is.")
        if not others:
            raise Refusal(f"A campaign needs {_role(game)}. Hand it over to somebody instead.")
        return others
    if change == "hand over":
        others = [user for user in others if game.is_organiser and user != game.actor]
    if {*others, person} == set(game.organisers):
        raise Refusal(f"They are {_role(game)} here already.")
    if len(others) >= MOST_REFEREES:
        raise Refusal(f"A campaign can have {MOST_REFEREES} referees. Remove one first.")
    return [*others, person]


def _role(game: Game) -> str:
    return "a referee" if game.has_referee else "an organiser"
