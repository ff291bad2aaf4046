"""`/shop`, and every tap that it leads to."""

from discord import app_commands

from heartseeker.refusal import Refusal
from heartseeker.rules.trade.kit import buy_kit
from heartseeker.rules.trade.stalls import tap_deal
from heartseeker_cogs.cards.errors import refusal_card
from heartseeker_cogs.cards.shop import deal_card, entrance_card, shop_card
from heartseeker_cogs.dispatch.autocomplete import own_character
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.dispatch.taps import tap


class Shop(GameCog):
    @app_commands.command()
    @app_commands.describe(character="Who is shopping, if not your current character.")
    @app_commands.autocomplete(character=own_character)
    async def shop(self, interaction: Interaction, character: str | None = None) -> None:
        """See what you could buy and sell now, and at what price."""
        await self.show(interaction, entrance_card, character)

    @tap("shop")
    async def enter(self, interaction: Interaction) -> None:
        await self.show(interaction, entrance_card)

    @tap("shop_for")
    async def change_customer(self, interaction: Interaction, character: int) -> None:
        await self.show(interaction, shop_card, character)

    @tap("shop_page")
    async def browse(
        self, interaction: Interaction, character: int, selling: int, page: int
    ) -> None:
        await self.show(interaction, shop_card, character, bool(selling), page)

    @tap("shop_item")
    async def look_closer(
        self, interaction: Interaction, character: int, selling: int, tag: str
    ) -> None:
        try:
            await self.show(interaction, deal_card, character, bool(selling), tag)
        except Refusal as refusal:
            await self._back_to_shop(interaction, character, refusal)

    @tap("deal")
    async def make_deal(
        self,
        interaction: Interaction,
        character: int,
        selling: int,
        quantity: int,
        seen: str,
        tag: str,
    ) -> None:
        """The table is told, and the customer's own message goes back to the shop."""
        session = await session_of(interaction)
        try:
            outcome = await session.perform(tap_deal, character, bool(selling), tag, quantity, seen)
        except Refusal as refusal:
            await self._back_to_shop(interaction, character, refusal)
            return
        card = shop_card(outcome.game, character, True if selling else None)
        await self.reply_above_menu(interaction, outcome, card)

    @tap("kit")
    async def buy_kit(self, interaction: Interaction, character: int) -> None:
        await self.play(interaction, buy_kit, character)

    async def _back_to_shop(
        self, interaction: Interaction, character: int, refusal: Refusal
    ) -> None:
        """A bare refusal would replace the shop, and leave nothing to tap."""
        card, [why] = shop_card(await look(interaction), character), refusal_card(refusal).embeds
        card.embeds = [why, *(each for each in card.embeds if each != why)]
        await send_private(interaction, card)
