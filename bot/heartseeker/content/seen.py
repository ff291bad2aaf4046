"""What a party has seen of a dungeon. A map is drawn from this alone, and so keeps secrets."""

from dataclasses import dataclass

from heartseeker.content.adventures import Direction, Door, Look, Square


@dataclass(frozen=True, slots=True)
class SeenRoom:
    number: int
    """Counted from 1 in the order that the party found them. A corridor has 0."""
    at: Square
    size: tuple[int, int]
    round: bool = False
    columns: tuple[Square, ...] = ()
    water: tuple[Square, ...] = ()
    entered: bool = True
    """False for a room that the party has only heard of."""
    danger: bool = False
    """Monsters or a trap are known to be there still."""


@dataclass(frozen=True, slots=True)
class SeenExit:
    at: Square
    """The door's square or, for an unexplored exit, the first square beyond the wall."""
    direction: Direction | None
    door: Door
    """As far as the party knows: a lock that nobody has tried is just a door."""
    look: Look = "plain"
    path: tuple[Square, ...] = ()
    """Empty until it is explored."""
    explored: bool = False
    leads_outside: bool = False


@dataclass(frozen=True, slots=True)
class Seen:
    rooms: tuple[SeenRoom, ...]
    exits: tuple[SeenExit, ...]
    party: int | None
    """The place in `rooms` of the party's own room."""
