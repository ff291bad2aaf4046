"""What every part of a stat line shares: its spelling, its brackets and its dice."""

import re
from typing import NamedTuple

from heartseeker.refusal import Refusal

DICE = r"\d{0,4}d\d{1,4}"
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑", "-"),
        **dict.fromkeys("’‘′´", "'"),
        **dict.fromkeys("”“″", '"'),
        **dict.fromkeys("\u200b\ufeff\u00ad☐□❏", ""),
        "½": "1/2",
        "¼": "1/4",
        "⅛": "1/8",
        "⁄": "/",
        "∗": "*",
        "Ø": "0",
    }
)


class Retyping(NamedTuple):
    """One reading of an unclear list, and the change to its text that would say so."""

    label: str
    pattern: str
    replacement: str

    def applied_to(self, typed: str) -> str:
        lines = "\n".join(map(plain, typed.splitlines()))
        return re.sub(self.pattern, self.replacement, lines, flags=re.IGNORECASE)


class Unclear(Refusal):
    """A line with two readings. The message says how to type each."""

    def __init__(self, question: str, advice: str, *readings: Retyping) -> None:
        super().__init__(f"{question} {advice}")
        self.question, self.readings = question, readings


def plain(typed: str) -> str:
    spelt = re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), typed.translate(_PLAIN))
    return " ".join(spelt.split())


def trimmed(text: str) -> str:
    return text.strip(" ,;.:|")


def outside_brackets(text: str) -> str:
    """The text at its full length, with whatever is inside brackets blanked out."""
    depth, letters = 0, []
    for letter in text:
        depth = max(0, depth - (letter in ")]"))
        letters.append("_" if depth else letter)
        depth += letter in "(["
    return "".join(letters)


def split(text: str, separator: str) -> list[tuple[str, str]]:
    """The parts between the separators that are outside brackets, each after its separator."""
    parts, start, before = [], 0, ""
    for found in re.finditer(separator, outside_brackets(text), re.IGNORECASE):
        parts.append((before, text[start : found.start()]))
        start, before = found.end(), found[0]
    return [*parts, (before, text[start:])]


def dice_for_range(low: int, high: int) -> str:
    """Older books print 2-8 for 2d4, and 2-7 for d6+1."""
    if low >= high:
        return str(low)
    spread = high - low
    for count in (low, 1, 2, 3):
        if count and spread % count == 0 and spread // count + 1 in (2, 3, 4, 6, 8, 10, 12, 20):
            bonus = f"{low - count:+}" if low != count else ""
            return f"{count}d{spread // count + 1}{bonus}"
    return f"1d{spread + 1}{low - 1:+}".removesuffix("+0")
