"""Edits to posted messages, one at a time for each. They are not owed, so one may be lost."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable

from heartseeker.client import Heartseeker
from heartseeker.play.cache import CachedCampaign, NoCampaign
from heartseeker_cogs import discord_api
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.ui.card import Card
from heartseeker_cogs.ui.finishing import finished
from heartseeker_cogs.ui.message_json import edited_message

CANNOT_EDIT = (10008, 50083, 30046)
"""The message was deleted, its thread is archived, or it has been edited too often."""
Edit = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class Edits:
    def __init__(self, bot: Heartseeker) -> None:
        self._bot = bot
        self._wanted: dict[Hashable, Edit] = {}
        self.under_way: dict[Hashable, asyncio.Task[None]] = {}

    def ask_for(self, message: Hashable, edit: Edit) -> None:
        """Of those that are asked for during an edit, only the last is made."""
        self._wanted[message] = edit
        if message not in self.under_way:
            self.under_way[message] = asyncio.create_task(self._catch_up(message))

    async def send(
        self,
        cached: CachedCampaign,
        channel: int,
        message: int,
        card: Card,
        *,
        keep_files: bool = True,
    ) -> None:
        edit = edited_message(finished(card, self._bot, cached.server), keep_files=keep_files)
        await discord_api.edit(self._bot, channel, message, edit)

    async def _catch_up(self, message: Hashable) -> None:
        try:
            while edit := self._wanted.pop(message, None):
                try:
                    await edit()
                except (*DISCORD_FAILURES, NoCampaign, sqlite3.Error) as failure:
                    log.info("A message could not be edited: %s", type(failure).__name__)
        finally:
            del self.under_way[message]
