"""Questions and their answers: scenes, called rolls, votes, deadlines and absence."""

from typing import Literal

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import Counted, Time, Trial, UserId, Who, Words


class ActedFor(Event):
    who: Who
    user: UserId


class Asked(Event):
    """Puts an open prompt to the table, below the story."""

    traits = Trait.INTRODUCES_QUESTION
    prompt: int


class Reminded(Event):
    traits = Trait.NOT_IN_RECAP | Trait.NOT_IN_TRANSCRIPT
    prompt: int
    has_deadline: bool = True


class DeadlinePassed(Event):
    who: Who | None = None


class Answered(Event):
    who: Who
    choice: str


class Voted(Event):
    traits = Trait.SHOWN_ON_QUESTION
    who: Who
    choice: str


class VoteDecided(Event):
    traits = Trait.HEADLINE
    choice: str


class Settled(Event):
    user: UserId


class SceneSet(Event):
    traits = Trait.HEADLINE | Trait.QUOTED_LATER
    words: Words
    place: str = ""
    has_picture: bool = False


class SceneQuestion(Event):
    pass


class FollowedParty(Event):
    traits = Trait.SHOWN_ON_QUESTION
    who: Who


class SceneAnswered(Event):
    traits = Trait.NOT_IN_TRANSCRIPT


class RollWanted(Event):
    traits = Trait.HEADLINE | Trait.INTRODUCES_QUESTION | Trait.QUOTED_LATER
    trial: Trial
    task: Words = ""


class RollCalled(Event):
    trial: Trial
    edge: Literal["advantage", "disadvantage"] | None = None
    task: Words = ""


class RolledBlind(Event):
    who: Who
    trial: Trial


class CannotTry(Event):
    who: Who


class CallOver(Event):
    traits = Trait.NOT_IN_TRANSCRIPT
    trial: Trial


class CallResults(Event):
    traits = Trait.HEADLINE
    passed: tuple[Who, ...]
    failed: tuple[Who, ...]


class VoteOpened(Event):
    traits = Trait.INTRODUCES_QUESTION | Trait.QUOTED_LATER
    words: Words


class VoteQuestion(Event):
    traits = Trait.HEADLINE
    words: Words


class VotesCounted(Event):
    traits = Trait.HEADLINE | Trait.QUOTES
    words: Words
    tally: tuple[Counted, ...]


class VoteTied(Event):
    pass


class TieBroken(Event):
    traits = Trait.HEADLINE
    choice: str


class WentAway(Event):
    traits = Trait.HEADLINE | Trait.NOT_PLAY
    user: UserId
    until: Time = 0


class LeftTheServer(Event):
    traits = Trait.HEADLINE
    user: UserId


class BackAlready(Event):
    traits = Trait.NOT_PLAY
    user: UserId


class CameBack(Event):
    traits = Trait.HEADLINE | Trait.NOT_PLAY
    user: UserId
