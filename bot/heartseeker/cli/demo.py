"""`heartseeker demo`: the real cogs at a simulated table in the browser."""

import asyncio
import signal
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import discord

from heartseeker.client import create_bot
from heartseeker.refusal import Refusal
from heartseeker.settings import Settings
from heartseeker.times import read_duration

if TYPE_CHECKING:
    from simcord import Env
    from simcord.preview import Preview

PLAYERS = ("Ann", "Bob", "Cat")
_ADVICE = "Type `skip 24h` here to move the clock, or `quit` to stop."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="by default, any free one")
    parser.add_argument("--seed", type=int, help="roll the same dice every time")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: Namespace) -> int:
    if not all(map(find_spec, ["simcord", "linkify_it"])):
        raise Refusal('The demo is not installed. In the checkout, run: pip install ".[demo]"')
    if not 0 <= arguments.port <= 65535:
        raise Refusal("A port is a number from 1 to 65535.")
    with TemporaryDirectory(prefix="heartseeker-demo-") as scratch:
        asyncio.run(_serve(Path(scratch, "demo.db"), arguments))
    print("The demo has stopped, and its campaign is erased.")
    return 0


async def _serve(database: Path, arguments: Namespace) -> None:
    loop = asyncio.get_running_loop()
    typed: asyncio.Queue[str] = asyncio.Queue()

    def hear(line: str) -> None:
        loop.call_soon_threadsafe(typed.put_nowait, line.strip())

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: hear("quit"))
    rng = None if arguments.seed is None else Random(arguments.seed)
    async with _table(database, rng, arguments.port) as preview:
        _say(f"The demo is at {preview.url}")
        _say("Begin as Referee with /campaign start. “Viewing as” changes who you play.")
        _say(f"Nothing is kept. {_ADVICE}")
        ended = asyncio.create_task(preview.wait_closed())
        ended.add_done_callback(lambda _: typed.put_nowait("quit"))
        threading.Thread(target=_listen, args=[hear], daemon=True).start()
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        while (line := await typed.get()).lower() not in ("quit", "exit"):
            if line:
                _say(await _obey(preview, line))


@asynccontextmanager
async def _table(database: Path, rng: Random | None, port: int) -> AsyncIterator["Preview"]:
    import simcord

    bot = create_bot(Settings(database=database, shards=1), rng)
    env = simcord.Env(bot, settle_timeout=60)
    _resemble_discord(env)
    async with AsyncExitStack() as running:
        await env.start()
        running.push_async_callback(env.shutdown)
        running.push_async_callback(bot.close_store)
        guild = env.create_guild("Heartseeker demo")
        channel = guild.create_text_channel("table")
        hosts = guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))
        viewers = [guild.add_member(env.create_user("Referee"), roles=[hosts])]
        viewers += [guild.add_member(env.create_user(name)) for name in PLAYERS]
        await viewers[0].slash(channel, "help")
        preview = env.preview(channel, viewers=viewers, layout="channel", port=port)
        try:
            await running.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"The demo could not open its page: {error}") from None
        yield preview


def _resemble_discord(env: "Env") -> None:
    """The simulator has no options for these, which is one reason why its version is pinned."""
    from simcord.preview._markdown import _FIELD_POLICIES

    env.backend.bot_user.name = "Heartseeker"
    env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
    for part in ("embed_description", "embed_field_value"):
        _FIELD_POLICIES[part].update(mentions=True, subtext=True)


def _listen(hear: Callable[[str], None]) -> None:
    """Ends quietly when there is no terminal. Unbuffered, so that it holds no lock at exit."""
    with suppress(OSError, RuntimeError), open(0, "rb", buffering=0, closefd=False) as terminal:
        for line in terminal:
            hear(line.decode(errors="replace"))


async def _obey(preview: "Preview", line: str) -> str:
    import simcord

    verb, _, duration = line.partition(" ")
    if verb.lower() != "skip" or not duration:
        return _ADVICE
    try:
        await preview.env.advance_time(read_duration(duration))
        await preview.refresh()
    except Refusal as refusal:
        return str(refusal)
    except simcord.SetupError:
        return "The table is in the middle of a command. Type that again."
    return f"At the table it is now {preview.env.now():%A %d %B %Y, %H:%M} UTC."


def _say(text: str) -> None:
    print(text, flush=True)
