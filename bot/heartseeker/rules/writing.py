"""Prose that people write: posts, scenes, notes and questions."""

from heartseeker.refusal import Refusal

MOST_POST_LENGTH = 4000
"""As much as one of Discord's forms holds."""


def tidy_words(typed: str, what: str, most: int = MOST_POST_LENGTH) -> str:
    words = typed.replace("\r\n", "\n").strip()
    if not words:
        raise Refusal(f"The {what} is empty. Type at least one word.")
    if len(words) > most:
        raise Refusal(f"The {what} has {len(words):,} characters, and the limit is {most:,}.")
    return words


def require_short(typed: str, what: str, most: int) -> None:
    if len(typed) > most:
        raise Refusal(f"That {what} is too long; the limit is {most:,} characters.")
