"""The cast: the people whom the referee plays, and who has met them."""

from typing import NamedTuple

from heartseeker.content.words import MOST_NAME_LENGTH
from heartseeker.names import HINT_MARK, bare, fold, tidy_name
from heartseeker.refusal import Refusal, quoted
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import can_read_here
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.cast import MOST_DESCRIPTION_LENGTH, MOST_IN_CAST, Detail, Npc
from heartseeker.rules.state.creatures import Portrait
from heartseeker.rules.writing import tidy_words

NARRATOR = "Narrator"


class Details(NamedTuple):
    """None leaves a detail as it is, and an empty text clears it. A portrait is its digest."""

    known: str | None = None
    secret: str | None = None
    portrait: str | None = None
    met: bool | None = None


def known_to_actor(game: Game) -> list[Npc]:
    """By name. A referee knows them all."""
    own = {hero.id for hero in game.characters_of(game.actor)}
    known = (
        npc
        for npc in game.campaign.cast
        if game.is_referee or npc.met_by_all or not own.isdisjoint(npc.met_by)
    )
    return sorted(known, key=lambda npc: fold(npc.name))


def named(game: Game, name: str) -> Npc | None:
    """Only a whole name counts, since part of one may be somebody new."""
    return next((npc for npc in game.campaign.cast if bare(npc.name) == bare(name)), None)


def numbered(game: Game, npc_id: int) -> Npc:
    if npc := next((each for each in known_to_actor(game) if each.id == npc_id), None):
        return npc
    raise Refusal("They are no longer in the cast. /who lists those who are.")


@referee_only
def describe(game: Game, name: str, details: Details) -> None:
    """Adds them to the cast if the name is new."""
    npc = named(game, name)
    if npc is None:
        if len(game.campaign.cast) >= MOST_IN_CAST:
            raise Refusal(f"The cast is full, at {MOST_IN_CAST} people. Remove somebody first.")
        npc = _add(game, _unused_name(game, name.partition(HINT_MARK)[0]))
    _set_details(game, npc, details)


@referee_only
def revise(game: Game, npc_id: int, name: str, details: Details) -> None:
    npc = numbered(game, npc_id)
    if name and name != npc.name:
        npc.name = _unused_name(game, name, npc)
    _set_details(game, npc, details)


@referee_only
def remove(game: Game, npc_id: int) -> None:
    game.campaign.cast.remove(numbered(game, npc_id))


def note_speaker(game: Game, name: str) -> None:
    """The referee has spoken as them, so whoever can read this channel has met them."""
    npc = named(game, name)
    if npc is None:
        is_a_monster = any(bare(each.name) == bare(name) for each in game.campaign.enemies)
        if is_a_monster or _is_taken(game, name) or len(game.campaign.cast) >= MOST_IN_CAST:
            return
        npc = _add(game, name)
    readers = [hero.id for hero in game.campaign.characters.values() if can_read_here(game, hero)]
    if readers and not game.access.is_private(game.channel):
        npc.met_by_all, npc.met_by = True, []
    elif not npc.met_by_all:
        npc.met_by = sorted({*npc.met_by, *readers})


def remove_work_of(campaign: Campaign, user: int) -> None:
    """The names stay, since they are part of everybody's story."""
    for npc in campaign.cast:
        for detail in [each for each, author in npc.authors.items() if author == user]:
            setattr(npc, detail, None if detail == "portrait" else "")
            del npc.authors[detail]


def _add(game: Game, name: str) -> Npc:
    game.campaign.cast.append(npc := Npc(game.new_id(), name))
    return npc


def _is_taken(game: Game, name: str) -> bool:
    party = [
        each.name for hero in game.campaign.characters.values() for each in hero.with_followers
    ]
    return bare(name) in map(bare, [NARRATOR, *party])


def _unused_name(game: Game, typed: str, owner: Npc | None = None) -> str:
    name = tidy_name(typed, "name", MOST_NAME_LENGTH)
    if _is_taken(game, name) or named(game, name) not in (None, owner):
        raise Refusal(f"Somebody is called {quoted(name)} already. Choose another name.")
    return name


def _set_details(game: Game, npc: Npc, details: Details) -> None:
    changes: dict[Detail, str | Portrait | None] = {}
    if details.known is not None:
        changes["known"] = _tidied(details.known, "description")
    if details.secret is not None:
        changes["secret"] = _tidied(details.secret, "secret")
    if details.portrait is not None:
        changes["portrait"] = Portrait(details.portrait) if details.portrait else None
    for detail, value in changes.items():
        if not value:
            npc.authors.pop(detail, None)
        elif value != getattr(npc, detail):
            npc.authors[detail] = game.actor
        setattr(npc, detail, value)
    if details.met is not None:
        npc.met_by_all, npc.met_by = details.met, []


def _tidied(typed: str, what: str) -> str:
    return typed.strip() and tidy_words(typed, what, MOST_DESCRIPTION_LENGTH)
