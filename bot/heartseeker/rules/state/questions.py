"""Whatever waits for somebody is a stored prompt: one envelope, with a typed body."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Discriminator

from heartseeker.content.settlements import Step
from heartseeker.content.words import Ability, Condition
from heartseeker.rules.events.kinds import StoredEvent
from heartseeker.rules.events.values import MessageLink
from heartseeker.rules.state.creatures import Boon
from heartseeker.rules.state.limits import (
    Amount,
    CharacterId,
    Count,
    ItemKey,
    Place,
    PositiveAmount,
    Score,
    Text,
    Title,
    limited,
)

Edge = Literal["advantage", "disadvantage"]


@dataclass(slots=True)
class Phase:
    """The party's turn or, when it asks nobody, the monsters that the referee runs by hand."""

    kind: Literal["phase"]


@dataclass(slots=True)
class Ruling:
    kind: Literal["ruling"]
    character: CharacterId
    boons: list[Boon] = field(default_factory=list)
    """Those that the turn used up. They come back if it does."""
    conditions: dict[Condition, PositiveAmount] = field(default_factory=dict)
    """The timed ones, as they were before the turn ran them down."""


@dataclass(slots=True)
class Fate:
    kind: Literal["fate"]


@dataclass(slots=True)
class Call:
    kind: Literal["call"]
    ability: Ability
    save: bool = False
    blind: bool = False
    edge: Edge | None = None
    task: str = ""
    passed: list[int] = field(default_factory=list)
    modifier: Score = 0
    """It is added to the score, so more is easier."""
    damage: Text = ""
    condition: Text = ""
    """This and the damage befall whoever fails."""


@dataclass(slots=True)
class Poll:
    kind: Literal["poll"]


@dataclass(slots=True)
class Scene:
    """Once all have answered it asks nobody, and stays until the referee moves on."""

    kind: Literal["scene"]
    text: Text = ""
    place: Place = ""
    posters: list[int] = field(default_factory=list)
    """The characters who answered with a post, which undo does not take back."""
    messages: dict[int, MessageLink] = field(default_factory=dict)
    """By character, their player's first ordinary message, whose words are not kept."""
    left_out: list[int] = field(default_factory=list)
    """The characters who were at hand, and whom the referee did not name."""


@dataclass(slots=True)
class Trading:
    kind: Literal["trading"]


@dataclass(slots=True)
class Offer:
    """A purchase whose price a die has set, to take or leave."""

    kind: Literal["offer"]
    item: ItemKey
    price: Amount


@dataclass(slots=True)
class StepChoice:
    """A step that waits for answers. The stack in its channel goes on when this closes."""

    kind: Literal["step"]
    step: Step
    goods: list[ItemKey] = field(default_factory=list)
    coins: Amount = 0


@dataclass(slots=True)
class Decision:
    """What a party on an adventure does next."""

    kind: Literal["decision"]
    wait: Count = 0
    """The seconds until the leading choice carries by itself. 0 while nothing is proposed."""
    has_called_the_absent: bool = False


@dataclass(slots=True)
class NextMove:
    """Where a party with no referee goes, when nothing else is going on."""

    kind: Literal["next move"]
    wait: Count = 0
    """As a `Decision`'s."""


@dataclass(slots=True)
class Plan:
    """Something that a player tries on an adventure, for the referee to rule on."""

    kind: Literal["plan"]
    character: int


@dataclass(slots=True)
class RefereeTurn:
    """An adventure waits for the referee: for a while in a room, or until they hand it back."""

    kind: Literal["referee"]
    is_timed: bool = False


Body = Annotated[
    Phase
    | Ruling
    | Fate
    | Call
    | Poll
    | Scene
    | Trading
    | Offer
    | StepChoice
    | Decision
    | NextMove
    | Plan
    | RefereeTurn,
    Discriminator("kind"),
]


@dataclass(slots=True)
class Choice:
    """A choice `on_behalf` of a character settles the question for them, not for who taps it."""

    key: Annotated[str, limited(min_length=1, max_length=60)]
    label: Title
    on_behalf: int = 0
    cost: int = 0
    """What it takes from the purse of whoever chooses it on another's behalf."""


@dataclass(slots=True)
class Prompt:
    """`asked` holds character ids. A prompt that asks no character is for the referees."""

    id: int
    channel: int
    body: Body
    question: StoredEvent
    asked: list[CharacterId]
    choices: list[Choice]
    default: Choice
    is_vote: bool = False
    answers: dict[int, str] = field(default_factory=dict)

    @property
    def is_answered_scene(self) -> bool:
        return isinstance(self.body, Scene) and not self.asked

    @property
    def taking_part(self) -> list[int]:
        """An answered scene asks nobody, but its characters are still there."""
        return self.asked or list(self.answers)

    @property
    def missing(self) -> list[int]:
        return [asked for asked in self.asked if asked not in self.answers]


@dataclass(slots=True)
class Clock:
    """A running prompt's times. Both are None while deadlines are off or paused."""

    deadline: float | None = None
    reminder: float | None = None
    allowed: int = 0
    """The seconds that the settings gave it when it started."""
