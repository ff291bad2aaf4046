"""`heartseeker demo`: the real cogs in a simulated server, in the browser."""

import asyncio
import signal
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from heartseeker.refusal import Refusal
from heartseeker.times import read_duration

if TYPE_CHECKING:
    from heartseeker.demo.simulation import Simulation

_ADVICE = "Type `skip 24h` here to move the clock, or `quit` to stop."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, help="by default, any free one")
    parser.add_argument("--seed", type=int, help="roll the same dice every time")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: Namespace) -> int:
    if not all(map(find_spec, ["simcord", "jinja2", "humanize"])):
        raise Refusal('The demo is not installed. In the checkout, run: pip install ".[demo]"')
    if not 0 <= arguments.port <= 65535:
        raise Refusal("A port is a number from 1 to 65535.")
    with TemporaryDirectory(prefix="heartseeker-demo-") as scratch:
        asyncio.run(_serve(Path(scratch, "demo.db"), arguments))
    print("The demo has stopped, and its campaign is erased.")
    return 0


async def _serve(database: Path, arguments: Namespace) -> None:
    # Imported here, because only the demo's extra installs what these need.
    from heartseeker.demo.server import serve
    from heartseeker.demo.simulation import open_simulation

    loop = asyncio.get_running_loop()
    typed: asyncio.Queue[str] = asyncio.Queue()

    def hear(line: str) -> None:
        loop.call_soon_threadsafe(typed.put_nowait, line.strip())

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: hear("quit"))
    rng = None if arguments.seed is None else Random(arguments.seed)
    async with (
        open_simulation(database, rng) as simulation,
        serve(simulation, arguments.port) as address,
    ):
        _say(f"The demo is at {address}")
        _say("Nothing is kept. Press Ctrl+C to stop.")
        threading.Thread(target=_listen, args=[hear], daemon=True).start()
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        while (line := await typed.get()).lower() not in ("quit", "exit"):
            if line:
                _say(await _obey(simulation, line))


def _listen(hear: Callable[[str], None]) -> None:
    """Ends quietly when there is no terminal. Unbuffered, so that it holds no lock at exit."""
    with suppress(OSError, RuntimeError), open(0, "rb", buffering=0, closefd=False) as terminal:
        for line in terminal:
            hear(line.decode(errors="replace"))


async def _obey(simulation: "Simulation", line: str) -> str:
    verb, _, duration = line.partition(" ")
    if verb.lower() != "skip" or not duration:
        return _ADVICE
    try:
        async with simulation.lock:
            await simulation.env.advance_time(read_duration(duration))
    except Refusal as refusal:
        return str(refusal)
    return f"At the table it is now {simulation.env.now():%A %d %B %Y, %H:%M} UTC."


def _say(text: str) -> None:
    print(text, flush=True)
