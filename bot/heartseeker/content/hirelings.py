"""The jobs for which somebody can be hired."""

from functools import cache

from heartseeker.content.catalogue import read_data
from heartseeker.content.words import COPPER_PER_GP, Content, Count, Gold, Job, Key, Name, Prose

LONE_HEROS_HIRELINGS = 2
"""The unpaid men-at-arms who join a character who sets out alone."""


class JobTerms(Content):
    text: Prose
    monster: Key
    """The kind of creature whose numbers they have."""
    gp: Gold
    carries: Count
    fights: bool = False
    gives_light: bool = False

    @property
    def wage(self) -> int:
        return self.gp * COPPER_PER_GP


class ForHire(Content):
    names: tuple[Name, ...]
    jobs: dict[Job, JobTerms]


@cache
def for_hire() -> ForHire:
    return ForHire.model_validate(read_data("hirelings"))


def terms_of(job: Job) -> JobTerms:
    return for_hire().jobs[job]
