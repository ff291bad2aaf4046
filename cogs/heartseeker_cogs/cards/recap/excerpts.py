"""One event as a short line, and the link to its message."""

import re

from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.values import MessageLink
from heartseeker.rules.state.events import Entry
from heartseeker_cogs.ui.phrases import sentence

_EXCERPT = 160
_SMALL_PRINT = re.compile(r"^-# .*", re.MULTILINE)
_HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
_LEAD = re.compile(r"^[↳>] ", re.MULTILINE)


def excerpt(event: Event, most: int = _EXCERPT) -> str:
    """On one line, without its small print, and with each of its texts cut short."""
    said = sentence(event, most)
    said = _HEADING.sub(r"**\1.**", _SMALL_PRINT.sub("", said))
    return " ".join(_LEAD.sub("", said).split())


def run_on(sentences: list[str]) -> str:
    """One that ends in a name or a title gets a full stop, if another follows it."""
    *rest, last = [each for each in sentences if each] or [""]
    return " ".join([*(each + "." * each[-1].isalnum() for each in rest), last])


def is_worth_telling(event: Event) -> bool:
    return not event.has(Trait.NOT_IN_RECAP) and sentence(event, 1).lstrip()[:2] not in ("", "-#")


def link_to(server: int, entry: Entry) -> str:
    if not entry.message:
        return ""
    return f" [Open]({MessageLink(server, entry.channel, entry.message)})"
