"""Keeping people's text as text, and long text within Discord's limits."""

import re
from collections.abc import Iterable

from heartseeker_cogs.ui.markdown import split_markdown

PAGE_LENGTH = 3000
DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""These would reverse the text that follows them."""
_NOTIFICATION_LENGTH = 160

# A zero-width space breaks mentions and bare links, which a backslash does not stop everywhere.
_ESCAPES = str.maketrans(
    {
        **{mark: "\\" + mark for mark in "\\*_~`|>#[]<"},
        "@": "@\u200b",
        **dict.fromkeys(DIRECTION_MARKS),
    }
)
_MAY_NEED_ESCAPING = re.compile(f"[-/{re.escape(''.join(map(chr, _ESCAPES)))}]")


def plain(text: str) -> str:
    """Text that shows as it was typed: it never pings, links or formats."""
    if not _MAY_NEED_ESCAPING.search(text):
        return text
    escaped = text.translate(_ESCAPES).replace("://", ":\u200b//").replace("\n-", "\n\\-")
    return "\\" + escaped if escaped[:1] == "-" else escaped


def cut_short(text: str, most: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= most else line[:most].rsplit(" ", 1)[0] + "…"


def as_notification(text: str) -> str:
    """The first line that is not small print. A phone shows it unformatted, even its spoilers."""
    text = re.sub(r"(?:\\?\|){2}.+?(?:(?:\\?\|){2}|\Z)", "(spoiler)", text, flags=re.DOTALL)
    lines = (line for line in text.splitlines() if line.strip() and not line.startswith("-#"))
    line = re.sub(r"<@[!&]?\d+>", "Somebody", next(lines, ""))
    line = re.sub(r"(\\.)|[*_~`]|^[#> ]+", r"\1", line)
    return cut_short(line, _NOTIFICATION_LENGTH).replace("://", ":\u200b//")


def when(moment: float) -> str:
    """A time that each reader sees in their own zone."""
    return f"<t:{int(moment)}:f> (<t:{int(moment)}:R>)"


def in_pages(lines: Iterable[str], length: int = PAGE_LENGTH) -> list[str]:
    """Lines gathered into pages. One too long for a page runs on to the next."""
    lines = list(lines)
    if len(whole := "\n".join(lines)) < length:
        return [whole.lstrip("\n")]
    pages = [""]
    for line in lines:
        if pages[-1] and len(pages[-1]) + len(line) >= length:
            pages.append("")
        if len(line) > length:
            *full, line = split_markdown(line, length)
            pages[-1:] = [*full, ""]
        pages[-1] += f"\n{line}" if pages[-1] else line
    return pages
