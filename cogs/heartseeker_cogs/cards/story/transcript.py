"""The story as plain text, to be read away from Discord."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import groupby

from heartseeker.rules.events import adventures, asking, deeds, visits
from heartseeker.rules.events.base import Event, Trait
from heartseeker.rules.events.posts import Note, Said
from heartseeker.rules.state.events import Entry, Viewer
from heartseeker_cogs.ui.phrases import story

# A spoiler keeps its bars, which are all the warning that plain text can give.
_MENTION = r"<(?P<mention>[@#]-?\d+)>|<t:(?P<time>-?\d+)(?::[a-zA-Z])?>|<a?(?P<emoji>:\w+:)\d+>"
_IN_PROSE = re.compile(_MENTION)
_IN_PHRASES = re.compile(
    rf"\\(?P<escaped>.)| \(<t:-?\d+:R>\)|{_MENTION}|^(?:-#|#+|>) |[*`\u200b]|~~", re.MULTILINE
)
_Prose = (
    Said
    | Note
    | asking.SceneSet
    | deeds.Attempted
    | adventures.PlanProposed
    | adventures.RoomEntered
)
_Leaving = visits.VisitEnded | visits.VisitEndedInDefeat | visits.VisitEmptied
_ROAD = "On the road"


class Transcriber:
    """Only the bot's own headings and names start at the margin, so no post can pass for them.

    `names` gives the words for a mention such as `@123` or `#456`.
    """

    def __init__(self, viewer: Viewer, names: Mapping[str, str]) -> None:
        self._viewer, self._names = viewer, names
        self._places: dict[int, str] = {}
        """By channel, where its story stands."""
        self._heading = self._dateline = ""
        self._is_after_rules = False

    def text_of(self, entries: Iterable[Entry]) -> str:
        return "".join(passage for entry in entries for passage in self._passages(entry))

    def _passages(self, entry: Entry) -> Iterator[str]:
        told = filter(_is_story, self._viewer.sees(entry.events))
        for stands_alone, events in groupby(told, _stands_alone):
            for run in ([each] for each in events) if stands_alone else [list(events)]:
                if place := _place_reached(run[0]):
                    self._places[entry.channel] = place
                if isinstance(run[0], _Prose):
                    yield from self._headings(entry)
                    yield self._prose(run[0])
                elif lines := story(run, self._viewer):
                    yield from self._headings(entry)
                    yield self._rules(lines)
                if isinstance(run[0], _Leaving):
                    self._places[entry.channel] = _ROAD

    def _headings(self, entry: Entry) -> Iterator[str]:
        told = datetime.fromtimestamp(entry.at, UTC)
        channel = self._names.get(f"#{entry.channel}", "a lost channel")
        dateline = f"{told:%A} {told.day} {told:%B %Y}, in {channel}"
        if (place := self._places.get(entry.channel, self._heading)) != self._heading:
            self._heading, self._is_after_rules = place, False
            yield f"\n\n== {' '.join(place.split())} ==\n"
        if dateline != self._dateline:
            self._dateline, self._is_after_rules = dateline, False
            yield f"\n({dateline})\n"

    def _prose(self, post: _Prose) -> str:
        self._is_after_rules = False
        if isinstance(post, adventures.RoomEntered):
            voice, words = "", post.text
        elif isinstance(post, asking.SceneSet):
            voice, words = "", post.words
        else:
            voice, words = "Note" if isinstance(post, Note) else post.who.name, post.words
        words += "\n(with a picture)" * getattr(post, "has_picture", False)
        text = "\n    ".join(_IN_PROSE.sub(self._in_words, words).splitlines())
        return f"\n{(voice and f'{voice}: ') or '    '}{text}\n" if text else ""

    def _rules(self, lines: list[str]) -> str:
        gap, self._is_after_rules = "" if self._is_after_rules else "\n", True
        text = _IN_PHRASES.sub(self._in_words, "\n".join(lines))
        return gap + "".join(
            f"| {line}\n" for line in text.splitlines() if line.strip() not in ("", self._heading)
        )

    def _in_words(self, markup: re.Match[str]) -> str:
        if mention := markup["mention"]:
            return self._names.get(mention, "somebody" if mention[0] == "@" else "a channel")
        if markup["time"]:
            try:
                return f"{datetime.fromtimestamp(int(markup['time']), UTC):%Y-%m-%d %H:%M}"
            except (ValueError, OverflowError, OSError):
                return "a far-off day"
        return markup["emoji"] or markup.groupdict().get("escaped") or ""


def _is_story(event: Event) -> bool:
    """A vote's result is told, and says enough."""
    return not (event.has(Trait.NOT_IN_TRANSCRIPT) or isinstance(event, asking.Voted))


def _stands_alone(event: Event) -> bool:
    return isinstance(event, _Prose | _Leaving) or bool(_place_reached(event))


def _place_reached(event: Event) -> str:
    match event:
        case asking.SceneSet():
            return event.place
        case visits.SettlementReached():
            return event.name or event.settlement
        case visits.SettlementNamed():
            return event.name
        case adventures.AdventureBegan():
            return event.adventure
        case adventures.RoomEntered() | adventures.WentBack() if event.number:
            return f"{event.room} (room {event.number})"
        case adventures.CameOutside():
            return "Outside"
        case adventures.AdventureOver():
            return f"Back from {event.adventure}"
    return ""
