"""An adventure in play: the trip that is under way, and what the party has done to the place.

Rooms and ways are known by their indexes in the `Dungeon`, which players never see.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from heartseeker.content.adventures import Encounter, Mood
from heartseeker.content.tables import TableText
from heartseeker.rules.state.activities import PendingStep, StepStack
from heartseeker.rules.state.creatures import Monster
from heartseeker.rules.state.limits import Amount, Count, Name, limited


@dataclass(slots=True)
class Meeting:
    """Monsters that the party has met. While they fight, the fight holds them."""

    encounter: Encounter
    monsters: list[Monster]
    mood: Mood = "hostile"
    state: Literal["facing", "slipped past", "peaceful", "fighting"] = "facing"
    unaware: bool = False
    talked: bool = False
    when_beaten: list[PendingStep] = field(default_factory=list)


@dataclass(slots=True)
class KnownRoom:
    order: Count
    """Counts the rooms and corridors as the party found them. Buttons carry this."""
    number: Count
    """Its number on the party's map. A corridor has 0."""
    entered: bool = False
    trap: Literal["hidden", "noticed", "safe"] = "hidden"
    monsters_met: bool = False
    lair: Meeting | None = None
    """The room's own monsters, from when they are met until they are gone."""
    arrived: bool = False
    """The party has had the room to itself."""
    looted: bool = False
    searched: bool = False
    used: list[tuple[int, int]] = field(default_factory=list)
    """The choices that can no longer be taken, each by its feature and its own place."""


@dataclass(slots=True)
class KnownWay:
    order: Count
    tried: bool = False
    """The party knows whether it opens."""
    picked: bool = False
    forced: bool = False
    opened: bool = False


@dataclass(slots=True)
class Site:
    """A dungeon as the party has left it. It outlasts the trip, so that they can come back."""

    id: Count
    private_to: int = 0
    """The channel that it was explored in, if some players cannot read that."""
    known_to: list[int] = field(default_factory=list)
    """The characters whose players could read that channel. They outlast it, and an import."""
    rooms: dict[int, KnownRoom] = field(default_factory=dict)
    ways: dict[int, KnownWay] = field(default_factory=dict)
    pacified: list[int] = field(default_factory=list)
    keys: list[Name] = field(default_factory=list)
    facts: list[str] = field(default_factory=list)
    won: bool = False


@dataclass(slots=True)
class Tally:
    """What the last message sums up. Money is in copper."""

    began: Amount
    """The world's minutes when the party set out."""
    rooms: Count = 0
    fights: Count = 0
    camps: Count = 0
    defeats: Count = 0
    treasure: Amount = 0
    stolen: Amount = 0


@dataclass(slots=True, kw_only=True)
class Adventure(StepStack):
    """One trip: from setting out until the party is home."""

    site: Count
    tally: Tally
    room: Count | None = None
    """None on the road."""
    came_from: Count | None = None
    days_to_go: Annotated[int, limited(ge=0, le=30)] = 0
    homeward: bool = False
    route: list[int] = field(default_factory=list)
    """The ways that are still to be walked."""
    leading_on: bool = False
    prose_told: Count = 0
    """The length of the room texts that this Lead on has told."""
    feet: Count = 0
    """Walked since the last whole round."""
    rounds: Count = 0
    checks_due: Annotated[int, limited(ge=0, le=100_000)] = 0
    """For wandering monsters. They are rolled once nothing else is in the way."""
    wanderers: Meeting | None = None
    wanderers_met: list[int] = field(default_factory=list)
    """The lines of the dungeon's wandering table that have come up."""
    improvised: list[int] = field(default_factory=list)
    """The characters who have tried something else since the party last decided."""
    missed: dict[int, int] = field(default_factory=dict)
    """By character, how many decisions in a row their player has had no part in."""


@dataclass(slots=True)
class Exploring:
    """The clock for a referee who runs a dungeon by hand."""

    dark: bool = True
    wandering: TableText | None = None
    rounds: Count = 0
