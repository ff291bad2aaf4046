"""The simulated Discord server: its bot, people, channels and clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import discord
from simcord import ChannelHandle, Env, InteractionResult, MemberActor
from simcord.backend.access import can_access_channel

from heartseeker.client import Heartseeker, create_bot
from heartseeker.settings import Settings

PLAYERS = ("Ann", "Bob", "Cat")


class Simulation:
    def __init__(self, env: Env, bot: Heartseeker) -> None:
        self.env, self.bot = env, bot
        self.guild = guild = env.create_guild("Heartseeker demo")
        hosts = guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))
        self.members = {"Referee": guild.add_member(env.create_user("Referee"), roles=[hosts])}
        self.members |= {name: guild.add_member(env.create_user(name)) for name in PLAYERS}
        guild.create_text_channel("table")
        guild.create_text_channel("side-trip")
        guild.create_text_channel(
            "referee-only",
            overwrites={
                guild.default_role: discord.PermissionOverwrite(view_channel=False),
                hosts: discord.PermissionOverwrite(view_channel=True),
            },
        )
        self.lock = asyncio.Lock()
        """The simulator does one thing at a time."""
        self.open_forms: dict[int, InteractionResult] = {}
        """By the id of the member who was shown the form."""
        self.commands_used: dict[int, str] = {}
        """By the id of the reply. The simulator remembers only a command's first word."""

    @property
    def is_empty(self) -> bool:
        return not any(self.env.backend.messages.values())

    def channels_of(self, member: MemberActor) -> list[ChannelHandle]:
        channels = self.guild.channels.values()
        return [each for each in channels if can_access_channel(self.env, each.id, member)]


@asynccontextmanager
async def open_simulation(database: Path, rng: Random | None = None) -> AsyncIterator[Simulation]:
    bot = create_bot(Settings(database=database, shards=1, read_posts=True), rng)
    env = Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Heartseeker"
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
    async with AsyncExitStack() as running:
        await env.start()
        running.push_async_callback(env.shutdown)
        running.push_async_callback(bot.close_store)
        simulation = Simulation(env, bot)
        await env.settle()
        yield simulation
