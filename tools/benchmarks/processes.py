"""Our bot or the bare one in a process of its own: `python -m` this, then a job and its inputs."""

import asyncio
import multiprocessing
import os
import subprocess
import sys
from contextlib import contextmanager

SERVERS = 1000
IN_PLAY = 100
COMMANDS = 60_000
WARM_UP = 20_000


def installed_like():
    """An environment in which Python keeps its bytecode, as an installed copy has it."""
    paths = os.pathsep.join(map(os.path.abspath, sys.path))
    return os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": paths}


@contextmanager
def started(job, *inputs):
    """Gives the process's output, a line at a time."""
    command = [sys.executable, "-m", __name__, job.__name__, *map(str, inputs)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=installed_like()
    ) as process:
        yield process.stdout
    assert process.returncode == 0


async def start_bare():
    from tools.benchmarks.baselines import bare_bot
    from tools.benchmarks.wire import connected

    async with connected(bare_bot(), SERVERS):
        print("ready", flush=True)


async def start_ours(path):
    from heartseeker.cli import load_verb

    load_verb("run")  # as a host's process does
    from tools.benchmarks.tables import our_bot

    async with our_bot(path, SERVERS):
        print("ready", flush=True)


async def serve_bare():
    from tools.benchmarks.baselines import bare_bot
    from tools.benchmarks.payloads import command
    from tools.benchmarks.wire import connected

    async with connected(bare_bot(), SERVERS) as wire:
        pings = [command(server, 1, "ping") for server in range(IN_PLAY)]
        for _ in range(WARM_UP // IN_PLAY):
            await asyncio.gather(*map(wire.run, pings))
        print(_megabytes(os.getpid()))


async def serve_ours(path):
    from tools.benchmarks.payloads import command
    from tools.benchmarks.tables import busy_tables, our_bot, rate

    async with our_bot(path, SERVERS) as wire:
        scripts = await busy_tables(wire, IN_PLAY)
        for commands in (WARM_UP, COMMANDS - WARM_UP):
            await rate(wire, scripts, commands // IN_PLAY)
            print(_megabytes(os.getpid()))
        await wire.exchange(command(0, 1, "odds", dice="4d6k3"))
        print(sum(_megabytes(worker.pid) for worker in multiprocessing.active_children()))


def _megabytes(pid):
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024


if __name__ == "__main__":
    asyncio.run(globals()[sys.argv[1]](*sys.argv[2:]))
