"""Prose that people write: posts, scenes, notes and questions."""

from heartseeker.refusal import Refusal, require_short

MOST_POST_LENGTH = 4000
"""As much as one of Discord's forms holds."""


def tidy_words(typed: str, what: str, most: int = MOST_POST_LENGTH) -> str:
    words = typed.replace("\r\n", "\n").strip()
    if not words:
        raise Refusal(f"The {what} is empty. Type at least one word.")
    require_short(words, what, most)
    return words
