"""How characters' dice have fallen, against what fair dice give."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.rolls.rollers import with_rollers
from heartseeker.rules.state.creatures import Character

FEWEST_TO_JUDGE = 10


@dataclass(slots=True)
class Luck:
    name: str
    dice: int = 0
    lead: float = 0
    """The sum of each die's distance from its mean, in standard deviations, the lucky way."""
    d20s: Counter[int] = field(default_factory=Counter)

    @property
    def percentile(self) -> float | None:
        """The share of fair runs of as many dice that are less lucky, by the normal curve."""
        if self.dice < FEWEST_TO_JUDGE:
            return None
        return NormalDist().cdf(self.lead / sqrt(self.dice))


def luck_of(heroes: Iterable[Character], events: Iterable[Event]) -> list[Luck]:
    """Those who have rolled, the busiest first. Dice that were dropped count too."""
    by_id = {hero.id: Luck(hero.name) for hero in heroes}
    for roller, event in with_rollers(events):
        if (luck := by_id.get(roller)) is None:
            continue
        way = -1 if event.has(Trait.LOW_IS_LUCKY) else 1
        for roll in event.all_rolls:
            if roll.sides > 1:
                above = sum(roll.faces) - len(roll.faces) * (roll.sides + 1) / 2
                luck.lead += way * above / sqrt((roll.sides**2 - 1) / 12)
                luck.dice += len(roll.faces)
            if roll.sides == 20:
                luck.d20s.update(roll.faces)
    return sorted((luck for luck in by_id.values() if luck.dice), key=lambda luck: -luck.dice)
