"""Makes the commands that a message names tappable."""

import re
from dataclasses import replace

import discord

from heartseeker_cogs.ui.card import COLOURS, MOST_IN_DESCRIPTION, MOST_IN_EMBEDS, Card

_IN_BACKTICKS = r"```.*?```|(?<!\\)`(?:/(?P<quoted>[a-z -]+)|[^`]*)`"
# A refusal is plain text, so it has no backticks. Elsewhere a bare name may be an author's words.
_IN_REFUSAL = _IN_BACKTICKS + r"|(?<![^\s(])/(?P<first>[a-z-]+)\b(?P<second> [a-z-]+\b)?"


def with_command_links(card: Card, ids: dict[str, int]) -> Card:
    """A command that is shown with its options stays as it is, to be read and typed."""
    embeds = [
        _linked(each, ids) if "/" in (each.description or "") else each for each in card.embeds
    ]
    return replace(card, embeds=embeds) if sum(map(len, embeds)) <= MOST_IN_EMBEDS else card


def _linked(embed: discord.Embed, ids: dict[str, int]) -> discord.Embed:
    def link(found: re.Match[str]) -> str:
        parts = found.groupdict("")
        first, second = parts["quoted"] or parts.get("first", ""), parts.get("second", "")
        for name, rest in (first + second, ""), (first, second):
            if name in ids:
                return f"</{name}:{ids[name]}>{rest}"
        return found[0]

    is_refusal = embed.colour == discord.Colour(COLOURS["refusal"])
    pattern = _IN_REFUSAL if is_refusal else _IN_BACKTICKS
    text = re.sub(pattern, link, embed.description or "", flags=re.DOTALL)
    if text == embed.description or len(text) > MOST_IN_DESCRIPTION:
        return embed
    linked = embed.copy()
    linked.description = text
    return linked
