"""The people of the world, as they are stored."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from heartseeker.rules.state.creatures import Portrait
from heartseeker.rules.state.limits import Count, Name, limited

MOST_IN_CAST = 300
MOST_DESCRIPTION_LENGTH = 1000

Detail = Literal["known", "secret", "portrait"]
_Description = Annotated[str, limited(max_length=MOST_DESCRIPTION_LENGTH)]


@dataclass(slots=True)
class Npc:
    id: Count
    name: Name
    known: _Description = ""
    """What those who have met them know."""
    secret: _Description = ""
    portrait: Portrait | None = None
    authors: dict[Detail, int] = field(default_factory=dict)
    """Who last set each detail, so that it goes when they are forgotten."""
    met_by_all: bool = False
    met_by: list[Count] = field(default_factory=list)
    """The characters who met them in a channel that not every player can read."""


Cast = Annotated[list[Npc], limited(max_length=MOST_IN_CAST)]
