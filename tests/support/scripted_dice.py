"""Dice that show the faces a test names."""

from collections import deque
from contextlib import contextmanager
from random import Random

from heartseeker.dice.rolling import Dice


class ScriptedDice(Dice):
    """Seeded dice, except inside `showing`, where every roll must be one of those listed."""

    def __init__(self, seed=0):
        super().__init__(Random(seed))
        self.script = None
        self.sides = []
        """The size of each die that the last script was read from."""
        self.thrown = []
        """The faces of each roll that a tabletop's rule has made since then."""

    def roll(self, sides):
        if self.script is None:
            return super().roll(sides)
        assert self.script, f"an unexpected d{sides} was rolled"
        face = self.script.popleft()
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        self.sides.append(sides)
        return face

    @contextmanager
    def showing(self, faces):
        self.script = None if faces is None else deque(faces)
        self.sides, self.thrown = [], []
        try:
            yield
            assert not self.script, f"never rolled: {list(self.script)}"
        finally:
            self.script = None
