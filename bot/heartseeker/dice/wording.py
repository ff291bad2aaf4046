"""Odds in plain words, for the terminal and for those who cannot see a chart."""

from fractions import Fraction

from heartseeker.dice.odds import Odds

_LARGEST_PLAIN_FRACTION = 10_000


def percent(chance: Fraction | float) -> str:
    """Never rounds the possible to 0%, or the uncertain to 100%."""
    if 0 < chance < 0.0001:
        return "under 0.01%"
    if 0.9999 < chance < 1:
        return "over 99.99%"
    return f"{_trimmed(100 * chance, 2)}%"


def heading(odds: Odds) -> str:
    times = f", each of {odds.repeats} rolls" if odds.repeats > 1 else ""
    return f"{odds.text}{times}{f' ({odds.label})' if odds.label else ''}"


def in_words(odds: Odds) -> list[str]:
    lines = []
    if (chance := odds.chance) is not None:
        lines.append(f"Chance of success: {percent(chance)}{_as_fraction(chance, odds)}.")
    lines.append(f"{_range(odds)} The average is {_trimmed(odds.mean, 4)}.")
    if odds.at_least:
        low, high = odds.usual
        lines.append(
            f"The median is {odds.median:,}, and at least 9 rolls in 10 make {low:,} to {high:,}."
        )
    if odds.at_least and chance is None:
        lines += [f"{total:,} or more: {percent(share)}" for total, share in odds.at_least]
    lines += [
        f"The tail of {pool} is cut after {depth} explosions of a die. "
        "Fewer than one roll in a billion goes further."
        for pool, depth in odds.cuts
    ]
    return lines


def _range(odds: Odds) -> str:
    if odds.lowest is None:
        top = "or largest" if odds.highest is None else f"one, and the largest is {odds.highest:,}"
        return f"Totals have no smallest {top}."
    if odds.highest is None:
        return f"Totals run from {odds.lowest:,} up, with no largest."
    return f"Totals run from {odds.lowest:,} to {odds.highest:,}."


def _as_fraction(chance: Fraction, odds: Odds) -> str:
    if odds.cuts or not 1 < chance.denominator <= _LARGEST_PLAIN_FRACTION:
        return ""
    return f", or {chance.numerator:,} in {chance.denominator:,}"


def _trimmed(number: Fraction | float, places: int) -> str:
    return f"{float(number):z,.{places}f}".rstrip("0").rstrip(".")
