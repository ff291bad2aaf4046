"""A version-1 event, in today's shape."""

from heartseeker.store.upgrades.parsing import NO_ROLL, PARSERS, Json, Old
from heartseeker.store.upgrades.slots import SLOTS

_EMPTY: Json = {
    **dict.fromkeys(["who", "whom"]),
    **dict.fromkeys(["thing", "note", "words"], ""),
    **dict.fromkeys(["number", "coins", "user"], 0),
    "rolls": [],
}
_UNKNOWN = [0, "Somebody"]


def upgrade_event(event: Json) -> Json:
    """A journal leaves out default values, and a prompt spells them out."""
    fact, old = event["fact"], _EMPTY | event
    old["roll"] = old["rolls"][0] if old["rolls"] else NO_ROLL
    new = {key: value for key, value in event.items() if key not in _EMPTY}
    for move in SLOTS[fact].split():
        field, _, slot = move.removesuffix("?").partition("=")
        if (value := old[slot or field]) is not None:
            new[field] = value
        elif not move.endswith("?"):
            new[field] = _UNKNOWN
    if parse := PARSERS.get(fact):
        new |= parse(Old(*(old[slot] for slot in Old._fields)))
    return new
