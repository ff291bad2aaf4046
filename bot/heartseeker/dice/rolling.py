"""Rolls what `notation` has read, and shows the working."""

from random import Random
from typing import NamedTuple

from heartseeker.dice.expression import (
    ARITHMETIC,
    COMPARISONS,
    Brackets,
    Expression,
    Named,
    Operation,
    Pool,
)
from heartseeker.dice.notation import parse

FACES_SHOWN = 40

Thrown = list[tuple[int, list[int]]]


class Dice:
    """The only source of chance. Tests pass in one whose faces are scripted."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(self, sides: int) -> int:
        # 53 random bits against at most a million sides: no face is favoured by 1 part in 10^9.
        return int(self._random() * sides) + 1

    def several(self, count: int, sides: int) -> list[int]:
        roll = self.roll
        return [roll(sides) for _ in range(count)]


class Result(NamedTuple):
    reading: str
    total: int
    success: bool | None
    label: str
    thrown: Thrown
    """The sides and first faces of each pool, before keeping or exploding."""


def roll(typed: str, dice: Dice) -> list[Result]:
    results = []
    for expression, comparison, against, repeats, label in parse(typed):
        for _ in range(repeats):
            thrown: Thrown = []
            total, working = _work_out(expression, dice, thrown)
            reading = f"{working} = {total}"
            success = None
            if comparison:
                target, target_working = _work_out(against, dice, thrown)
                success = COMPARISONS[comparison](total, target)
                verdict = "success" if success else "failure"
                reading = f"{reading} {comparison} {target_working}: {verdict}"
            results.append(Result(reading, total, success, label, thrown))
    return results


def _work_out(node: Expression, dice: Dice, thrown: Thrown) -> tuple[int, str]:
    if isinstance(node, Pool):
        return _throw(node, dice, thrown)
    if isinstance(node, int):
        return node, str(node)
    if isinstance(node, Operation):
        return _calculate(node, dice, thrown)
    total, working = _work_out(node.inner, dice, thrown)
    if isinstance(node, Named):
        return total, f"{working} {node.name}"
    return (total, f"({working})") if isinstance(node, Brackets) else (-total, f"-{working}")


def _calculate(node: Expression, dice: Dice, thrown: Thrown) -> tuple[int, str]:
    """A loop, since a sum may have hundreds of terms, and recursing that deep is slow."""
    operations = []
    while isinstance(node, Operation):
        operations.append(node)
        node = node.left
    total, working = _work_out(node, dice, thrown)
    for _, symbol, right in reversed(operations):
        value, shown = _work_out(right, dice, thrown)
        total = ARITHMETIC[symbol](total, value)
        working += f" {symbol} {shown}"
    return total, working


def _throw(pool: Pool, dice: Dice, thrown: Thrown) -> tuple[int, str]:
    text, count, sides, keep, highest, explodes = pool
    if count == keep == 1 and not explodes:  # most are, and a lone die needs no adding or listing
        face = dice.roll(sides)
        thrown.append((sides, [face]))
        return face, f"{text} ({face})"
    faces = dice.several(count, sides)
    thrown.append((sides, faces))
    if explodes:
        faces = [_explode(face, sides, dice) for face in faces]
    if keep == count:
        return sum(faces), f"{text} ({list_faces(faces)})"
    ranked = sorted(faces, reverse=highest)
    kept = ranked[:keep]
    return sum(kept), f"{text} ({list_faces(kept)}; dropped {list_faces(ranked[keep:])})"


def _explode(face: int, sides: int, dice: Dice) -> int:
    total = face
    while face == sides:
        face = dice.roll(sides)
        total += face
    return total


def list_faces(faces: list[int]) -> str:
    if len(faces) > FACES_SHOWN:
        return f"{list_faces(faces[:FACES_SHOWN])} and {len(faces) - FACES_SHOWN:,} more"
    return str(faces)[1:-1] or "none"
