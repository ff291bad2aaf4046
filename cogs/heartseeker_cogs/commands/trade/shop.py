"""`/shop`, and every tap that it leads to."""

from discord import app_commands

from heartseeker.refusal import Refusal
from heartseeker.rules.trade.kit import buy_kit
from heartseeker.rules.trade.stalls import ALL_TREASURE, tap_deal
from heartseeker_cogs.cards.buttons import kit_tap, shop_tap
from heartseeker_cogs.cards.errors import refusal_card
from heartseeker_cogs.cards.trade.shop import (
    deal_card,
    deal_tap,
    entrance_card,
    shop_card,
    shop_for_tap,
    shop_item_tap,
    shop_page_tap,
)
from heartseeker_cogs.dispatch.autocomplete import own_character
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction, send_private


class Shop(GameCog):
    @app_commands.command()
    @app_commands.describe(character="Who is shopping, if not your current character.")
    @app_commands.autocomplete(character=own_character)
    async def shop(self, interaction: Interaction, character: str | None = None) -> None:
        """See what you could buy and sell now, and at what price."""
        await self.show(interaction, entrance_card, character)

    @shop_tap.handler
    async def enter(self, interaction: Interaction) -> None:
        await self.show(interaction, entrance_card)

    @shop_for_tap.handler
    async def change_customer(self, interaction: Interaction, character: int) -> None:
        await self.show(interaction, shop_card, character)

    @shop_page_tap.handler
    async def browse(
        self, interaction: Interaction, character: int, selling: bool, page: int
    ) -> None:
        await self.show(interaction, shop_card, character, selling, page)

    @shop_item_tap.handler
    async def look_closer(
        self, interaction: Interaction, character: int, selling: bool, tag: str
    ) -> None:
        try:
            await self.show(interaction, deal_card, character, selling, tag)
        except Refusal as refusal:
            await self._back_to_shop(interaction, character, refusal)

    @deal_tap.handler
    async def make_deal(
        self,
        interaction: Interaction,
        character: int,
        selling: bool,
        quantity: int,
        seen: str,
        tag: str,
    ) -> None:
        """The table is told, and the customer's own message goes back to the shop."""
        session = await session_of(interaction)
        try:
            outcome = await session.perform(tap_deal, character, selling, tag, quantity, seen)
        except Refusal as refusal:
            await self._back_to_shop(interaction, character, refusal)
            return
        goes_on_selling = selling and tag != ALL_TREASURE
        card = shop_card(outcome.game, character, goes_on_selling or None)
        await self.reply_above_menu(interaction, outcome, card)

    @kit_tap.handler
    async def buy_kit(self, interaction: Interaction, character: int) -> None:
        await self.play(interaction, buy_kit, character)

    async def _back_to_shop(
        self, interaction: Interaction, character: int, refusal: Refusal
    ) -> None:
        """A bare refusal would replace the shop, and leave nothing to tap."""
        card, [why] = shop_card(await look(interaction), character), refusal_card(refusal).embeds
        card.embeds = [why, *(each for each in card.embeds if each != why)]
        await send_private(interaction, card)
