"""`/rules`."""

from discord import app_commands

from heartseeker.content.catalogue import standard
from heartseeker.play.cache import NoCampaign
from heartseeker.refusal import Refusal
from heartseeker.rules.book.finding import find
from heartseeker.rules.book.pages import Page, book
from heartseeker_cogs.cards.rulebook import finding_card, page_card, reference
from heartseeker_cogs.dispatch.autocomplete import narrowed
from heartseeker_cogs.dispatch.game_cog import GameCog, look
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.dispatch.taps import tap


async def _book_for(interaction: Interaction) -> list[Page]:
    try:
        game = await look(interaction)
    except NoCampaign:
        return book(standard(), for_referee=False)
    return book(game.catalogue, for_referee=game.is_referee)


async def any_topic(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    pages = await _book_for(interaction)
    other_words = {word: page.name for page in pages for word in page.also if typed}
    kinds = {page.name: page.kind for page in reversed(pages)}
    return narrowed(
        [*((page.name, kinds[page.name]) for page in pages), *other_words.items()], typed
    )


class Rulebook(GameCog):
    @app_commands.command()
    @app_commands.describe(topic="A rule, class, spell, item, monster or event, in any words.")
    @app_commands.autocomplete(topic=any_topic)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        """Look something up in the rules."""
        await send_private(interaction, finding_card(find(topic, await _book_for(interaction))))

    @tap("rule")
    async def turn_to(self, interaction: Interaction, chosen: str) -> None:
        page = next((p for p in await _book_for(interaction) if reference(p) == chosen), None)
        if page is None:
            raise Refusal("That page is no longer in the book. Try /rules again.")
        await send_private(interaction, page_card(page))
