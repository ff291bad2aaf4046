"""Prose that people write: posts, scenes, notes and questions."""

import re

from heartseeker.refusal import Refusal, require_short

MOST_POST_LENGTH = 4000
"""As much as one of Discord's forms holds."""
MOST_SCENE_LENGTH = 6000
"""As much as a command's option holds."""

# A proxy bot's tag, such as `b:`, may come first, and so may emphasis or small print.
_BEFORE_ASIDE = re.compile(r"(?:\w{1,20}: +)?(?:-# +)?[*_|\s]*")
_OUT_OF_CHARACTER = re.compile(r"//|[(\[]?ooc\s*[-–—:,)\]]", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\(\(.*?(?:\)\)|\Z)|[(\[]\s*ooc\b.*?(?:[)\]]|\Z)", re.I | re.DOTALL)


def is_aside(words: str) -> bool:
    """Whether all of it is out of character. A post that only ends in an aside is a post."""
    rest = _BEFORE_ASIDE.sub("", words, count=1)
    if _OUT_OF_CHARACTER.match(words) or _OUT_OF_CHARACTER.match(rest):
        return True
    outside, asides = _IN_BRACKETS.subn("", rest)
    return bool(asides) and not any(map(str.isalnum, outside))


def tidy_words(typed: str, what: str, most: int = MOST_POST_LENGTH) -> str:
    words = typed.replace("\r\n", "\n").strip()
    if not words:
        raise Refusal(f"The {what} is empty. Type at least one word.")
    require_short(words, what, most)
    return words
