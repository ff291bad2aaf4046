"""Posting under a character's name and portrait. Webhooks, and their tokens, stay in memory."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from cachetools import LRUCache
from discord.utils import MISSING

from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.failures import DISCORD_FAILURES

WEBHOOK_NAME = "Heartseeker"
_CACHED_SERVERS = 4096
_UNKNOWN_WEBHOOK = 10015
_FORBIDDEN_NAME = re.compile(r"clyde|discord|^(everyone|here)$", re.IGNORECASE)
log = logging.getLogger(__name__)

Home = discord.TextChannel | discord.ForumChannel | discord.VoiceChannel
Finding = asyncio.Task[discord.Webhook]
Call = Callable[..., Awaitable[discord.WebhookMessage]]


class Webhooks:
    """Each method gives the id of the message, or None if the webhook could not do it."""

    def __init__(self) -> None:
        # Tasks, so that two posts at once share one webhook: a channel has room for only 15.
        self._servers: LRUCache[int, dict[int, Finding]] = LRUCache(_CACHED_SERVERS)

    def forget(self, server: discord.Guild) -> None:
        """A manager may have moved a webhook, from any of the server's channels."""
        known = self._servers.get(server.id, {})
        for channel in [channel for channel, finding in known.items() if finding.done()]:
            del known[channel]

    async def speak(
        self, interaction: Interaction, name: str, portrait: str, post: dict[str, Any] | None
    ) -> int | None:
        if post is None or _FORBIDDEN_NAME.search(name):
            return None
        voice = {"username": name, "avatar_url": portrait or MISSING, "wait": True}
        return await self._through(interaction, discord.Webhook.send, post | voice)

    async def reword(
        self, interaction: Interaction, message: int, post: dict[str, Any]
    ) -> int | None:
        edit = post | {"message_id": message}
        return await self._through(interaction, discord.Webhook.edit_message, edit)

    async def delete(self, interaction: Interaction, message: discord.Message) -> bool:
        async def delete_message(webhook: discord.Webhook, thread: Any = MISSING, **_: Any) -> Any:
            await webhook.delete_message(message.id, thread=thread)
            return message

        is_a_webhooks = message.webhook_id not in (None, interaction.application_id)
        return is_a_webhooks and bool(await self._through(interaction, delete_message, {}))

    async def _through(
        self, interaction: Interaction, call: Call, arguments: dict[str, Any]
    ) -> int | None:
        home = thread = interaction.channel
        if isinstance(thread, discord.Thread):
            home, arguments = thread.parent, arguments | {"thread": thread}
        if not (isinstance(home, Home) and interaction.app_permissions.manage_webhooks):
            return None
        known = self._servers.setdefault(home.guild.id, {})
        for _ in ("cached", "fresh"):
            finding = known.get(home.id)
            if finding is None:
                finding = known[home.id] = asyncio.create_task(_own_webhook(home))
            try:
                silent = discord.AllowedMentions.none()
                message = await call(await finding, **arguments, allowed_mentions=silent)
                if message.channel.id in (home.id, interaction.channel_id):
                    return message.id
                known.pop(home.id, None)  # it was moved, and Discord did not say so
                await message.delete()
            except DISCORD_FAILURES as failure:
                if known.get(home.id) is finding:
                    del known[home.id]
                if getattr(failure, "code", 0) != _UNKNOWN_WEBHOOK:
                    log.info("A webhook failed: %s", type(failure).__name__)
                    break
        return None


async def _own_webhook(home: Home) -> discord.Webhook:
    for webhook in await home.webhooks():
        if webhook.token and webhook.user and webhook.user.id == home.guild.me.id:
            return webhook
    return await home.create_webhook(name=WEBHOOK_NAME)
