"""Posting a card as a message of the bot's own."""

from heartseeker.client import Heartseeker
from heartseeker_cogs import discord_api
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.finishing import finished
from heartseeker_cogs.ui.pictures import with_pictures_drawn


async def send_card(bot: Heartseeker, server: int, channel: int, card: Card, **more: object) -> int:
    """Gives the id of the message. `more` holds further fields of Discord's JSON."""
    card = await with_pictures_drawn(finished(card, bot, server))
    return await discord_api.post(bot, channel, card, **more)
