"""The last touches, which only the client can give: people's names and tappable commands."""

import re
from dataclasses import replace
from functools import partial

from heartseeker.client import Heartseeker
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.command_links import with_command_links
from heartseeker_cogs.ui.text import plain

_MENTION = re.compile(r"<@(\d{1,20})>")
_MENTION_OR_CODE_BLOCK = re.compile(rf"{_MENTION.pattern}|```.*?```", re.DOTALL)


def unnamed_in(card: Card, bot: Heartseeker, server: int) -> set[int]:
    """The people whom it mentions, and whose names the bot has yet to see."""
    mentioned = {int(user) for e in card.embeds for user in _MENTION.findall(e.description)}
    return {user for user in mentioned if (server, user) not in bot.display_names}


def finished(card: Card, bot: Heartseeker, server: int | None) -> Card:
    text = card.says + "".join([each.description for each in card.embeds])
    if "<@" in text:
        card = _with_names(card, bot, server)
    return with_command_links(card, bot.tree.ids) if "/" in text else card


def _with_names(card: Card, bot: Heartseeker, server: int | None) -> Card:
    """A mention in an embed can show as a raw id, so it gives way to a name where one is known."""

    def name(mention: re.Match[str]) -> str:
        if not mention[1]:
            return mention[0]  # a code block is there to be copied as it was typed
        return plain(bot.display_names.get((server, int(mention[1])), "")) or mention[0]

    with_names = partial(_MENTION_OR_CODE_BLOCK.sub, name)
    card = card.reworded(lambda each: with_names(each.description))
    return replace(card, says=with_names(card.says)) if card.says else card
