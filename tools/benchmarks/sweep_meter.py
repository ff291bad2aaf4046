"""What one action costs: the time to its reply, and all the calls that it sets off."""

import asyncio
import re
import time
from collections import Counter
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from heartseeker.play.session import Session
from heartseeker.rules.admin.settings import LONGEST_DEADLINE
from heartseeker.rules.flow import ring_alarm
from heartseeker.rules.state.questions import Phase
from tools.benchmarks import payloads, tables
from tools.benchmarks.wire import refused

_in_a_new_channel = payloads.other_answer


class Cost(NamedTuple):
    milliseconds: float
    name: str
    calls: list[str]
    refused: bool
    ends_phase: bool

    @property
    def action(self):
        """A tap's name may end in the choice that it made, such as `tap answer:search`."""
        return self.name.partition(":")[0]

    @property
    def posts_by_webhook(self):
        return {"GET channels/webhooks", "POST webhooks"} <= set(self.calls)

    @property
    def routes(self):
        counted = Counter(self.calls).items()
        return ", ".join(f"{count} × {route}" if count > 1 else route for route, count in counted)


@contextmanager
def as_by_post():
    """Each channel has its webhook already."""

    def with_a_webhook(method, url):
        if method == "GET" and url.endswith("/webhooks"):
            return [_in_a_new_channel("POST", url)]
        return _in_a_new_channel(method, url)

    with patch.object(payloads, "other_answer", with_a_webhook):
        yield


def as_first_use():
    return patch.object(payloads, "other_answer", _in_a_new_channel)


class Meter:
    def __init__(self, wire, statements):
        self.wire, self.statements = wire, statements

    @property
    def has_written(self):
        return not all(sql.lstrip().startswith("SELECT") for sql in self.statements)

    async def interaction(self, name, table, payload):
        return await self._measure(name, table, partial(self.wire.exchange, payload))

    async def message(self, name, table, payload):
        """It has no reply, so the time runs until it has been dealt with."""

        async def hear():
            running = asyncio.all_tasks()
            self.wire.gateway.deliver(payload)
            while not (started := asyncio.all_tasks() - running):
                await asyncio.sleep(0)
            await asyncio.wait(started)
            return ""

        cost = await self._measure(name, table, hear)
        return cost._replace(refused=not self.has_written)

    async def deadline(self, name, table):
        def ring(game):
            game.now += LONGEST_DEADLINE
            ring_alarm(game)

        async def expire():
            bot = self.wire.bot
            bot.cogs["Dispatcher"].outbox.post(await Session(bot.services, table).perform(ring))
            return ""

        return await self._measure(name, table, expire)

    async def _measure(self, name, table, action):
        phase, running = _phase_at(table), asyncio.all_tasks()
        self.wire.calls = []
        self.statements.clear()
        began = time.perf_counter()
        reply = await action()
        milliseconds = (time.perf_counter() - began) * 1000
        assert "Something went wrong" not in reply, name
        await self._let_finish(running)
        ends_phase = phase not in (None, _phase_at(table))
        calls = [_route(call) for call in self.wire.calls]
        failed = refused(reply) or '"choices":[]' in reply
        return Cost(milliseconds, name, calls, failed, ends_phase)

    async def _let_finish(self, running):
        """An edit to a tracker or a portrait's post is owed to nobody, but is a call as well."""
        async with asyncio.timeout(30):
            while started := asyncio.all_tasks() - running:
                await asyncio.wait(started)
            await tables.quiet(self.wire)


def _phase_at(table):
    prompts = table.campaign.prompts if table else []
    return next((prompt.id for prompt in prompts if isinstance(prompt.body, Phase)), None)


def _route(call):
    if call.url.endswith("/callback"):
        return "reply"
    words = re.findall(r"/(channels|guilds|members|messages|users|webhooks)\b", call.url)
    return f"{call.method} {'/'.join(words)}"
