"""What a group of characters is doing. Each activity owns its characters and its channel."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from heartseeker.content.settlements import Step, Terms
from heartseeker.content.words import Alignment
from heartseeker.rules.state.creatures import Creature, Monster
from heartseeker.rules.state.limits import CharacterId, Count, Place, limited, naming

Side = Literal["party", "monsters"]
FightOutcome = Literal["won", "lost", "called off"]
_EventKey = Annotated[str, naming("event", or_empty=True)]


@dataclass(slots=True, kw_only=True)
class Activity:
    """A channel holds at most one fight and one stack of steps, and so does a character."""

    id: Count
    channel: int
    """All that the activity causes is told here. It is negative while there is nowhere to tell."""
    characters: list[CharacterId]

    def includes(self, creature: Creature) -> bool:
        leader = creature.leader if isinstance(creature, Monster) else creature.id
        return leader in self.characters


@dataclass(slots=True, kw_only=True)
class Fight(Activity):
    """The party's side is its characters, and those of their followers that have a stance."""

    monsters: Annotated[list[Monster], limited(max_length=1000)] = field(default_factory=list)
    started_by: int = 0
    """The stack of steps that waits for the outcome, if there is one."""
    first: Side = "party"
    phase: Side = "party"
    round: Count = 1
    surprised: Side | None = None
    in_ranks: bool = False
    """The front rank covers the back."""
    rounds_unled: Count = 0
    """How many rounds the hirelings have begun with every character down."""
    daylight: bool = False
    manual: bool = False
    broken_monsters_yield: bool = False

    def includes(self, creature: Creature) -> bool:
        is_enemy = any(monster.id == creature.id for monster in self.monsters)
        return is_enemy or Activity.includes(self, creature)


@dataclass(slots=True)
class PendingStep:
    step: Step
    characters: list[int] = field(default_factory=list)
    """Whom it happens to. With none, it happens to everybody in the activity."""


@dataclass(slots=True, kw_only=True)
class StepStack(Activity):
    """Steps that are still to be played, the next one first."""

    steps: list[PendingStep] = field(default_factory=list)
    outcome: FightOutcome | None = None
    """How the fight that it waited for has ended, until its owner has acted on that."""
    foes_left: list[Monster] = field(default_factory=list)
    """Those who still stood, if that fight was lost."""

    @property
    def next_step(self) -> Step | None:
        return self.steps[0].step if self.steps else None


@dataclass(slots=True, kw_only=True)
class Visit(StepStack):
    """Its `characters` are those who went in."""

    settlement: Annotated[str, naming("type of settlement")]
    alignment: Alignment
    name: Place = ""
    """Its own name, if it has one."""
    outside: list[int] = field(default_factory=list)
    planned: _EventKey | None = None
    """The referee's choice of event, a secret until it is told. Empty is no event."""
    event: _EventKey = ""
    terms: Terms = field(default_factory=Terms)
    open: bool = False
    """Arrival is over, so the shop and the stash can be reached."""
    leaving: bool = False
    receipts: dict[int, dict[str, list[int]]] = field(default_factory=dict)
    """By who holds them, and by item, what was paid for goods bought here. The stash is 0."""
    done_trading: list[int] = field(default_factory=list)
    gambled: list[int] = field(default_factory=list)
    discounts: dict[int, int] = field(default_factory=dict)
    sold_exotic: list[int] = field(default_factory=list)

    def includes(self, creature: Creature) -> bool:
        return creature.id in self.outside or Activity.includes(self, creature)
