"""A post as a message, and its form. The author's words and the bot's never share an embed."""

from dataclasses import replace
from typing import Any

import discord

from heartseeker.rules.events.asking import SceneSet
from heartseeker.rules.events.base import Event
from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.posts.rewording import Post, post_among
from heartseeker.rules.state.events import TABLE
from heartseeker.rules.writing import MOST_POST_LENGTH
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.embeds import MOST_IN_DESCRIPTION, Embed
from heartseeker_cogs.ui.forms import Box, form
from heartseeker_cogs.ui.markdown import length_of, split_markdown
from heartseeker_cogs.ui.paging import paged
from heartseeker_cogs.ui.phrases import story
from heartseeker_cogs.ui.prose import prose
from heartseeker_cogs.ui.taps import Address, Tap
from heartseeker_cogs.ui.text import PAGE_LENGTH, plain

_MOST_IN_CONTENT = 2000
_MOST_IN_EMBEDS = 5900
# A link's preview is an embed that an author can choose, but it cannot have a footer.
_ROLLED = "Rolled by Heartseeker"


@Tap.named("post")
def post_tap(name: str, text: str) -> None: ...


@Tap.named("correction")
def correction_tap(number: int, text: str) -> None: ...


@Tap.named("correct")
def correct_tap(number: int) -> None:
    """On the receipts that the first release left under posts."""


def post_card(events: list[Event], post: Post, page: int, turn: Address) -> Card:
    """One message holds any post, unless it is mostly marks or has very many rolls."""
    lines = _bots_lines(events, post)
    rest = paged(None, lines, page, turn, "dice") if lines else Card([])
    if lines and not rest.rows and any(event.all_rolls for event in TABLE.sees(events)):
        rest.embeds[0].footer = _ROLLED
    if isinstance(post, Wrote):
        return rest
    words, room = prose(post.words), _MOST_IN_EMBEDS - sum(map(len, rest.embeds)) - 100
    if length_of(words) > room:
        rest.says, *more = split_markdown(f"{_heading(post)}{words}", _MOST_IN_CONTENT)
        if sum(map(length_of, more)) > room:
            return paged(None, [f"{_heading(post)}{words}", "", *lines], page, turn)
        rest.embeds[:0] = map(Embed, more)
        return rest
    own = [Embed(part) for part in split_markdown(words, MOST_IN_DESCRIPTION)] or [Embed("")]
    if isinstance(post, SceneSet):
        own[0].title = plain(post.place) or None
    else:
        own[0].author = post.who.name
    rest.embeds[:0] = own
    return rest


def spoken(events: list[Event], turn: Address) -> dict[str, Any] | None:
    """What a webhook posts under the speaker's name, or None if it would need buttons."""
    post = post_among(events)
    assert post
    if len("\n".join(_bots_lines(events, post))) > PAGE_LENGTH:
        return None  # known without cutting a huge roll into pages
    card, words = post_card(events, post, 0, turn), prose(post.words)
    if card.rows or card.says:
        return None
    embeds = [discord.Embed.from_dict(replace(each, author="").as_json()) for each in card.embeds]
    if length_of(words) > _MOST_IN_CONTENT:
        return {"content": "", "embeds": embeds}
    return {"content": words, "embeds": embeds[1:]}


def _bots_lines(events: list[Event], post: Post) -> list[str]:
    return story([event for event in events if event is not post], TABLE)


def _heading(post: Post) -> str:
    name = post.place if isinstance(post, SceneSet) else post.who.name
    return f"**{plain(name)}**\n" if name else ""


def post_form(title: str, leads_to: Address, words: str = "") -> discord.ui.Modal:
    hint = "[[d20+1]] rolls dice inside the post, and [[Physical]] makes a check."
    return form(title, leads_to, Box("text", "Your post", MOST_POST_LENGTH, words, hint, tall=True))
