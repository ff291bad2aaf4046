"""Posting a card as a message of the bot's own."""

from typing import Any

from heartseeker.client import Heartseeker
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.finishing import finished
from heartseeker_cogs.ui.pictures import with_pictures_drawn


async def send_card(bot: Heartseeker, server: int, channel: int, card: Card, **options: Any) -> int:
    """Gives the id of the message. `options` go to discord.py's `send`."""
    card = await with_pictures_drawn(finished(card, bot, server))
    return (await bot.get_partial_messageable(channel).send(**card.as_message(), **options)).id
