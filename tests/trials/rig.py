"""A real bot process, a stand-in, and tables that play through them."""

import asyncio
import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from heartseeker.store import journal, rows
from heartseeker.store.paths import Home
from tests.trials import payloads
from tests.trials.standin import TOKEN, StandIn

PATIENCE = 30
_ROOT = Path(__file__).parents[2]


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


@contextmanager
def launcher():
    """Gives a function that passes on an order. Its bots end when it does."""
    ours = ("HEARTSEEKER_", "DISCORD_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    roots = [_ROOT / each for each in ("bot", "cogs", "data", "")]
    environment["PYTHONPATH"] = os.pathsep.join(map(str, roots))
    command = [sys.executable, "-m", "tests.trials.launcher"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:

        def order(**what):
            print(json.dumps(what), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield order


class Process:
    def __init__(self, order, pid, log):
        self._order, self.pid, self._log, self._code = order, pid, log, None

    @property
    def output(self):
        return self._log.read_text() if self._log.exists() else ""

    def has_ended(self):
        if self._code is None:
            self._code = self._order(poll=self.pid)
        return self._code is not None

    async def end(self, by=None):
        if by and not self.has_ended():
            os.kill(self.pid, by)
        await until(self.has_ended)
        return self._code


class Rig:
    def __init__(self, order, discord, folder, hurried):
        self._order, self.discord, self._folder, self._hurried = order, discord, folder, hurried
        self.home = Home(folder / "home" / "heartseeker.db")
        self.settings = {"HEARTSEEKER_RATE_COMMANDS": "1000000"}
        self.processes = []
        self.bot = None

    def launch(self, **environment):
        log = self._folder / f"{len(self.processes)}.log"
        usual = {"DISCORD_TOKEN": TOKEN, "HEARTSEEKER_DATABASE": str(self.home.database)}
        where = {"port": self.discord.port, "folder": str(self._folder), "log": str(log)}
        environment = usual | self.settings | environment
        pid = self._order(environment=environment, hurried=self._hurried, **where)
        self.processes.append(Process(self._order, pid, log))
        return self.processes[-1]

    async def start(self):
        gateway = self.discord.gateway
        await until(lambda: not gateway.sockets)
        self.bot = bot = self.launch()
        await until(lambda: len(gateway.sockets) == gateway.shards or bot.has_ended())
        assert not bot.has_ended(), bot.output

    async def stop(self):
        assert await self.bot.end(signal.SIGTERM) == 0, self.bot.output

    async def refusal(self, **environment):
        """The one line with which a bot declines to start."""
        process = self.launch(**environment)
        assert await process.end() == 2, process.output
        [line] = process.output.splitlines()
        return line

    async def open_tables(self, how_many):
        """Starts the bot, and a campaign in each of some servers."""
        tables = [Table(self, number) for number in range(1, how_many + 1)]
        await self.start()
        await asyncio.gather(*(t.do(t.referee, "campaign start", name="Trial") for t in tables))
        return tables

    def read(self, sql, *values):
        with closing(sqlite3.connect(f"{self.home.database.as_uri()}?mode=ro", uri=True)) as file:
            return file.execute(sql, values).fetchall()

    async def all_delivered(self, seconds=PATIENCE):
        await until(lambda: not self.read("SELECT 1 FROM journal WHERE owed LIMIT 1"), seconds)

    def check_file(self):
        assert self.read("PRAGMA integrity_check") == [("ok",)]
        assert not self.read("PRAGMA foreign_key_check")


class Table:
    """A server with two channels, a referee and two players."""

    def __init__(self, rig, number):
        self.rig, self.server = rig, number << 22
        self.channel, self.spare_channel = self.server + 1, self.server + 2
        self.referee, self.ann, self.bob = range(self.server + 10, self.server + 13)
        rig.discord.gateway.servers[self.server] = [self.channel, self.spare_channel]

    @property
    def shown(self):
        return self.rig.discord.shown[self.channel]

    async def send(self, person, command, /, times=1, where=None, **options):
        what = payloads.command(command, options)
        return await self.rig.discord.interact(
            self.server, where or self.channel, person, what, times
        )

    async def run(self, person, command, /, **options):
        """The first message that answers a command."""
        return await asyncio.wait_for(
            (await self.send(person, command, **options)).answer, PATIENCE
        )

    async def do(self, person, command, /, **options):
        """A command that must not be refused."""
        reply = await self.run(person, command, **options)
        assert not is_refusal(reply), f"/{command}: {reply.text}"
        return reply

    async def tap(self, person, message, label):
        what = payloads.click(message.buttons[label], message.payload)
        sent = await self.rig.discord.interact(self.server, self.channel, person, what)
        return await asyncio.wait_for(sent.answer, PATIENCE)

    async def send_answer(self, person, prompt, choice):
        """Taps that choice's button, on the newest message."""
        [(campaign,)] = self.rig.read("SELECT id FROM campaigns WHERE server = ?", self.server)
        address = f"answer:{campaign}:{prompt.id}:0:{choice.key}"
        what = payloads.click(address, self.shown[-1].payload)
        return await self.rig.discord.interact(self.server, self.channel, person, what)

    async def write(self, person, words, times=1):
        await self.rig.discord.write(self.server, self.channel, person, words, times)

    async def make_characters(self):
        for person, name in [(self.ann, "Ann"), (self.bob, "Bob")]:
            choices = {"name": name, "class": "warrior", "bloodline": "human"}
            await self.do(person, "character create", **choices)

    def campaign(self):
        sql = "SELECT key, value FROM state JOIN campaigns ON id = campaign WHERE server = ?"
        return rows.load(dict(self.rig.read(sql, self.server)))

    def hero(self, name):
        return next(hero for hero in self.campaign().characters.values() if hero.name == name)

    def entries(self, after=0):
        sql = f"""SELECT {journal.ENTRY_COLUMNS} FROM journal WHERE number > ?
                  AND campaign = (SELECT id FROM campaigns WHERE server = ?) ORDER BY number"""
        return [journal.to_entry(row) for row in self.rig.read(sql, after, self.server)]

    def events(self, fact, after=0):
        return [e for entry in self.entries(after) for e in entry.events if e.fact == fact]

    def last_entry(self):
        sql = """SELECT max(number) FROM journal
                 WHERE campaign = (SELECT id FROM campaigns WHERE server = ?)"""
        return self.rig.read(sql, self.server)[0][0]


def is_refusal(message):
    return bool(message and message.private) and message.body["embeds"][0]["color"] == 0x80848E


async def timed(awaitable):
    start = time.perf_counter()
    return await awaitable, time.perf_counter() - start


@asynccontextmanager
async def rigged(order, folder, *, hurried):
    """Afterwards, no log may hold the token or an unexpected error."""
    async with StandIn().serving() as discord:
        rig = Rig(order, discord, folder, hurried)
        try:
            yield rig
        finally:
            for process in rig.processes:
                await process.end(signal.SIGKILL)
        for process in rig.processes:
            assert TOKEN not in process.output
            assert "replies: Error " not in process.output, process.output
