"""Lists and counts, as people type and read them."""

import re
from collections.abc import Iterable

LIST_SEPARATOR = re.compile(r"[,;&+\n]|\band\b", re.IGNORECASE)


def split_list(typed: str) -> list[str]:
    return [part.strip() for part in LIST_SEPARATOR.split(typed) if part.strip()]


def listed(words: Iterable[str], most: int = 20) -> str:
    every = list(words)
    more = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(every[:most]) + more


def counted(number: int, one: str, many: str = "") -> str:
    """`1 day`, `3 days`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
