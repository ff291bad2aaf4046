"""A line of Markdown without its marks. The stars of `HD 2**` are no marks, and stay."""

import re

_EMPHASIS = re.compile(r"(?<![\w*½)\\])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,200}?)(?<![\s\\])\1")
_LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\((?:https?:|[#./])[^()]{0,500}\)")
_TAG = re.compile(r"</?[a-z]{1,10}(?: [^<>]{0,200})?/?>|\{#[\w-]{1,100}\}|`")
_OPENING = re.compile(r"^(?:[>#]+ ?|[-*+•▶►] |\s)+")


def unmarked(line: str) -> str:
    line = _TAG.sub(" ", _LINK.sub(r"\1", _OPENING.sub("", line)))
    line = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))
    return re.sub(r"\\(\W)", r"\1", line).strip()
