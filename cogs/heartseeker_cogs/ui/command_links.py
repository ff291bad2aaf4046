"""Makes the commands that a message names tappable."""

import re

from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.embeds import Embed

_QUOTED = r"```.*?```|(?<!\\)`(?:/(?P<quoted>[a-z -]+)|[^`]*)`"
_IN_BACKTICKS = re.compile(_QUOTED, re.DOTALL)
# A refusal is plain text, so it has no backticks. Elsewhere a bare name may be an author's words.
_IN_REFUSAL = re.compile(
    _QUOTED + r"|(?<![^\s(])/(?P<first>[a-z-]+)\b(?P<second> [a-z-]+\b)?", re.DOTALL
)


def with_command_links(card: Card, ids: dict[str, int]) -> Card:
    """A command that is shown with its options stays as it is, to be read and typed."""

    def link(found: re.Match[str]) -> str:
        parts = found.groupdict("")
        first, second = parts["quoted"] or parts.get("first", ""), parts.get("second", "")
        for name, rest in (first + second, ""), (first, second):
            if name in ids:
                return f"</{name}:{ids[name]}>{rest}"
        return found[0]

    def linked(embed: Embed) -> str:
        text = embed.description
        if embed.tone == "refusal":
            return _IN_REFUSAL.sub(link, text)
        return _IN_BACKTICKS.sub(link, text) if "`/" in text else text

    return card.reworded(linked)
