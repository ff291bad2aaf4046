"""The bot: opens the store, loads the cogs and keeps Discord's list of commands current."""

import gc
import sys
import time
from contextvars import copy_context
from functools import partial
from random import Random, SystemRandom
from typing import Any

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from heartseeker.command_tree import CommandTree
from heartseeker.dice.rolling import Dice
from heartseeker.play.services import Services
from heartseeker.settings import Settings
from heartseeker.store.database import Database
from heartseeker.timeouts import limit_silence

EXTENSION = "heartseeker_cogs.loading"
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    manage_webhooks=True,
)
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
# Passing these on takes a twentieth of a roll's time, so they go only if a cog listens.
_SENT_FOR_EVERY_COMMAND = {"socket_event_type", "interaction", "app_command_completion"}


class Heartseeker(commands.AutoShardedBot):
    services: Services
    tree: CommandTree

    def __init__(self, settings: Settings, rng: Random, *, hosted: bool = False) -> None:
        """A `hosted` bot is on real time and a real gateway: it limits floods and keeps a pulse."""
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=CommandTree,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            intents=discord.Intents(
                guilds=True, webhooks=True, guild_messages=True, message_content=settings.read_posts
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=limit_silence(),
            shard_count=settings.shards or (None if hosted else 1),  # None asks Discord
        )
        self.settings = settings
        self.hosted = hosted
        self.display_names: LRUCache[tuple[int | None, int], str] = LRUCache(20_000)
        """By server and person, as last seen in an interaction. They are never stored."""
        self._dice = Dice(rng)
        self._database: Database | None = None

    async def setup_hook(self) -> None:
        self._database = await Database.open(self.settings.database)
        # A simulator sets the time only in the bot's own context, and `close` comes from outside.
        clock = partial(copy_context().run, lambda: discord.utils.utcnow().timestamp())
        self.services = Services(self._database, self._dice, time.time if self.hosted else clock)
        if self.hosted:
            gc.disable()  # loading makes many objects and little garbage
        await self.load_extension(EXTENSION)
        await self.tree.publish(self._database)
        if self.hosted:
            gc.freeze()  # the code lives as long as the process
            gc.set_threshold(20_000)  # a command's objects die within moments
            gc.enable()
            # While a thread computes, each step of a command waits this long for the interpreter.
            sys.setswitchinterval(0.001)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """A button, menu or form sets off `on_tap`, so that no listener runs for slash commands."""
        if event == "interaction" and args[0].type in _TAPS:
            super().dispatch("tap", *args)
        if event not in _SENT_FOR_EVERY_COMMAND or f"on_{event}" in self.extra_events:
            super().dispatch(event, *args, **kwargs)

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def close(self) -> None:
        try:
            await self.close_store()  # first, while replies can still be sent
        finally:
            await super().close()

    async def close_store(self) -> None:
        """Stops the cogs, then closes the file. A simulator needs only this half of `close`."""
        for name in reversed(list(self.cogs)):  # the dispatcher was added last, and shuts first
            await self.remove_cog(name)
        if database := self._database:
            self._database = None
            await self.services.worker.stop()
            await self.services.slow_worker.stop()
            await database.close()


def create_bot(settings: Settings, rng: Random | None = None) -> Heartseeker:
    """An unstarted bot on one shard, unless `settings.shards` says more."""
    return Heartseeker(settings, rng or SystemRandom())
