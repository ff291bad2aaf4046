"""What every event has. Events are a stored format: the journal holds them for good."""

import re
from dataclasses import dataclass
from enum import Flag, auto
from typing import ClassVar, Literal, dataclass_transform

from heartseeker.rules.events.values import Roll, Who

Audience = Literal["table", "private", "referee"]
"""A private event is for the person in its `user` field, and the referees."""


class Trait(Flag):
    """How the views of the journal treat a kind of event. Most kinds need none."""

    HEADLINE = auto()
    """A reader should not miss it. A recap folds up a long run of actions that have none."""
    NOT_IN_RECAP = auto()
    NOT_IN_TRANSCRIPT = auto()
    NOT_PLAY = auto()
    """It does not count as acting, so saying that you are back does not hide what you missed."""
    ALREADY_SHOWN = auto()
    """It is somebody's own message, which the bot does not post again."""
    INTRODUCES_QUESTION = auto()
    """The question below it would repeat it."""
    SHOWN_ON_QUESTION = auto()
    """An answer that its question's message shows, so by itself it posts nothing."""
    RUNS_ON = auto()
    """Actions that tell it one after another share a message, which is edited."""

    CAUSES_ROLLS = auto()
    """Its subject rolls the dice of the `ROLLED_BY_CAUSE` events that follow."""
    ROLLED_BY_CAUSE = auto()
    REFEREE_ROLLS = auto()
    ROLLER_UNNAMED = auto()
    """Its phrase does not say who rolled, so the roll log has to."""
    LOW_IS_LUCKY = auto()

    QUOTED_LATER = auto()
    """Its words come back in `QUOTES` events, which lose them when the writer is forgotten."""
    QUOTES = auto()


@dataclass_transform(frozen_default=True)
class _Record:
    """Its subclasses are dataclasses.

    Each method or docstring that `dataclass` writes slows start-up, and there are hundreds of kinds
    of event. So they share these methods, and it is mypy that keeps them frozen.
    """

    def __init_subclass__(cls, *, kw_only: bool = False) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=False, repr=False, kw_only=kw_only)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({values})"


class Event(_Record, kw_only=True):
    """One thing that happened. Each kind is a subclass.

    The creature that it is about goes in a field named `who`, and the person in `user`.
    """

    pings: tuple[int, ...] = ()
    audience: Audience = "table"

    fact: ClassVar[str]
    """The class's name in snake case. It is stored under this, and so is its phrase."""
    area: ClassVar[str]
    """The name of the module that declares it."""
    traits: ClassVar[Trait] = Trait(0)

    def __init_subclass__(cls) -> None:
        cls.fact = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        cls.area = cls.__module__.rpartition(".")[2]
        super().__init_subclass__()

    def has(self, trait: Trait) -> bool:
        """Any of them, if there are several. The flags' own operators are far slower."""
        return bool(self.traits._value_ & trait._value_)

    @property
    def subject(self) -> Who | None:
        return getattr(self, "who", None)

    @property
    def person(self) -> int:
        return getattr(self, "user", 0)

    @property
    def all_rolls(self) -> list[Roll]:
        return [
            each
            for value in vars(self).values()
            for each in (value if isinstance(value, tuple) else (value,))
            if isinstance(each, Roll)
        ]
