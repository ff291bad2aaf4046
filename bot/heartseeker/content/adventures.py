"""An adventure as it is written: rooms, the ways between them, and what is in them.

None of this changes in play. What the party has done to it is in `rules/state/adventures.py`.
"""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from heartseeker.content.settlements import Ambush, CurseLowest, Hazard, Loot, OfferQuest, Pay, Rob
from heartseeker.content.steps import (
    ONE_OR_MORE,
    DungeonStep,
    GeneralStep,
    Injury,
    MonsterLines,
    RoomId,
    Treasure,
)
from heartseeker.content.words import MOST_LEVELS, Ability, Content, Entry, Gold, Key, Name, Prose
from heartseeker.names import fold

MOST_ROOMS = 500
MOST_EXITS = 20
OUTSIDE = "outside"
"""Where an exit leads when it leaves the dungeon."""

Door = Literal["open", "door", "stuck", "locked", "barred", "secret"]
"""Open is a way with no door in it. A barred door opens from the room that lists it."""
Look = Literal["plain", "narrow", "double", "portcullis", "steel", "steps", "stairs"]
Direction = Literal["north", "east", "south", "west", "up", "down"]
Mood = Literal["attack", "hostile", "unsure", "friendly"]

DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
OPPOSITE: dict[Direction, Direction] = dict(
    zip(DIRECTIONS, ("south", "west", "north", "east", "down", "up"), strict=True)
)

Coordinate = Annotated[int, Field(ge=-10_000, le=10_000)]
Span = Annotated[int, Field(ge=1, le=200)]
Square = tuple[Coordinate, Coordinate]
"""A square of 10 feet. The first number grows to the east, and the second to the south."""
Squares = Annotated[tuple[Square, ...], Field(max_length=2000)]
Label = Annotated[str, Field(min_length=1, max_length=60)]
LongProse = Annotated[str, Field(max_length=2000)]
Needs = Annotated[tuple[Key, ...], Field(max_length=10), ONE_OR_MORE]

RoomStep = Annotated[
    GeneralStep | DungeonStep | Hazard | CurseLowest | Rob | Ambush | Pay | Loot | OfferQuest,
    Field(discriminator="step"),
]
RoomSteps = Annotated[tuple[RoomStep, ...], Field(max_length=10), ONE_OR_MORE]


def _short_for(key: str) -> BeforeValidator:
    """Lets a table that needs only this key be written as the key's value."""

    def expand(value: Any) -> Any:
        return value if isinstance(value, dict | Content) else {key: value}

    return BeforeValidator(expand)


def _nearest_wall(typed: Any) -> Any:
    """Takes “N” for north. A room has four walls, so “north-west” and “NW” are north too."""
    word = re.sub("[ -]", "", typed.lower()) if isinstance(typed, str) else ""
    if re.fullmatch("[nesuwd]|[ns][ew]|(north|south)(east|west)", word):
        return next(direction for direction in DIRECTIONS if direction[0] == word[0])
    return typed


class Exit(Content):
    """A way to another room. It leads both ways, so only one of the two need list it."""

    to: RoomId
    door: Door = "open"
    look: Look = "plain"
    keys: Annotated[tuple[Name, ...], Field(max_length=10), ONE_OR_MORE] = ()
    """A locked door opens to a party that holds all of these."""
    text: Prose = ""
    """What can be seen, heard or smelt of it from the room that lists it."""
    direction: Annotated[Direction | None, BeforeValidator(_nearest_wall)] = None
    at: Square | None = None
    """The door's own square."""
    path: Squares = ()
    """The squares between the two rooms, in order from the room that lists it."""


class Encounter(Content):
    """Monsters to meet. With no `mood`, the reaction roll decides."""

    who: MonsterLines = ()
    """With none, it is only a sign of them, and `text` is all that happens."""
    text: Prose = ""
    """What they are doing. It is told only while they are there."""
    mood: Mood | None = None
    language: Name | None = None
    """What they speak. "none" means that they cannot be talked to."""
    says: Prose = ""
    """What they tell a party that wins them over."""
    bribe: Gold = 0
    """The gold that buys a way past them."""
    befriended: RoomSteps = ()
    beaten: RoomSteps = ()

    @model_validator(mode="after")
    def _has_something_to_meet(self) -> Self:
        if not (self.who or self.text):
            raise ValueError("expected who, to say which monsters these are")
        return self


class Trap(Injury):
    name: Name
    clue: Prose = ""
    """What somebody who notices it sees."""
    text: Prose = ""
    """What happens when it goes off."""
    steps: RoomSteps = ()


class Option(Content):
    """One thing to do with a feature. With no `check`, it always succeeds.

    It is offered to a party that has all that it `needs` and nothing in `unless`: these name keys,
    items or remembered facts. Taking it uses up the feature, or only itself if it is not `final`.
    """

    label: Label
    check: Ability | None = None
    needs: Needs = ()
    unless: Needs = ()
    gp: Gold = 0
    """What it costs."""
    final: bool = True
    text: Prose = ""
    steps: RoomSteps = ()
    failure_text: Prose = ""
    failure_steps: RoomSteps = ()


class Feature(Content):
    """An altar, a pool or a prisoner. Only a search finds one that is `hidden`."""

    name: Name
    text: Prose = ""
    hidden: bool = False
    choices: Annotated[tuple[Option, ...], Field(max_length=4), ONE_OR_MORE] = ()


class Hoard(Treasure):
    """The party takes it once the room's monsters are beaten, or finds it by a search."""

    hidden: bool = False


Monsters = Annotated[Encounter, _short_for("who")]


class Room(Content):
    name: Name
    text: LongProse = ""
    id: RoomId | None = None
    """What exits call it, such as its number in a printed module. Players never see it."""
    exits: Annotated[
        tuple[Annotated[Exit, _short_for("to")], ...], Field(max_length=MOST_EXITS), ONE_OR_MORE
    ] = ()
    monsters: Monsters | None = None
    trap: Trap | None = None
    features: Annotated[tuple[Feature, ...], Field(max_length=4), ONE_OR_MORE] = ()
    loot: Annotated[
        tuple[Annotated[Hoard, _short_for("gp")], ...], Field(max_length=5), ONE_OR_MORE
    ] = ()
    arrival: RoomSteps = ()
    """These run once, when the party first has the room to itself."""
    secret: LongProse = ""
    """For the referee's eyes only."""
    wait_for_referee: bool = False
    lit: bool = False
    corridor: bool = False
    """A corridor has no number on the map."""
    at: Square | None = None
    """Its north-west square."""
    size: tuple[Span, Span] | None = None
    round: bool = False
    columns: Squares = ()
    water: Squares = ()

    @property
    def key(self) -> str:
        return self.id or fold(self.name)


class Goal(Content):
    """It is reached when `room` is rid of its monsters, or by a `win` step anywhere."""

    aim: Annotated[str, Field(min_length=1, max_length=200)]
    """What the party is told to do, such as "Silence the bell"."""
    room: RoomId | None = None
    text: Prose = ""
    """Told when it is reached."""
    xp: Gold | None = None
    """For each character. By default it follows from the adventure's level."""


class Journey(Content):
    days: Annotated[int, Field(ge=0, le=30)] = 0
    text: Prose = ""
    encounters: Annotated[tuple[Monsters, ...], Field(max_length=20)] = ()


class Way(NamedTuple):
    """An exit, as it is seen from one of its ends. Rooms are counted from 0."""

    number: int
    """The same from both ends."""
    start: int
    end: int | None
    """None is the outside."""
    exit: Exit
    listed_here: bool
    text: str
    direction: Direction | None


class Dungeon(Entry):
    """One `[[adventure]]`. `text` is its hook, and the party comes in by the first room."""

    level: Annotated[int, Field(ge=1, le=MOST_LEVELS)] = 1
    top_level: Annotated[int, Field(ge=1, le=MOST_LEVELS)] | None = None
    scales: bool = False
    """Its monsters' hit points follow the party's strength, against four characters of `level`."""
    credit: Annotated[str, Field(max_length=200)] = ""
    secret: LongProse = ""
    goal: Goal | None = None
    """With none, the goal is to explore every room that no secret door hides."""
    journey: Annotated[Journey, _short_for("days")] = Field(default_factory=lambda: Journey())
    wandering: Annotated[tuple[Monsters, ...], Field(max_length=20)] = ()
    room: Annotated[tuple[Room, ...], Field(min_length=1, max_length=MOST_ROOMS)]

    @cached_property
    def room_indexes(self) -> dict[str, int]:
        """Each room's index in `room`, by its id, and by its name too."""
        by_name = {fold(room.name): number for number, room in enumerate(self.room)}
        return by_name | {room.key: number for number, room in enumerate(self.room)}

    @cached_property
    def ways(self) -> tuple[tuple[Way, ...], ...]:
        """The ways out of each room. Every exit must lead to a room or to the outside."""
        ways: list[list[Way]] = [[] for _ in self.room]
        for number, (start, end, there, back) in enumerate(self._paired_exits()):
            if back and there.door == "open" and (back.door != "open" or back.at):
                assert end is not None
                start, end, there, back = end, start, back, there
            out = there.direction or (back and back.direction and OPPOSITE[back.direction])
            facing = out or _facing(self.room[start], there.path[:1] or (there.at,))
            ways[start].append(Way(number, start, end, there, True, there.text, facing))
            if end is not None:
                facing = (back and back.direction) or (
                    (out in ("up", "down") and out and OPPOSITE[out])
                    or _facing(self.room[end], there.path[-1:] or (there.at,))
                    or (out and OPPOSITE[out])
                    or None
                )
                text = back.text if back else ""
                ways[end].append(Way(number, end, start, there, False, text, facing))
        return tuple(map(tuple, ways))

    def _paired_exits(self) -> list[tuple[int, int | None, Exit, Exit | None]]:
        """Each exit once: its two rooms, and how each of them lists it."""
        pairs: list[tuple[int, int | None, Exit, Exit | None]] = []
        unanswered: dict[tuple[int | None, int | None], list[int]] = {}
        for start, room in enumerate(self.room):
            for listed in room.exits:
                end = self.room_indexes.get(listed.to)
                if waiting := unanswered.get((end, start)):
                    first = waiting.pop(0)
                    pairs[first] = (*pairs[first][:3], listed)
                else:
                    unanswered.setdefault((start, end), []).append(len(pairs))
                    pairs.append((start, end, listed, None))
        return pairs


def _facing(room: Room, beside: tuple[Square | None, ...]) -> Direction | None:
    """The wall of the room beyond which a square lies."""
    if not (room.at and room.size and beside[0]):
        return None
    (left, top), (width, height), (x, y) = room.at, room.size, beside[0]
    beyond: dict[Direction, int] = {
        "north": top - y,
        "east": x - (left + width - 1),
        "south": y - (top + height - 1),
        "west": left - x,
    }
    return max(beyond, key=beyond.__getitem__)
