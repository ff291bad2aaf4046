"""A whole campaign, as it is stored. Each field of `Campaign` is a row, or a row per key."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from heartseeker.content.adventures import Dungeon
from heartseeker.content.entries import Armour, MonsterKind, Weapon
from heartseeker.content.tables import RandomTable
from heartseeker.rules.state.activities import Activity, Fight, StepStack, Visit
from heartseeker.rules.state.adventures import Adventure, Exploring, Site
from heartseeker.rules.state.bookmarks import Bookmark
from heartseeker.rules.state.cast import Cast, Npc
from heartseeker.rules.state.creatures import Character, Creature, Monster, Portrait
from heartseeker.rules.state.events import Viewer
from heartseeker.rules.state.limits import (
    Amount,
    Count,
    Gear,
    Name,
    Place,
    PositiveAmount,
    Score,
    Scores,
    Title,
    limited,
)
from heartseeker.rules.state.questions import Clock, Prompt

HOUR = 3600
MINUTES_A_ROUND = 10
MINUTES_A_DAY = 24 * 60
WHOLE_SERVER = 0
MOST_NAMED_SETTLEMENTS = 200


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

    fight: Count = 24 * HOUR
    other: Count = 48 * HOUR
    paused: bool = False


@dataclass(slots=True)
class Quest:
    title: Title
    status: Literal["open", "done", "failed"] = "open"
    protects_in: str = ""
    site: Count = 0
    """With no referee, the dungeon that it has led to."""
    known_to: list[int] = field(default_factory=list)
    """If it was taken on in a private channel, the characters who were there."""


@dataclass(slots=True)
class Lingering:
    name: Name
    rounds: int
    caster: int = 0
    """It runs down with this character's time."""


@dataclass(slots=True)
class PackVersion:
    """A stored pack file. Removed and replaced ones stay listed, for the sheets that use them."""

    name: Name
    digest: str
    removed: bool = False


@dataclass(slots=True)
class NamedSettlement:
    name: Name
    settlement: str
    is_public: bool = False
    """It has been visited where every player can read."""


@dataclass(slots=True)
class World:
    name: Name
    house_rules: HouseRules = field(default_factory=HouseRules)
    deadlines: Deadlines = field(default_factory=Deadlines)
    minutes: Amount = 0
    place: Place = ""
    """Where the story stands, as far as every player knows."""
    adventuring: bool = False
    """False until the first fight or visit."""
    quests: list[Quest] = field(default_factory=list)
    protected_in: list[str] = field(default_factory=list)
    lingering: list[Lingering] = field(default_factory=list)
    playing: dict[int, int] = field(default_factory=dict)
    """Each person's current character."""
    away: dict[int, Annotated[float, limited(ge=0, le=10**11)] | None] = field(default_factory=dict)
    """Who is away, and until when; None is until they say."""
    scores_used: dict[int, Count] = field(default_factory=dict)
    """How many sets of rolled scores each person has used up."""
    packs: list[PackVersion] = field(default_factory=list)
    adventures_begun: Count = 0
    back_from: Count = 0
    """The site of an adventure that has just ended, until the party goes somewhere else."""
    exploring: Exploring | None = None
    named_settlements: list[NamedSettlement] = field(default_factory=list)
    """The one that was visited last comes last."""
    monsters_met: list[str] = field(default_factory=list)
    """The hidden ones that players may now look up."""

    @property
    def day(self) -> int:
        return self.minutes // MINUTES_A_DAY + 1


@dataclass(slots=True, frozen=True)
class Invention:
    name: str
    price: int
    text: str = ""
    weapon: Weapon | None = None
    armour: Armour | None = None


@dataclass(slots=True)
class Stash:
    """The party's store, and the things that the referee made up."""

    purse: Amount = 0
    gear: Gear = field(default_factory=dict)
    opened: bool = False
    inventions: dict[str, Invention] = field(default_factory=dict)


@dataclass(slots=True)
class RolledScores:
    scores: Scores
    purse: Amount
    spirit: Score
    first_hp: dict[str, PositiveAmount] = field(default_factory=dict)


@dataclass(slots=True)
class Ledger:
    """All that undo never takes back."""

    referees: list[int]
    channels: list[int]
    last_id: Count = 0
    rolled: dict[int, dict[int, RolledScores]] = field(default_factory=dict)
    """By person, then by their count in `World.scores_used`."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    """By prompt. A prompt with no clock is held until a human acts."""
    unattended: list[int] = field(default_factory=list)
    """The fights in which no human has acted since the party's last phase began."""
    downtime: float = 0.0
    """How much of the bot's time offline has been added to the clocks."""
    bookmarks: dict[int, Bookmark] = field(default_factory=dict)
    """By person."""
    story_channels: dict[int, int] = field(default_factory=dict)
    """Those whose messages are kept, each with the id of the newest that was read."""
    private_readers: dict[int, list[int]] = field(default_factory=dict)
    """By private channel in play, the characters whose players could last read it."""
    no_referee: bool = False
    """The bot referees. `referees` are then only organisers, who are shown no secrets."""


@dataclass(slots=True)
class Campaign:
    ledger: Ledger
    world: World
    stash: Stash = field(default_factory=Stash)
    characters: dict[int, Character] = field(default_factory=dict)
    prompts: list[Prompt] = field(default_factory=list)
    fights: list[Fight] = field(default_factory=list)
    visits: list[Visit] = field(default_factory=list)
    adventures: list[Adventure] = field(default_factory=list)
    sites: dict[int, Site] = field(default_factory=dict)
    dungeons: dict[int, Dungeon] = field(default_factory=dict)
    """By site. They never change, and so are kept apart from what undo has to record."""
    typed_monsters: dict[str, MonsterKind] = field(default_factory=dict)
    """The kinds that were read from stat lines, by `Monster.kind`, the latest last."""
    tables: dict[str, RandomTable] = field(default_factory=dict)
    """Those that a referee pasted and named."""
    cast: Cast = field(default_factory=list)
    """Like posts and notes, it is left alone by undo."""

    @property
    def stacks(self) -> list[StepStack]:
        return [*self.visits, *self.adventures]

    @property
    def activities(self) -> list[Activity]:
        """Fights come first, since one interrupts whatever else its characters are doing."""
        return [*self.fights, *self.stacks]

    @property
    def channels_in_play(self) -> set[int]:
        return {each.channel for each in self._in_play}

    @property
    def _in_play(self) -> list[Activity | Prompt]:
        return [*self.activities, *self.prompts]

    @property
    def enemies(self) -> list[Monster]:
        """Those of every fight."""
        return [monster for fight in self.fights for monster in fight.monsters]

    @property
    def portraits(self) -> list[Portrait]:
        people: list[Character | Npc] = [*self.characters.values(), *self.cast]
        return [each.portrait for each in people if each.portrait]

    def activity_of(self, creature: Creature) -> Activity | None:
        return next((each for each in self.activities if each.includes(creature)), None)

    def fight_of(self, creature: Creature) -> Fight | None:
        return next((fight for fight in self.fights if fight.includes(creature)), None)

    def only_in(self, channels: Container[int]) -> "Campaign":
        """A copy to read, which lacks whatever goes on in other channels."""
        return replace(
            self,
            prompts=[each for each in self.prompts if each.channel in channels],
            fights=[each for each in self.fights if each.channel in channels],
            visits=[each for each in self.visits if each.channel in channels],
            adventures=[each for each in self.adventures if each.channel in channels],
        )

    def change_channel(self, old: int, new: int) -> None:
        for each in self._in_play:
            if each.channel == old:
                each.channel = new

    def viewer(self, user: int) -> Viewer:
        return Viewer(user, user in self.ledger.referees and not self.ledger.no_referee)

    def prompt(self, prompt_id: int) -> Prompt | None:
        return next((prompt for prompt in self.prompts if prompt.id == prompt_id), None)
