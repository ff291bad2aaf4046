"""Takes the gateway's messages, and passes on the few that matter, in order for each channel."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from functools import cached_property
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from discord.ext import commands

from heartseeker.client import Heartseeker
from heartseeker.play.cache import Location, NoCampaign, campaign_at
from heartseeker.play.session import Session
from heartseeker.refusal import Refusal
from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.posts.speech import speech_in
from heartseeker.store.posts import read_listened_to
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.failures import DISCORD_FAILURES
from heartseeker_cogs.messages.catching_up import catch_up
from heartseeker_cogs.messages.proxies import PROXY_SECONDS, Proxies
from heartseeker_cogs.messages.reading import WRITTEN, ChannelReader
from heartseeker_cogs.permissions.readers import find_channel

Readable = discord.TextChannel | discord.VoiceChannel | discord.Thread
_CHANNELS_REMEMBERED = 4096
log = logging.getLogger(__name__)


class Listener(commands.Cog):
    def __init__(self, bot: Heartseeker, outbox: Outbox) -> None:
        self._bot, self._outbox, self._services = bot, outbox, bot.services
        self._listening = bot.services.cache.listening
        self._proxies: TTLCache[int, Proxies] = TTLCache(_CHANNELS_REMEMBERED, 2 * PROXY_SECONDS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._catching_up: dict[int, asyncio.Task[None]] = {}
        self._shut = False
        bot.services.before_alarm = self.caught_up

    @cached_property
    def _loading(self) -> asyncio.Task[None]:
        """It begins when first needed, or start-up's own queries would wait behind it."""
        return asyncio.create_task(self._load_channels())

    async def _load_channels(self) -> None:
        for listened_to in await read_listened_to(self._services.database):
            self._listening.add(*listened_to)

    async def cog_load(self) -> None:
        self._bot.event(self.on_message)  # in place of the search for prefix commands

    async def cog_unload(self) -> None:
        self._shut = True
        await asyncio.wait([self._loading])
        for task in self._catching_up.values():
            task.cancel()
        for lock in list(self._locks.values()):
            async with lock:
                pass

    async def on_message(self, message: discord.Message) -> None:
        """Nearly every message ends in the first few lines."""
        if not self._loading.done():
            await asyncio.wait([self._loading])
        channel, people = message.channel, self._listening.people
        if message.webhook_id:
            if channel.id in self._proxies:
                await self._on_webhook_post(message)
            return
        author, parent = message.author.id, getattr(channel, "parent_id", 0)
        if author not in people.get(channel.id, ()) and author not in people.get(parent, ()):
            return
        if message.type in WRITTEN and message.guild:
            proxies = self._proxies[channel.id] = self._proxies.get(channel.id) or Proxies()
            proxies.heard(message)
            async with self._reader(message.guild.id, channel.id) as reader:
                if reader:
                    await reader.written(message, author)

    async def _on_webhook_post(self, copy: discord.Message) -> None:
        is_from_a_bot_itself = copy.application_id in (copy.webhook_id, self._bot.application_id)
        if is_from_a_bot_itself or copy.guild is None:
            return
        async with self._reader(copy.guild.id, copy.channel.id) as reader:
            proxies = self._proxies.get(copy.channel.id)
            original = proxies.copied(copy) if proxies else None
            if reader and original and original.is_deleted:
                await reader.replaced(original, copy)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        message, people = edit.message, self._listening.people
        parent = getattr(message.channel, "parent_id", 0)
        writers = people.get(edit.channel_id, set()) | people.get(parent, set())
        is_proxied = message.webhook_id and message.application_id != self._bot.application_id
        matters = message.author.id in writers or (is_proxied and writers)
        if matters and self._bot.settings.read_posts and edit.guild_id:
            async with self._reader(edit.guild_id, edit.channel_id) as reader:
                if reader:
                    for entry in await reader.stored(message.id, message.id):
                        await reader.edited(entry, message.content)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, gone: discord.RawMessageDeleteEvent) -> None:
        await self._on_deleted(gone.guild_id, gone.channel_id, [gone.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, gone: discord.RawBulkMessageDeleteEvent) -> None:
        await self._on_deleted(gone.guild_id, gone.channel_id, gone.message_ids)

    async def _on_deleted(self, server: int | None, channel: int, gone: Iterable[int]) -> None:
        async with self._reader(server or 0, channel) as reader:
            if reader is None:
                return
            proxies = self._proxies.get(channel)
            for message in gone:
                original = proxies.deleted(message) if proxies else None
                for entry in await reader.stored(message, message):
                    if original and isinstance(post := speech_in(entry), Wrote):
                        original.post = entry.number, post
                    await reader.deleted(entry)
                if original and original.copy:
                    await reader.replaced(original, original.copy)

    @asynccontextmanager
    async def _reader(self, server: int, channel: int) -> AsyncIterator[ChannelReader | None]:
        """None where no campaign is played."""
        async with self._locks.setdefault(channel, asyncio.Lock()):
            parent = getattr(self._bot.get_channel(channel), "parent_id", 0)
            where = Location(server, channel, parent)
            claimed = {} if self._shut else await self._services.cache.channels(server)
            if campaign := campaign_at(claimed, where):
                await self.caught_up(campaign)
            try:
                yield self._reader_in(campaign, where) if campaign and not self._shut else None
            except Refusal as refusal:  # nobody asked for anything, so there is nobody to tell
                log.info("A message in channel %d was left: %s", channel, type(refusal).__name__)

    def _reader_in(self, campaign: int, where: Location) -> ChannelReader:
        cached = self._services.cache.get(campaign)
        session = Session(self._services, cached, channel=where.channel)
        return ChannelReader(self._bot, self._outbox, session, where)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        """A resumed session is sent what it missed, but a new one is not."""
        self._catching_up = {key: t for key, t in self._catching_up.items() if not t.done()}

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_shard_ready")
    async def catch_up_everywhere(self, shard: int = 0) -> None:
        await asyncio.wait([self._loading])
        for campaign in list(self._listening.with_story):
            await self.caught_up(campaign)

    async def caught_up(self, campaign: int) -> None:
        """A campaign's deadlines and new messages wait for this. No other campaign's do."""
        if not self._loading.done():
            await asyncio.wait([self._loading])
        if campaign in self._listening.with_story and self._bot.settings.read_posts:
            if campaign not in self._catching_up and not self._shut:
                self._catching_up[campaign] = asyncio.create_task(self._catch_up(campaign))
            if (task := self._catching_up.get(campaign)) and not task.done():
                await asyncio.wait([task])

    async def _catch_up(self, campaign: int) -> None:
        await self._bot.wait_until_ready()
        cached = self._services.cache.get(campaign)
        try:
            marked = dict(
                (await Session(self._services, cached).look()).campaign.ledger.story_channels
            )
        except NoCampaign:
            return
        server = self._bot.get_guild(cached.server)
        for channel, after in marked.items():
            try:
                home = await find_channel(server, channel)
                for each in (home, *getattr(home, "threads", ())):
                    if isinstance(each, Readable) and _has_history(each):
                        await self._catch_up_in(campaign, each, after)
            except (Refusal, *DISCORD_FAILURES) as failure:
                log.warning("Could not catch up in channel %d: %s", channel, type(failure).__name__)

    async def _catch_up_in(self, campaign: int, channel: Readable, after: int) -> None:
        where = Location(channel.guild.id, channel.id, getattr(channel, "parent_id", 0))
        if campaign_at(await self._services.cache.channels(where.server), where) == campaign:
            await catch_up(self._reader_in(campaign, where), channel, after)


def _has_history(channel: Readable) -> bool:
    """Without the permission Discord gives an empty history, which would pass for deletions."""
    return channel.permissions_for(channel.guild.me).read_message_history
