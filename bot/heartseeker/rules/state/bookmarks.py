"""How far each person has followed the story, as it is stored."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from heartseeker.content.words import Condition
from heartseeker.rules.state.limits import Amount, Count, Name, limited


class Snapshot(NamedTuple):
    """What a recap compares of a character. It holds names, since a pack can be removed."""

    hp: int
    max_hp: int
    level: int
    xp: Amount
    purse: Amount
    scores: dict[Name, int]
    gear: dict[str, Count]
    conditions: list[Condition]
    followers: list[Name]


Snapshots = dict[int, Snapshot]
"""By character."""


@dataclass(slots=True)
class Bookmark:
    read_to: Count = 0
    """The last entry of the last recap that they read to its end."""
    returned_at: Annotated[float, limited(ge=0, le=10**11)] = 0.0
    """When their latest day of play began."""
    before_return: Snapshots = field(default_factory=dict)
    """Their characters as they had last seen them before that, or in a later recap."""
    last_seen: Snapshots = field(default_factory=dict)
