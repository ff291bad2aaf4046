"""What people write, and the dice that they roll for themselves."""

from typing import Literal

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Roll, UserId, Who, Words


class Said(Event):
    traits = Trait.HEADLINE
    who: Who
    user: UserId
    words: Words


class Corrected(Event):
    """New words for the post in an earlier entry."""

    traits = Trait.NOT_PLAY | Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    who: Who
    user: UserId
    words: Words
    entry: int


class Note(Event):
    traits = Trait.HEADLINE | Trait.NOT_PLAY
    words: Words


class Rolls(Event):
    """Introduces a free roll, whose results follow as `Rolled`."""

    traits = Trait.CAUSES_ROLLS
    user: UserId
    who: Who | None = None
    label: Words = ""


class Rolled(Event):
    """`reading` is the whole sum, of which `rolls` holds only the dice."""

    user: UserId
    reading: str
    who: Who | None = None
    label: Words = ""
    rolls: tuple[Roll, ...] = ()


class RolledSecretly(Event):
    user: UserId
    visibility: Literal["private", "blind"]
    who: Who | None = None
