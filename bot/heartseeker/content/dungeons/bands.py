"""Chooses groups of monsters that are as dangerous as a fight should be."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log
from random import Random
from typing import NamedTuple

from heartseeker.content.catalogue import Catalogue
from heartseeker.content.dungeons.difficulty import Party, danger
from heartseeker.content.dungeons.tables import Dwellers
from heartseeker.content.entries import MonsterKind
from heartseeker.content.stat_lines.groups import read_groups

_COUNTS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_PLURALS = (
    ("man$", "men"),
    ("(?<=[ln])f$", "ves"),
    ("(?<=[^aeiou])y$", "ies"),
    ("(?<=kin)$", ""),
    ("(?<=ul)us$", "i"),
    ("(s|x|ch|sh)$", r"\1es"),
    ("$", "s"),
)
_NEAR_ENOUGH = log(1.6)
_TOO_FAR = log(2.2)


class Candidate(NamedTuple):
    """A kind of monster, and what a line of monsters calls it."""

    kind: MonsterKind
    line: str


class Band(NamedTuple):
    candidate: Candidate
    number: int

    @property
    def monsters(self) -> list[MonsterKind]:
        return [self.candidate.kind] * self.number

    @property
    def line(self) -> str:
        return f"{self.number} {self.candidate.line}" if self.number > 1 else self.candidate.line

    @property
    def in_words(self) -> str:
        name = self.candidate.kind.name.lower()
        if self.number == 1:
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
        ending, plural = next(rule for rule in _PLURALS if re.search(rule[0], name))
        return f"{_COUNTS[self.number - 2]} {re.sub(ending, plural, name, count=1)}"


def known(keys: Sequence[str], catalogue: Catalogue) -> list[Candidate]:
    return [Candidate(kind, kind.name) for kind in (catalogue.monsters[key] for key in keys)]


def invented(name: str, catalogue: Catalogue, *, overgrown: bool = False) -> list[Candidate]:
    """A creature that a story names, in every strength. An `overgrown` one's name shows it."""
    sizes = [(1, "d4"), (1, "d6"), (2, "d6"), (3, "d8"), (4, "d8"), (5, "d10"), (6, "2d6")]
    sizes += [(hit_dice, "2d8") for hit_dice in (7, 8, 10, 12)]
    lines = []
    for hd, damage in sizes:
        size = "" if hd < 2 or not overgrown else "Giant " if hd < 5 else "Monstrous "
        lines.append(f"{size}{name} HD {hd}, AC {12 + hd // 3}, damage {damage}")
    return [Candidate(read_groups(line, catalogue.monsters)[0].kind, line) for line in lines]


class BandChooser:
    def __init__(self, party: Party, chance: Random) -> None:
        self.party, self.chance = party, chance
        self._times_used: Counter[str] = Counter()

    def fitting(self, candidates: Sequence[Candidate], wanted: float) -> list[Band]:
        """The best number of each kind, for those kinds that can make a fair fight."""
        best = (self._best_number(candidate, wanted) for candidate in candidates)
        return [band for band in best if self._miss(band.monsters, wanted) <= _NEAR_ENOUGH]

    def band(self, candidates: Sequence[Candidate], wanted: float) -> Band:
        """It gives up a little fairness for a kind that has not been met, but only a little."""

        def badness(band: Band) -> float:
            miss = self._miss(band.monsters, wanted)
            staleness = _NEAR_ENOUGH * self._times_used[band.candidate.kind.name]
            is_far_out = miss > _TOO_FAR
            return miss + (100 if is_far_out else staleness + self.chance.random() * _NEAR_ENOUGH)

        band = min((self._best_number(candidate, wanted) for candidate in candidates), key=badness)
        self._times_used[band.candidate.kind.name] += 1
        return band

    def single(self, candidates: Sequence[Candidate], wanted: float) -> Candidate:
        return min(candidates, key=lambda each: self._miss([each.kind], wanted))

    def leader_and_guards(
        self, leaders: Sequence[Candidate], guards: Sequence[Candidate], wanted: float
    ) -> list[Band]:
        """The strongest leader that the party can face, with guards to make up the rest."""
        ranked = sorted(leaders, key=lambda each: danger([each.kind], self.party))
        faceable = [each for each in ranked if danger([each.kind], self.party) <= wanted * 1.1]
        leader = Band((faceable or ranked[:1])[-1], 1)
        lesser = [each for each in guards if each.kind.hd <= leader.candidate.kind.hd]
        options = [[leader]] + [
            [leader, Band(guard, number)]
            for guard in lesser
            if guard.kind.name != leader.candidate.kind.name
            for number in range(1, self._most_in_a_band(4) + 1)
        ]
        return min(options, key=lambda bands: self._miss(monsters_of(bands), wanted))

    def _best_number(self, candidate: Candidate, wanted: float) -> Band:
        most = self._most_in_a_band(self.party.fighters + 1)
        bands = (Band(candidate, number) for number in range(1, most + 1))
        return min(bands, key=lambda band: self._miss(band.monsters, wanted))

    def _most_in_a_band(self, usually: int) -> int:
        """A large party outgrows the strongest dwellers, so it meets more of them."""
        return min(len(_COUNTS) + 1, usually + 2 * max(self.party.size - 4, 0))

    def _miss(self, monsters: list[MonsterKind], wanted: float) -> float:
        """Too hard counts for more than too easy."""
        ratio = danger(monsters, self.party) / wanted
        return inf if ratio == inf else max(log(ratio) * 1.5, -log(ratio))


def monsters_of(bands: Sequence[Band]) -> list[MonsterKind]:
    return [kind for band in bands for kind in band.monsters]


@dataclass
class Inhabitants:
    """The dwellers, and the kinds of monster that play them."""

    dwellers: Dwellers
    folk: list[Candidate]
    beasts: list[Candidate]
    leaders: list[Candidate]

    @classmethod
    def of(cls, dwellers: Dwellers, catalogue: Catalogue) -> "Inhabitants":
        rosters = (dwellers.folk, dwellers.beasts, dwellers.leaders)
        return cls(dwellers, *(known(keys, catalogue) for keys in rosters))
