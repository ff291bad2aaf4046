"""Rolls a second, from text to a total and its working, against the d20 package."""

import random
import time
from contextlib import suppress

import d20

from heartseeker.dice.notation import parse
from heartseeker.dice.rolling import Dice, roll
from heartseeker.refusal import Refusal

USUAL = ["d20", "1d20+5", "2d6+3", "4d6kh3", "2d20kl1+2", "3d6*10", "8d6", "(1d8+2)*2+1d4"]
"""Both read these alike."""
PAST_A_LIMIT = [
    "1+" * 3000 + "1",
    "10001d6",
    "+".join(["101d6"] * 82 + ["2000d6"]),
    "d1000001",
    "(" * 21 + "1" + ")" * 21,
    "51#d20",
    ";".join(["d6"] * 166),
    "9" * 490 + "d6",
]


def figures():
    shared = Dice(random._inst)  # the generator that d20 uses
    live = Dice(random.SystemRandom())
    repeated = _race(shared, lambda _: USUAL * 100)
    unseen = _race(shared, _unseen)
    both = [2 / (1 / a + 1 / b) for a, b in zip(repeated, unseen, strict=True)]
    return [
        ("dice", *both),
        ("dice_repeated", *repeated),
        ("dice_unseen", *unseen),
        ("dice_live", *_race(live, lambda _: USUAL * 100)),
        ("dice_refusal_ms", max(map(_milliseconds_to_refuse, PAST_A_LIMIT)), 1),
    ]


def _unseen(turn):
    first = turn * 1000
    return [f"{USUAL[n % len(USUAL)]}+{n}" for n in range(first, first + 400)]


def _race(dice, texts_for):
    """The two take turns on the same texts, and each one's best turn counts."""
    rollers = [lambda text: roll(text, dice)[0].reading, lambda text: str(d20.roll(text))]
    best = [0, 0]
    for turn in range(15):
        texts = texts_for(turn)
        for place, roller in enumerate(rollers):
            began = time.process_time()
            for text in texts:
                roller(text)
            best[place] = max(best[place], len(texts) / (time.process_time() - began))
    return best


def _milliseconds_to_refuse(text):
    times = []
    for _ in range(9):
        began = time.perf_counter()
        with suppress(Refusal):
            parse(text)
            raise AssertionError(f"{text} was accepted")
        times.append(time.perf_counter() - began)
    return sorted(times)[4] * 1000
