"""A settlement's own name, which it keeps for the next visit."""

from heartseeker.content.settlements import Settlement
from heartseeker.names import HINT_MARK, bare, tidy_name
from heartseeker.refusal import Refusal
from heartseeker.rules.asking.scenes import MOST_PLACE_LENGTH
from heartseeker.rules.events.visits import SettlementNamed
from heartseeker.rules.game import Game, referee_only
from heartseeker.rules.places import find_activity, is_public
from heartseeker.rules.state.activities import Visit
from heartseeker.rules.state.campaign import MOST_NAMED_SETTLEMENTS, NamedSettlement


def name_of(game: Game, visit: Visit) -> str:
    return visit.name or game.catalogue.settlements[visit.settlement].name


def type_named(game: Game, name: str, wanted: Settlement | None) -> Settlement | None:
    """The type of the settlement that has this name or, for a new name, the one that is wanted."""
    known = _known_as(game, name)
    place = game.catalogue.settlements.known.get(known.settlement) if known else None
    if known and place and wanted and wanted.key != place.key:
        raise Refusal(
            f"{known.name} is the name of a {place.name}, and not of a {wanted.name}. "
            "Choose another name, or leave out the type and the event."
        )
    return place or wanted


def name_for_visit(game: Game, place: Settlement, typed: str) -> str:
    """With none typed, it is the last name that the whole table heard for this type of place."""
    named = game.world.named_settlements
    if not typed.strip():
        same_type = (e for e in reversed(named) if e.settlement == place.key and e.is_public)
        return next((each.name for each in same_type), "")
    name = tidy_name(typed.partition(HINT_MARK)[0], "settlement's name", MOST_PLACE_LENGTH)
    kept = _known_as(game, name) or NamedSettlement(name, place.key)
    kept.settlement = place.key
    kept.is_public |= is_public(game)
    named[:] = [*(each for each in named if each is not kept), kept][-MOST_NAMED_SETTLEMENTS:]
    return kept.name


@referee_only
def rename(game: Game, name: str) -> None:
    visit = find_activity(game, game.campaign.visits, "visit")
    if visit is None:
        raise Refusal("The party is not in a settlement. /settlement visit takes a name too.")
    game.enter(visit.channel)
    place, old = game.catalogue.settlements[visit.settlement], name_of(game, visit)
    name = tidy_name(name, "settlement's name", MOST_PLACE_LENGTH)
    if earlier := _known_as(game, visit.name):
        game.world.named_settlements.remove(earlier)
    type_named(game, name, place)
    visit.name = name_for_visit(game, place, name)
    if game.world.place == old and is_public(game):
        game.world.place = visit.name
    game.tell(SettlementNamed(place.name, visit.name))


def _known_as(game: Game, name: str) -> NamedSettlement | None:
    named = game.world.named_settlements
    return next((each for each in named if bare(each.name) == bare(name)), None)
