"""`/rules`."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from discord import app_commands

from heartseeker.content.catalogue import standard
from heartseeker.play.cache import NoCampaign
from heartseeker.refusal import Refusal
from heartseeker.rules.book.finding import find
from heartseeker.rules.book.hiding import met
from heartseeker.rules.book.pages import BASICS, Page, book
from heartseeker_cogs.cards.guidance.rulebook import (
    contents_tap,
    finding_card,
    page_card,
    reference,
    rule_tap,
)
from heartseeker_cogs.dispatch.autocomplete import narrowed
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private

T = TypeVar("T")
_searching: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()


async def _search_book(interaction: Interaction, search: Callable[[list[Page]], T]) -> T:
    """Packs can add 20,000 pages, so a server's searches run in a thread, one at a time."""
    try:
        game = await look(interaction)
        catalogue, for_referee, known = game.catalogue, game.is_referee, met(game)
    except NoCampaign:
        catalogue, for_referee, known = standard(), False, frozenset()
    async with _searching.setdefault(interaction.guild_id, asyncio.Lock()):
        return await asyncio.to_thread(
            lambda: search(book(catalogue, for_referee=for_referee, met=known))
        )


async def any_topic(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return await _search_book(interaction, partial(_topics_like, typed))


def _topics_like(typed: str, pages: list[Page]) -> list[app_commands.Choice[str]]:
    other_words = {word: page.name for page in pages for word in page.also if typed}
    kinds = {page.name: page.kind for page in reversed(pages)}
    return narrowed(
        [*((page.name, kinds[page.name]) for page in pages), *other_words.items()], typed
    )


class Rulebook(GameCog):
    @app_commands.command()
    @app_commands.describe(topic="A rule, class, spell, item, monster or event, in any words.")
    @app_commands.autocomplete(topic=any_topic)
    async def rules(self, interaction: Interaction, topic: str = "") -> None:
        """Read the basics, or look something up in the rules."""
        finding = await _search_book(interaction, partial(find, topic.strip() or BASICS))
        await send_private(interaction, finding_card(finding))

    @contents_tap.handler
    async def turn_from_contents(self, interaction: Interaction, menu: int, chosen: str) -> None:
        await self.turn_to(interaction, chosen)

    @rule_tap.handler
    async def turn_to(self, interaction: Interaction, chosen: str) -> None:
        page = await _search_book(
            interaction, lambda pages: next((p for p in pages if reference(p) == chosen), None)
        )
        if page is None:
            raise Refusal("That page is no longer in the book. Try /rules again.")
        await send_private(interaction, page_card(page))
