"""The bots that ours is measured against. They import nothing of Heartseeker's."""

import asyncio
import time
from contextlib import asynccontextmanager, nullcontext

import discord
from discord.ext import commands


def bare_bot():
    """discord.py at its leanest, with one command that replies with a fixed embed."""
    bot = commands.AutoShardedBot(
        commands.when_mentioned,
        intents=discord.Intents(guilds=True),
        max_messages=None,
        shard_count=1,
    )
    fixed = discord.Embed(description="d20 (14) + 1 = 15", colour=0xB0365B)

    @bot.tree.command()
    async def ping(interaction: discord.Interaction):
        await interaction.response.send_message(embed=fixed)

    return bot


@asynccontextmanager
async def usual_bot(path, locked):
    """`/roll` by the d20 package, logged in one aiosqlite transaction before the reply.

    Without the lock, one command's commit also commits whatever others have half done.
    """
    import aiosqlite
    import d20

    bot = bare_bot()
    lock = asyncio.Lock() if locked else nullcontext()

    @bot.tree.command()
    async def roll(interaction: discord.Interaction, dice: str):
        result = d20.roll(dice)
        reading = str(result)
        row = interaction.guild_id, interaction.user.id, time.time(), reading, result.total
        async with lock:
            await database.execute("INSERT INTO rolls VALUES (?, ?, ?, ?, ?)", row)
            await database.commit()
        embed = discord.Embed(description=f"{interaction.user.mention} rolls {reading}")
        await interaction.response.send_message(embed=embed)

    async with aiosqlite.connect(path) as database:
        await database.executescript(
            """PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;
            CREATE TABLE rolls (server, user, at, reading, total);
            CREATE INDEX rolls_by_server ON rolls (server);"""
        )
        yield bot
