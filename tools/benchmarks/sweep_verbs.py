"""Times each verb of the command line, as a new process. All must succeed."""

import asyncio
import subprocess
import sys
import time

from heartseeker.cli import VERBS
from heartseeker.store import backups, departures
from heartseeker.store.database import Database
from heartseeker.store.paths import Home
from tests.support.browser import demo_process
from tools.benchmarks import payloads, processes, tables
from tools.benchmarks.sweep_plan import EXAMPLES

DEPARTED = payloads.server_id(0)
INPUTS = {
    "roll": [EXAMPLES["dice"]],
    "odds": [EXAMPLES["dice"]],
    "check-pack": ["pack.toml"],
    "backup": ["copy.db"],
    "restore": ["copy.db"],
    "erase": [str(DEPARTED)],
}


def time_verbs(original):
    """Milliseconds and names. They work on a copy of the database."""
    with tables.scratch_file() as path:
        backups.copy(original, path)
        path.with_name("pack.toml").write_bytes(tables.pack_of(50))
        for verb in VERBS:
            if verb == "run":
                yield _until_ready(path), "run, until ready"
            elif verb == "demo":
                yield _until_serving(), "demo, until it serves"
            else:
                yield _until_done(verb, path), verb


def _until_ready(path):
    began = time.perf_counter()
    with processes.started(processes.start_ours, path) as output:
        assert output.readline() == "ready\n"
        return _since(began)


def _until_serving():
    began = time.perf_counter()
    with demo_process() as process:
        assert process.url.startswith("http")
        return _since(began)


def _until_done(verb, path):
    settings = processes.installed_like() | {"HEARTSEEKER_DATABASE": str(path)}
    words = [sys.executable, "-m", "heartseeker", verb]
    options = {"cwd": path.parent, "env": settings, "stdout": subprocess.DEVNULL, "check": True}
    subprocess.run([*words, "--help"], **options)  # writes the bytecode
    asyncio.run(_mark_departed(path))
    Home(path).online.touch()
    began = time.perf_counter()
    subprocess.run([*words, *INPUTS.get(verb, [])], **options)
    return _since(began)


async def _mark_departed(path):
    database = await Database.open(path)
    await departures.mark(database, DEPARTED, time.time())
    await database.close()


def _since(began):
    return (time.perf_counter() - began) * 1000
