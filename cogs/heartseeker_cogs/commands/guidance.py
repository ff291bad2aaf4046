"""`/help`, and the greeting for a new server."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from heartseeker.play.cache import NoCampaign
from heartseeker_cogs.cards.guidance.help import greeting, help_card, help_without_campaign
from heartseeker_cogs.delivery.sending import send_card
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.replies import Interaction, send_private
from heartseeker_cogs.failures import DISCORD_FAILURES

_NEEDED = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)
log = logging.getLogger(__name__)


class Guidance(GameCog):
    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        """Your next step, then the commands that you need."""
        try:
            await self.show(interaction, help_card)
        except NoCampaign:
            card = help_without_campaign(
                in_server=interaction.guild_id is not None,
                is_manager=interaction.permissions.manage_guild,
            )
            await send_private(interaction, card)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that has campaigns from an earlier stay needs no introduction."""
        if await self.bot.services.cache.channels(guild.id):
            return
        channels = [guild.system_channel, *guild.text_channels]
        channel = next((c for c in channels if c and c.permissions_for(guild.me) >= _NEEDED), None)
        try:
            if channel:
                await send_card(self.bot, guild.id, channel.id, greeting())
        except DISCORD_FAILURES as failure:
            log.info("Could not greet a server: %s", type(failure).__name__)
