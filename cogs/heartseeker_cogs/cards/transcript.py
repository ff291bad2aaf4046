"""The story as plain text, to be read away from Discord."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from heartseeker.rules.events.asking import SceneSet
from heartseeker.rules.events.base import Trait
from heartseeker.rules.posts.rewording import post_among
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.text import plain

# What people wrote is escaped, so whatever markup is not escaped is the phrase book's own.
_MARKUP = re.compile(
    r"\\(?P<escaped>.)|<(?P<mention>[@#]-?\d+)>|<t:(?P<time>-?\d+):f>"
    r"| \(<t:-?\d+:R>\)|^-# |[*`\u200b]|\|\||~~",
    re.MULTILINE,
)
_TIME_WIDTH = len("12:00  ")


class Transcriber:
    """`names` gives the words for a mention such as `@123` or `#456`."""

    def __init__(self, viewer: Viewer, names: Mapping[str, str]) -> None:
        self._viewer, self._names = viewer, names
        self._heading = ""

    def text_of(self, entries: Iterable[Entry]) -> str:
        return "".join(map(self._passage, entries))

    def _passage(self, entry: Entry) -> str:
        events = self._viewer.sees(e for e in entry.events if not e.has(Trait.NOT_IN_TRANSCRIPT))
        post = post_among(events)
        lines = story((event for event in events if event is not post), self._viewer)
        if isinstance(post, SceneSet):
            lines[:0] = map(plain, filter(None, [post.place, post.words]))
        elif post:
            lines.insert(0, plain(f"{post.who.name}: {post.words}"))
        if not lines:
            return ""
        told = datetime.fromtimestamp(entry.at, UTC)
        place = self._names.get(f"#{entry.channel}", "a lost channel")
        heading, shown = f"{told:%A} {told.day} {told:%B %Y}, in {place}", ""
        if heading != self._heading:
            self._heading, shown = heading, f"\n== {heading} ==\n\n"
        # Every further line is indented, so that no post can pass for another entry.
        text = _MARKUP.sub(self._in_words, "\n".join(lines))
        return f"{shown}{told:%H:%M}  " + f"\n{' ' * _TIME_WIDTH}".join(text.splitlines()) + "\n\n"

    def _in_words(self, markup: re.Match[str]) -> str:
        if mention := markup["mention"]:
            return self._names.get(mention, "somebody" if mention[0] == "@" else "a channel")
        if markup["time"]:
            try:
                return f"{datetime.fromtimestamp(int(markup['time']), UTC):%Y-%m-%d %H:%M}"
            except (ValueError, OverflowError, OSError):
                return "a far-off day"
        return markup["escaped"] or ""
