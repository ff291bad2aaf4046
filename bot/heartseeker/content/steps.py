"""The steps from which an adventure's rooms and features are built."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from heartseeker.content.words import Ability, Content, DiceText, Gold, Key, Name, Prose


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


ONE_OR_MORE = BeforeValidator(_listed)
"""A list of one may be written without its brackets."""

RoomId = Annotated[Key, BeforeValidator(lambda named: str(named) if type(named) is int else named)]
"""A room's `id` or, if it has none, its name."""

MonsterLines = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=1000)], ...],
    Field(max_length=10),
    ONE_OR_MORE,
]
"""Each is what `/fight start` takes: names with counts, such as "d4 goblins", or a stat line."""

Target = Literal["one", "everyone"]
"""One is whoever made the attempt or, where nobody did, somebody at random."""
Affliction = Literal["poisoned", "diseased", "cursed"]


class Valuable(Content):
    """Something that is only worth selling."""

    name: Name
    gp: Gold


class Treasure(Content):
    """`gp` is shared out. `keys` are whatever a lock or a choice in this adventure asks for."""

    text: Prose = ""
    gp: Gold | DiceText = 0
    items: Annotated[tuple[Key, ...], Field(max_length=20), ONE_OR_MORE] = ()
    valuables: Annotated[tuple[Valuable, ...], Field(max_length=20), ONE_OR_MORE] = ()
    keys: Annotated[tuple[Name, ...], Field(max_length=10), ONE_OR_MORE] = ()


class Injury(Content):
    """A `save` avoids all of it. It never takes the last hit point."""

    damage: DiceText | None = None
    condition: Affliction | None = None
    save: Ability | None = None
    whom: Target = "one"


class Say(Content):
    step: Literal["say"]
    text: Prose


class Harm(Injury):
    step: Literal["harm"]

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not (self.damage or self.condition):
            raise ValueError("expected damage or a condition")
        return self


class Restore(Content):
    step: Literal["restore"]
    hp: DiceText | None = None
    cures: Annotated[tuple[Affliction, ...], ONE_OR_MORE] = ()
    whom: Target = "everyone"


class Find(Treasure):
    step: Literal["find"]


class Attack(Content):
    """A fight, with no reaction roll. The steps after it run only if the party wins."""

    step: Literal["fight"]
    monsters: Annotated[MonsterLines, Field(min_length=1)]
    surprised: Literal["party", "monsters"] | None = None


class Join(Content):
    """A monster follows whoever made the attempt, under this name."""

    step: Literal["join"]
    monster: Key
    name: Name | None = None


class Unlock(Content):
    """Shows and opens the way between `room`, or else the party's own room, and `to`."""

    step: Literal["unlock"]
    to: RoomId
    room: RoomId | None = None


class Reveal(Content):
    """Puts rooms on the party's map."""

    step: Literal["reveal"]
    rooms: Annotated[tuple[RoomId, ...], Field(min_length=1, max_length=50), ONE_OR_MORE]


class Move(Content):
    """A chute or a magic circle takes the party to another room."""

    step: Literal["move"]
    to: RoomId


class Pacify(Content):
    """The monsters of `room`, or else of the party's own room, give no more trouble."""

    step: Literal["pacify"]
    room: RoomId | None = None


class Remember(Content):
    """Notes a fact, unseen by the players, for a later choice's `needs` or `unless`."""

    step: Literal["remember"]
    fact: Key


class Noise(Content):
    """Brings a check for wandering monsters."""

    step: Literal["noise"]


class Delay(Content):
    step: Literal["delay"]
    rounds: Annotated[int, Field(ge=1, le=144)] = 1


class Win(Content):
    """Reaches the adventure's goal. A `text` takes the place of the goal's own."""

    step: Literal["win"]
    text: Prose = ""


class OpenByMagic(Content):
    """What casting Unlock does. Rooms cannot name it."""

    step: Literal["open by magic"]


GeneralStep = Say | Harm | Restore | Find | Attack | Join
"""These work anywhere, and so in settlement events too."""
DungeonStep = Unlock | Reveal | Move | Pacify | Remember | Noise | Delay | Win
