"""The closed lists of words that content and state share, and the base of every content model."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from heartseeker.dice.notation import plain_dice
from heartseeker.names import fold, tidy_name
from heartseeker.refusal import Refusal

MOST_LEVELS = 100
MOST_NAME_LENGTH = 40
MOST_SECRET_LENGTH = 2000
COPPER_PER_GP = 100

Ability = Literal["Physical", "Mental", "Aura"]
Alignment = Literal["good", "neutral", "evil"]
Grade = Literal["basic", "exotic", "arcane", "treasure"]
Magic = Literal["spell", "prayer"]
WeaponKind = Literal["blunt", "piercing", "slashing"]
ArmourKind = Literal[
    "cloth", "leather", "studded leather", "chain", "banded mail", "plate", "shield"
]
Job = Literal["torchbearer", "porter", "man-at-arms"]
Rank = Literal["front", "back"]
Face = Literal["skull", "white shield", "black shield"]
Condition = Literal[
    "asleep",
    "paralysed",
    "petrified",
    "poisoned",
    "diseased",
    "drained",
    "charmed",
    "cursed",
    "captured",
    "at sea",
    "dead",
    "enlisted",
    "guild member",
    "royal favour",
]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)


def _plain_dice(text: str) -> str:
    try:
        count, sides, bonus = plain_dice(text)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    if not 1 <= count <= 100 or sides > 1000 or abs(bonus) > 1000:
        raise ValueError("expected 1 to 100 dice of at most 1,000 sides, and at most 1,000 added")
    return text


def _amount(text: str) -> str:
    if not text.isdecimal():
        return _plain_dice(text)
    if int(text) > 10_000:
        raise ValueError("expected at most 10,000")
    return str(int(text))


def _as_text(amount: object) -> object:
    return "0" if amount == "none" else str(amount) if isinstance(amount, int) else amount


def mean_of(amount: str) -> float:
    if amount.isdecimal():
        return int(amount)
    count, sides, bonus = plain_dice(amount)
    return count * (sides + 1) / 2 + bonus


def _name(text: str) -> str:
    try:
        return tidy_name(text, "name", MOST_NAME_LENGTH)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


DiceText = Annotated[str, Field(max_length=30), AfterValidator(_plain_dice)]
Amount = Annotated[str, Field(max_length=30), AfterValidator(_amount), BeforeValidator(_as_text)]
"""Plain dice, or a fixed number."""
Name = Annotated[str, AfterValidator(_name)]
Key = Annotated[str, AfterValidator(lambda name: fold(name))]
"""Another entry, written as its name."""
Prose = Annotated[str, Field(max_length=1000)]
Feet = Annotated[int, Field(ge=0, le=10_000)]
Bonus = Annotated[int, Field(ge=-100, le=100)]
Gold = Annotated[int, Field(ge=0, le=1_000_000)]
Count = Annotated[int, Field(ge=0, le=100)]


class Content(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, defer_build=True
    )


class Entry(Content):
    """Something that people look up by name."""

    name: Name
    text: Prose = ""

    @property
    def key(self) -> str:
        return fold(self.name)


class Hideable(Entry):
    """An entry that a module may keep from the players."""

    hidden: bool = False
    """Players cannot look it up until they have met it."""
    secret: Annotated[str, Field(max_length=MOST_SECRET_LENGTH)] = ""
    """Only referees ever read this."""
