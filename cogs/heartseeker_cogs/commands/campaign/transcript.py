"""`/campaign transcript`."""

import asyncio
import codecs
from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands

from heartseeker.play.history.transcripts import read_story
from heartseeker.rules.state.campaign import Campaign
from heartseeker.rules.state.events import TABLE
from heartseeker.store import journal, rows
from heartseeker.store.export.spool import Spool
from heartseeker_cogs.cards.story.transcript import Transcriber
from heartseeker_cogs.dispatch.attachments import send_file
from heartseeker_cogs.dispatch.game_cog import GameCog, look, session_of
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.permissions.readers import (
    find_channel,
    members_among,
    players_of,
    restricted_channels,
)
from heartseeker_cogs.permissions.visibility import visible_channels

Edition = Literal["players", "referee"]
_ABOUT: dict[Edition, str] = {
    "players": "The players' edition, which holds no secret.",
    "referee": "The referee's edition, with its secrets.",
}


class Transcripts(GameCog):
    group = "campaign"

    @app_commands.command()
    @app_commands.describe(
        edition="The players' edition holds no secret. The referee's has them all."
    )
    async def transcript(self, interaction: Interaction, edition: Edition = "players") -> None:
        """The story so far as one text file, sent only to you."""
        cached, game = (await session_of(interaction)).cached, await look(interaction)
        if edition == "referee":
            game.require_referee()
        campaign, last, is_referee = rows.load(cached.saved), cached.last_entry, game.is_referee
        viewer = game.viewer if edition == "referee" else TABLE
        database, guild = self.bot.services.database, interaction.guild
        assert guild
        async with self.bot.services.cache.job_lock(cached.server):
            used = await journal.read_channels_used(database, cached.id, last)
            channels = await visible_channels(interaction, used)
            if is_referee and edition == "players":  # so that it is safe to pass on
                channels -= await restricted_channels(guild, campaign, used)
            about = _ABOUT[edition]
            if channels != used:
                about += " Channels that are closed to some of its readers are left out."
            transcriber = Transcriber(viewer, await _names(guild, campaign, channels))
            pieces = Spool[bytes]()
            # Without the mark, some phones and editors guess the encoding wrongly.
            pieces.append(
                codecs.BOM_UTF8 + f"{campaign.world.name}\n{about} Times are UTC.\n".encode()
            )
            async for entries in read_story(database, cached.id, last, channels):
                pieces.append((await asyncio.to_thread(transcriber.text_of, entries)).encode())
        await send_file(interaction, about, campaign.world.name, ".txt", pieces)


async def _names(guild: discord.Guild, campaign: Campaign, channels: set[int]) -> dict[str, str]:
    names = {}
    with suppress(*DISCORD_FAILURES):  # the story reads well enough with "somebody"
        people = players_of(campaign) | set(campaign.ledger.referees)
        names = {f"@{each.id}": each.display_name for each in await members_among(guild, people)}
        for channel in channels:
            if found := await find_channel(guild, channel):
                names[f"#{channel}"] = f"#{found.name}"
    return names
