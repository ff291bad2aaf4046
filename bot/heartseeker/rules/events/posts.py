"""What people write, and the dice that they roll for themselves."""

from typing import Literal

from heartseeker.rules.events.asking import Reminded
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Roll, UserId, Who, Words


class Said(Event):
    traits = Trait.HEADLINE
    who: Who
    user: UserId
    words: Words
    has_picture: bool = False
    """The picture itself is only in the entry's message."""


class SaidAside(Said):
    """Out of character, as in `((back soon))`. It answers nothing, and is not story."""

    traits = Trait.NOT_PLAY | Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT


class Wrote(Said):
    """An ordinary message in a story channel."""

    traits = Trait.HEADLINE | Trait.ALREADY_SHOWN


class WroteUnread(Event):
    """An ordinary message whose words are not kept. It may be a post, or only chatter."""

    traits = Trait.HEADLINE | Trait.ALREADY_SHOWN | Trait.NOT_PLAY | Trait.NOT_IN_TRANSCRIPT
    who: Who


class PostedAbove(Event):
    traits = Trait.SHOWN_ON_QUESTION | Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    who: Who


class SceneWaits(Reminded):
    """All have answered, and the referee has not moved on for a whole deadline."""


class NotRolled(Event):
    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    reason: Words = ""


class PostDeleted(Event):
    """Stands where the post stood."""

    traits = Trait.ALREADY_SHOWN | Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT


class Corrected(Event):
    """Only the first release told this. Its `words` move into the post when it is upgraded."""

    traits = Trait.NOT_PLAY | Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    who: Who
    user: UserId
    entry: int
    words: Words = ""


class StoryBegun(Event):
    traits = Trait.NOT_PLAY | Trait.NOT_IN_TRANSCRIPT


class StoryEnded(Event):
    traits = Trait.NOT_PLAY | Trait.NOT_IN_TRANSCRIPT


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
    outcome: str = ""
    """Its total or its verdict. Older entries have none."""


class RolledSecretly(Event):
    user: UserId
    visibility: Literal["private", "blind"]
    who: Who | None = None
