"""Posting a portrait. An upload's address expires, but that of a file which the bot posts lasts."""

from io import BytesIO

import discord

from heartseeker.play.admin import portraits
from heartseeker.play.session import Session
from heartseeker.rules import cast
from heartseeker.rules.events.values import Who
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.embeds import Embed
from heartseeker_cogs.ui.text import plain


async def post_portrait(bot: discord.Client, session: Session, caption: str, image: bytes) -> str:
    """Gives its address."""
    caption += "\n-# Discord shows the portrait from this message, so please do not delete it."
    post = await bot.get_partial_messageable(session.channel).send(
        embed=discord.Embed.from_dict(Embed(caption).as_json()),
        file=discord.File(BytesIO(image), "portrait.png"),
    )
    address = post.attachments[0].url.partition("?")[0]  # Discord renews one with no signature
    await portraits.keep_address(session, image, address)
    return address


async def portrait_of(bot: discord.Client, session: Session, speaker: Who) -> str:
    """Its address, if any. One of the cast's is posted at their first words, and not before."""
    game = await session.look()
    if hero := game.campaign.characters.get(speaker.id):
        return hero.portrait.url if hero.portrait else ""
    npc = cast.named(game, speaker.name)
    if npc is None or npc.portrait is None:
        return ""
    if npc.portrait.url:
        return npc.portrait.url
    image = await portraits.read_image(session, npc.portrait)
    try:
        return await post_portrait(bot, session, f"**{plain(npc.name)}**", image)
    except DISCORD_FAILURES:
        return ""  # they can speak without it
