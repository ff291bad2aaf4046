"""Channels that are gone or closed to the bot, and telling their referees once."""

import sqlite3

import discord

from heartseeker.client import Heartseeker
from heartseeker.play.cache import NoCampaign
from heartseeker.play.session import Session
from heartseeker.store.undelivered import REPORTED
from heartseeker_cogs import discord_api
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import notice


class BlockedChannels:
    def __init__(self, bot: Heartseeker) -> None:
        self._bot, self._services = bot, bot.services
        self.channels: dict[int, int] = {}
        """Each blocked channel, and the campaign that it keeps waiting."""
        self._gone: set[int] = set()
        self.reported: set[int] = set()
        self.untold: dict[int, int] = {}
        """Referees who take no direct messages, and the blocked channel to tell each about."""

    def of_campaign(self, campaign_id: int) -> set[int]:
        return {channel for channel, waiting in self.channels.items() if waiting == campaign_id}

    async def block(self, channel: int, campaign_id: int, *, is_gone: bool) -> None:
        if is_gone:
            self._gone.add(channel)
        if channel in self.channels:
            return
        self.channels[channel] = campaign_id
        if channel in self.reported:
            return
        try:
            game = await Session(self._services, self._services.cache.get(campaign_id)).look()
        except (NoCampaign, sqlite3.Error):
            del self.channels[channel]  # the next try tells them, if there is anybody to tell
            return
        for referee in game.organisers:
            try:
                private = await self._bot.create_dm(discord.Object(referee))
                await discord_api.post(
                    self._bot, private.id, notice(self.advice(channel), tone="refusal")
                )
            except DISCORD_FAILURES:
                self.untold[referee] = channel
            else:
                self.reported.add(channel)
                self._services.database.note(REPORTED.put(channel, self._services.clock()))

    def unblock(self, channel: int) -> None:
        self._gone.discard(channel)
        if self.channels.pop(channel, None):
            self.untold = {user: other for user, other in self.untold.items() if other != channel}
        if channel in self.reported:
            self.reported.remove(channel)
            self._services.database.note(REPORTED.drop(channel))

    def advice(self, channel: int) -> str:
        move = "`/campaign channels` with `move here` where play should go on."
        if channel in self._gone:
            return f"I cannot post in <#{channel}>, because it no longer exists. Use {move}"
        return (
            f"I cannot post in <#{channel}>, so the game's messages are waiting. Give me View "
            "Channel, Send Messages (also in threads) and Embed Links there. Unlock a locked "
            "thread, and mention me in a private one. Then use any command in it. "
            f"Or use {move}"
        )
