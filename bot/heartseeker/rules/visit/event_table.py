"""The settlement table: finding a type or an event by its name or its number."""

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.settlements import Settlement, SettlementEvent
from heartseeker.names import bare, matches, pick_from
from heartseeker.refusal import Refusal, quoted

FACES = 6
_NO_EVENT = ("none", "no event", "nothing")
_NAMES_IN_THE_ORIGINAL = {
    "Ships from Araby": "ships from the south",
    "Sacrificial Horde": "sacrificial hoard",
}


def settlement_numbered(catalogue: Catalogue, number: int) -> Settlement:
    return list(catalogue.settlements.all())[number - 1]


def results_in(catalogue: Catalogue, settlement: str) -> dict[int, SettlementEvent]:
    """What each face of the d6 brings. A pack's event takes the place of the game's own."""
    events = catalogue.events.all()
    return {each.number: each for each in events if each.number and each.settlement == settlement}


def read_settlement(catalogue: Catalogue, typed: str) -> Settlement:
    if number := _read_number(typed, "Types of settlement"):
        return settlement_numbered(catalogue, number)
    return catalogue.settlements.pick(typed)


def read_event(
    catalogue: Catalogue, typed: str, place: Settlement | None
) -> SettlementEvent | int | None:
    """An event, the number of one, or None for a visit without."""
    if bare(typed) in _NO_EVENT:
        return None
    if number := _read_number(typed, "Events"):
        return number
    events = catalogue.events.all()
    named = [(each.name, each) for each in events]
    if not matches(typed, named):
        named += [(name, catalogue.events[key]) for name, key in _NAMES_IN_THE_ORIGINAL.items()]
    local = [(name, each) for name, each in named if place and each.settlement == place.key]
    event = pick_from(typed, matches(typed, local) or named, "settlement event")
    if place and event.settlement != place.key:
        home = catalogue.settlements[event.settlement].name
        raise Refusal(
            f"{event.name} is an event of the {home}, not of the {place.name}. "
            "Leave out the type, or name another event."
        )
    return event


def _read_number(typed: str, what: str) -> int | None:
    digits = bare(typed).strip("#. ")
    if not digits.isdecimal():
        return None
    if len(digits) > 2 or not 1 <= int(digits) <= FACES or typed.lstrip().startswith("-"):
        raise Refusal(
            f"{what} go from 1 to {FACES}, so {quoted(typed)} is not one. Names work too."
        )
    return int(digits)
