"""Posting a portrait. An upload's address expires, but that of a file which the bot posts lasts."""

from contextlib import suppress
from io import BytesIO

import discord

from heartseeker.play.admin import portraits
from heartseeker.play.session import Session
from heartseeker.rules import cast
from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import embed
from heartseeker_cogs.ui.text import plain


async def post_portrait(bot: discord.Client, session: Session, caption: str, image: bytes) -> None:
    caption += "\n-# Discord shows the portrait from this message, so please do not delete it."
    post = await bot.get_partial_messageable(session.channel).send(
        embed=embed(caption), file=discord.File(BytesIO(image), "portrait.png")
    )
    await portraits.keep_address(session, image, post.attachments[0].url)


async def introduce(bot: discord.Client, session: Session, speaker: str) -> None:
    """The portrait of one of the cast waits until they first speak, so that it spoils nothing."""
    game = await session.look()
    npc = cast.named(game, speaker) if game.is_referee and not session.cannot_post else None
    if npc and npc.portrait and not npc.portrait.url:
        image = await portraits.read_image(session, npc.portrait)
        with suppress(*DISCORD_FAILURES):  # they can speak without it
            await post_portrait(bot, session, f"**{plain(npc.name)}**", image)
