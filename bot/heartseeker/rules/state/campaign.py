"""A whole campaign, as it is stored. Each field of `Campaign` is a row, or a row per key."""

from dataclasses import dataclass, field
from typing import Literal

from heartseeker.content.settlements import Step, Terms
from heartseeker.content.words import Ability, Alignment
from heartseeker.rules.state.creatures import Character, Monster
from heartseeker.rules.state.events import Viewer
from heartseeker.rules.state.questions import Clock, Prompt

HOUR = 3600
WHOLE_SERVER = 0

Side = Literal["party", "monsters"]


@dataclass(slots=True)
class HouseRules:
    equal_succeeds: bool = False
    xp_is_spent: bool = False
    cleric_starts_with_prayer: bool = False
    save_or_die: bool = False
    maximum_first_hp: bool = False


@dataclass(slots=True)
class Deadlines:
    """In seconds; 0 is no deadline."""

    fight: int = 24 * HOUR
    other: int = 48 * HOUR
    paused: bool = False


@dataclass(slots=True)
class Quest:
    title: str
    status: Literal["open", "done", "failed"] = "open"
    protects_in: str = ""


@dataclass(slots=True)
class Lingering:
    name: str
    rounds: int


@dataclass(slots=True)
class PackVersion:
    """A stored pack file. Removed and replaced ones stay listed, for the sheets that use them."""

    name: str
    digest: str
    removed: bool = False


@dataclass(slots=True)
class World:
    name: str
    house_rules: HouseRules = field(default_factory=HouseRules)
    deadlines: Deadlines = field(default_factory=Deadlines)
    minutes: int = 0
    place: str = ""
    scene: str = ""
    adventuring: bool = False
    """False until the first fight or visit."""
    quests: list[Quest] = field(default_factory=list)
    protected_in: list[str] = field(default_factory=list)
    lingering: list[Lingering] = field(default_factory=list)
    playing: dict[int, int] = field(default_factory=dict)
    """Each person's current character."""
    away: dict[int, float | None] = field(default_factory=dict)
    """Who is away, and until when; None is until they say."""
    scores_used: dict[int, int] = field(default_factory=dict)
    """How many sets of rolled scores each person has used up."""
    packs: list[PackVersion] = field(default_factory=list)

    @property
    def day(self) -> int:
        return self.minutes // (24 * 60) + 1


@dataclass(slots=True)
class Invention:
    name: str
    price: int


@dataclass(slots=True)
class Stash:
    """The party's store, and the things that the referee made up."""

    purse: int = 0
    gear: dict[str, int] = field(default_factory=dict)
    opened: bool = False
    inventions: dict[str, Invention] = field(default_factory=dict)


@dataclass(slots=True)
class Fight:
    """The party's side is every character and follower that has a stance."""

    id: int
    monsters: list[Monster]
    first: Side
    phase: Side
    round: int = 1
    surprised: Side | None = None
    daylight: bool = False
    manual: bool = False
    broken_monsters_yield: bool = False


@dataclass(slots=True)
class Visit:
    settlement: str
    alignment: Alignment
    steps: list[Step]
    inside: list[int]
    id: int = 0
    planned: str | None = None
    """The referee's choice of event, a secret until it is told. Empty is no event."""
    event: str = ""
    terms: Terms = field(default_factory=Terms)
    open: bool = False
    """Arrival is over, so the shop and the stash can be reached."""
    leaving: bool = False
    beaten: bool = False
    """Set when the party loses or flees a fight here."""
    paid: dict[str, list[int]] = field(default_factory=dict)
    done_trading: list[int] = field(default_factory=list)
    gambled: list[int] = field(default_factory=list)
    discounts: dict[int, int] = field(default_factory=dict)
    sold_exotic: list[int] = field(default_factory=list)


@dataclass(slots=True)
class RolledScores:
    scores: dict[Ability, int]
    purse: int
    spirit: int
    first_hp: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Ledger:
    """All that undo never takes back."""

    referees: list[int]
    channels: list[int]
    last_id: int = 0
    rolled: dict[int, dict[int, RolledScores]] = field(default_factory=dict)
    """By person, then by their count in `World.scores_used`."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    """By prompt. A prompt with no clock is held until a human acts."""
    attended: bool = True
    """Whether a human has acted since the party's last phase began."""
    downtime: float = 0
    """How much of the bot's time offline has been added to the clocks."""


@dataclass(slots=True)
class Campaign:
    ledger: Ledger
    world: World
    stash: Stash = field(default_factory=Stash)
    characters: dict[int, Character] = field(default_factory=dict)
    prompts: list[Prompt] = field(default_factory=list)
    fight: Fight | None = None
    visit: Visit | None = None

    def viewer(self, user: int) -> Viewer:
        return Viewer(user, user in self.ledger.referees)

    def prompt(self, prompt_id: int) -> Prompt | None:
        return next((prompt for prompt in self.prompts if prompt.id == prompt_id), None)
