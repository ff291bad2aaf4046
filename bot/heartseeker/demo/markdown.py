"""Discord's markdown as HTML.

It is not CommonMark: blank lines are kept, emphasis runs over them, and `__` underlines.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache

from humanize import naturaldelta
from markupsafe import Markup, escape

_ADDRESS = r"https?://[^\s<>]*[^\s<>.,:;\"')\]]"
_CHARACTER = r"(?:\\[\s\S]|[^\\])"
# Where two rules match at one place, the first wins. Each names the part that it shows.
_RULES = {
    "escaped": r"\\(?P<escaped>[^0-9A-Za-z\s])",
    "pre": r"```(?:[\w+-]+\n)?\n*(?P<pre>[\s\S]+?)\n*```\n?",
    "code": r"(?P<ticks>``?)(?P<code>[\s\S]*?[^`])(?P=ticks)(?!`)",
    "quote": r"(?P<quote>^ *>>> [\s\S]*|(?:^ *> .*\n?)+)",
    "heading": r"^ *(?P<level>#{1,3}) +(?P<heading>\S.*)\n*",
    "small": r"^-# +(?P<small>\S.*)\n?",
    "item": r"^(?P<indent> *)(?P<bullet>[-*]|\d{1,9}\.) +(?P<item>\S.*)\n?",
    "masked": rf"\[(?P<masked>(?:\\.|[^\[\]\\])+)]\(<?(?P<target>{_ADDRESS})>?\)",
    "link": rf"(?P<bracket><)?(?P<link>{_ADDRESS})(?(bracket)>)",
    "mention": r"<(?P<sign>[@#])[!&]?(?P<mention>\d{1,20})>",
    "command": r"<(?P<command>/[\w -]+):\d+>",
    "time": r"<t:(?P<time>\d{1,11})(?::(?P<style>[tTdDfFR]))?>",
    "emoji": r"<a?(?P<emoji>:\w+:)\d+>",
    "strong": rf"\*\*(?P<strong>{_CHARACTER}+?)\*\*(?!\*)",
    "u": rf"__(?P<u>{_CHARACTER}+?)__(?!_)",
    "em": r"\*(?=\S)(?P<em>(?:\*\*|\\[\s\S]|[^*\\])+?)(?<!\s)\*(?!\*)",
    "i": r"\b_(?P<i>(?:__|\\[\s\S]|[^_\\])+?)_\b",
    "s": r"~~(?P<s>[\s\S]+?)~~",
    "spoiler": r"\|\|(?P<spoiler>[\s\S]+?)\|\|",
}
_LEFT_AS_TYPED = {
    "body": frozenset[str](),
    "field": frozenset({"heading"}),
    "title": frozenset({"quote", "heading", "small", "item", "masked", "mention", "command"}),
}
_DATE, _TIME = "{0.day} {0:%B %Y}", "{0:%H:%M}"
_TIME_STYLES = {
    "t": _TIME,
    "T": "{0:%H:%M:%S}",
    "d": "{0:%d/%m/%Y}",
    "D": _DATE,
    "f": f"{_DATE} {_TIME}",
    "F": f"{{0:%A}}, {_DATE} {_TIME}",
}
_MESSAGE_LINK = re.compile(r"https://discord\.com/channels/\d+/(\d{1,20})/\d+")
_MENTION = Markup('<span class="mention">{}</span>')
_LINK = Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>')


@cache
def _pattern(without: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join(_RULES[rule] for rule in _RULES if rule not in without), re.M)


@dataclass(frozen=True)
class Markdown:
    names: Mapping[int, str]
    """Of people, roles and channels, by id."""
    now: datetime

    def __call__(self, text: str, place: str = "body") -> Markup:
        text = text.strip()
        return self._between(text, 0, len(text), _LEFT_AS_TYPED[place])

    def _between(self, text: str, start: int, end: int, without: frozenset[str]) -> Markup:
        """Takes positions and not a slice, so that `^` still means the start of a line."""
        parts: list[str] = []
        for found in _pattern(without).finditer(text, start, end):
            parts += [text[start : found.start()], self._draw(found, without)]
            start = found.end()
        return Markup().join([*parts, text[start:end]])

    def _draw(self, found: re.Match[str], without: frozenset[str]) -> Markup:
        rule = next(rule for rule in _RULES if rule not in without and found[rule] is not None)
        text = found[rule]

        def inside() -> Markup:
            return self._between(found.string, *found.span(rule), without | {rule})

        match rule:
            case "escaped" | "emoji":
                return escape(text)
            case "pre" | "code":
                return Markup("<{0}>{1}</{0}>").format(rule, text)
            case "quote":
                whole = text.lstrip().startswith(">>>")
                text = re.sub(r"\A *>>> " if whole else r"(?m)^ *> ", "", text)
                quoted = self._between(text, 0, len(text), without | {rule})
                return Markup("<blockquote>{}</blockquote>").format(quoted)
            case "heading":
                return Markup("<h{0}>{1}</h{0}>").format(len(found["level"]), inside())
            case "item":
                bullet = found["bullet"] if found["bullet"].endswith(".") else "•"
                kind = "item nested" if found["indent"] else "item"
                item = Markup('<div class="{}" data-bullet="{}">{}</div>')
                return item.format(kind, bullet, inside())
            case "masked":
                return _LINK.format(found["target"], inside())
            case "link":
                if linked := _MESSAGE_LINK.fullmatch(text):
                    channel = self.names.get(int(linked[1]), "unknown")
                    return _LINK.format(text, _MENTION.format(f"#{channel} › 💬"))
                return _LINK.format(text, text)
            case "mention":
                return _MENTION.format(found["sign"] + self.names.get(int(text), "unknown"))
            case "command":
                return Markup('<button class="mention" data-line="{0} ">{0}</button>').format(text)
            case "time":
                return Markup("<time>{}</time>").format(self._time(int(text), found["style"]))
            case "spoiler":
                return Markup('<span class="spoiler"><span>{}</span></span>').format(inside())
            case _:
                return Markup("<{0}>{1}</{0}>").format(rule, inside())

    def _time(self, seconds: int, style: str | None) -> str:
        moment = datetime.fromtimestamp(seconds, UTC)
        if style != "R":
            return _TIME_STYLES[style or "f"].format(moment.astimezone())
        span = naturaldelta(moment - self.now)
        return f"in {span}" if moment > self.now else f"{span} ago"
