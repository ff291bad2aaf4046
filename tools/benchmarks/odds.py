"""Exact odds of plain sums, in milliseconds.

Ours runs from the typed text to every figure and bar. icepool only builds the distribution and
takes its mean. Each sum is worked out once, with nothing cached.
"""

import time

import icepool

from heartseeker.dice.odds import odds

SUMS = [(20, 6), (50, 6), (100, 6), (30, 12), (20, 20), (50, 20), (100, 20), (20, 100), (100, 100)]
TARGET_FOR_100D100 = 100


def timed(work):
    began = time.process_time()
    answer = work()
    return answer, (time.process_time() - began) * 1000


def compare(dice, sides):
    our_mean, ours = timed(lambda: odds(f"{dice}d{sides}")[0].mean)
    their_mean, theirs = timed(lambda: (dice @ icepool.d(sides)).mean())
    assert our_mean == their_mean
    print(f"{dice}d{sides}: {ours:.2f} ms, and icepool {theirs:.0f} ms")
    return ours, theirs


def figures() -> list[tuple[str, float, float]]:
    ours, theirs = zip(*(compare(*each) for each in SUMS), strict=True)
    return [("odds", sum(ours), sum(theirs)), ("odds_100d100_ms", ours[-1], TARGET_FOR_100D100)]
