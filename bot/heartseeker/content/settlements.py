"""Settlement events: steps to run, and terms to trade on."""

from typing import Annotated, Literal

from pydantic import Field

from heartseeker.content.steps import DungeonStep, GeneralStep, OpenByMagic
from heartseeker.content.words import (
    Alignment,
    Content,
    Count,
    DiceText,
    Entry,
    Face,
    Gold,
    Key,
    Prose,
)

Rate = Annotated[float, Field(ge=0, le=100)]
Monsters = Annotated[tuple[Key, ...], Field(min_length=1, max_length=20)]
Title = Annotated[str, Field(min_length=1, max_length=200)]
Whom = Literal["everyone", "fallen", "unfallen", "nobody"]


class Hazard(Content):
    """Each rolls a combat die, and a black shield costs a Body Point."""

    step: Literal["hazard"]
    whom: Whom = "everyone"


class CurseLowest(Content):
    step: Literal["curse lowest"]


class Rob(Content):
    step: Literal["rob"]


class Recruit(Content):
    """Each rolls a combat die, and a white shield may take one of these as a follower."""

    step: Literal["recruit"]
    followers: Monsters


class OfferQuest(Content):
    """A vote. The other fields say what accepting brings."""

    step: Literal["quest"]
    title: Title
    alignment: Alignment | None = None
    gift: bool = False
    protects: bool = False


class Suspicion(Content):
    """One combat die for the party, and a black shield stops all trade."""

    step: Literal["suspicion"]


class Ambush(Content):
    """A fight with one of these monsters for each character, or for each black shield."""

    step: Literal["ambush"]
    monsters: Monsters
    per: Literal["character", "black shield"] = "character"
    monsters_first: bool = False


class Chase(Content):
    step: Literal["chase"]
    horde: Key
    count: Annotated[int, Field(ge=1, le=50)]
    leader: Key


class Pay(Content):
    """Gold for each. Gold that is `found` gives xp as well."""

    step: Literal["pay"]
    gp: Gold
    found: bool = False
    xp: Gold = 0


class Loot(Content):
    """Random goods and gold for the stash. With `consequences`, the party votes on taking it."""

    step: Literal["loot"]
    basic: Count = 0
    exotic: Count = 0
    gp: DiceText | None = None
    consequences: Prose = ""


class Favour(Content):
    step: Literal["favour"]


class Enlist(Content):
    step: Literal["enlist"]
    gp: Gold


class PressGang(Content):
    step: Literal["press gang"]
    gp: Gold


class Passage(Content):
    step: Literal["passage"]
    gp: Gold
    title: Title


class PickGift(Content):
    """Each picks a basic weapon or armour. One that is `for_quest` passes over the enlisted."""

    step: Literal["gift"]
    for_quest: bool = False


class Stage(Content):
    """The steps that every visit has. Events cannot name them."""

    step: Literal["gates", "event", "heal", "open", "ready", "stay"]


class ChaseDecided(Content):
    """What the party chose to do about a chase. Events cannot name it."""

    step: Literal["run", "stand"]
    chase: Chase


_EventSteps = (
    Hazard
    | CurseLowest
    | Rob
    | Recruit
    | OfferQuest
    | Suspicion
    | Ambush
    | Chase
    | Pay
    | Loot
    | Favour
    | Enlist
    | PressGang
    | Passage
    | PickGift
    | GeneralStep
)
Step = Annotated[
    _EventSteps | Stage | ChaseDecided | DungeonStep | OpenByMagic, Field(discriminator="step")
]
Steps = Annotated[
    tuple[Annotated[_EventSteps, Field(discriminator="step")], ...], Field(max_length=10)
]


class Healing(Content):
    body: Whom = "everyone"
    mind: Whom = "everyone"
    body_points: DiceText | None = None
    """One roll for the party, in place of healing in full."""


class Gamble(Content):
    """A combat die at a deal, and what its one telling face does."""

    face: Face
    outcome: Literal["half price", "caught", "shunned"]
    on_sales: bool = False
    once: bool = False


class Terms(Content):
    """Rates multiply the list price."""

    buy: bool = True
    sell: bool = True
    buy_rate: Rate = 1
    sell_rate: Rate = 0.5
    rare_sell_rate: Rate | None = None
    exotic: bool = False
    limit: Literal["one deal", "one try"] | None = None
    gamble: Gamble | None = None
    guild: bool = False


class Settlement(Entry):
    alignment: Alignment


class SettlementEvent(Entry):
    """`text` is the scene, and `terms` says plainly what it means for the party."""

    settlement: Key
    number: Annotated[int, Field(ge=1, le=6)] | None = None
    terms: Prose = ""
    alignment: Alignment | None = None
    spares_protected: bool = False
    arrival: Steps = ()
    healing: Healing = Field(default_factory=lambda: Healing())
    trade: Terms = Field(default_factory=lambda: Terms())
    after: Steps = ()
    leaving: Steps = ()
