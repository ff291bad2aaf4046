"""Discord's side of the network, without a socket.

It takes the place of aiohttp's session. Events go in as the gateway's JSON text, and replies come
out as the JSON text that discord.py would send, so everything between the two is real.
"""

import asyncio
import itertools
import json
import re
from collections import deque
from contextlib import asynccontextmanager
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import aiohttp

from tools.benchmarks import payloads

_REFUSAL = f'"color":{0x80848E}'
_MESSAGE_ROUTE = re.compile(r"/messages|/webhooks/(\d+)/")


class Unexpected(Exception):
    """A benchmark that times refusals or errors by mistake measures nothing."""


class Call(NamedTuple):
    method: str
    url: str
    body: str
    number: int
    """The id of the message that it makes, if it makes one."""


def refused(reply):
    return _REFUSAL in reply


class Wire:
    def __init__(self, servers):
        self.calls = None
        """Make this a list to record every request."""
        self.last_upload = None
        self.last_export = None
        self.gateway = _Gateway(servers)
        self._ids = itertools.count(1 << 61)  # in the future, so no catching up looks for them
        self._files = {}
        self._unanswered = {}
        self._late_answers = {}

    def send(self, payload):
        """Delivers an interaction. The future gives the text of its first answer."""
        return self._send(payload, str(next(self._ids)))

    def _send(self, payload, number):
        answer = self._unanswered[number] = asyncio.get_running_loop().create_future()
        self.gateway.deliver(payload.replace(payloads.FRESH_ID, number))
        return answer

    async def run(self, payload):
        reply = await self.send(payload)
        if _REFUSAL in reply:
            raise Unexpected(f"{json.loads(payload)['d']['data']} got {reply}")
        return reply

    async def exchange(self, payload):
        """The real answer, even when the first one only asks for more time."""
        number = str(next(self._ids))
        late = self._late_answers[number] = asyncio.get_running_loop().create_future()
        reply = await self._send(payload, number)
        reply = await late if reply.startswith('{"type":5') else reply
        del self._late_answers[number]
        return reply

    def request(self, method, url, data=None, **_):
        body, number = data or "{}", next(self._ids)
        if isinstance(body, aiohttp.FormData):
            body, upload, *_ = (value for _, _, value in data._fields)
            self.last_upload = upload.read()
            if ".json" in body:
                self.last_export = self.last_upload
        if self.calls is not None:
            self.calls.append(Call(method, url, body, number))
        if url.endswith("/callback"):
            answer = self._unanswered.pop(url.split("/")[-3])
            answer.set_result(body)
            return _Response(payloads.callback_answer(body, number))
        late = self._late_answers.get(url.partition(f"/webhooks/{payloads.BOT}/")[2].split("/")[0])
        if late and not late.done():
            late.set_result(body)
        if (method, url[-9:]) == ("GET", "/messages"):
            return _Response("[]")
        if route := _MESSAGE_ROUTE.search(url):
            answer = payloads.message_answer(body, number)
            return _Response(payloads.in_channel(answer, route[1]) if route[1] else answer)
        return _Response(json.dumps(payloads.other_answer(method, url)))

    def attach(self, name, content):
        """A file, as the value of a command's option."""
        attachment = payloads.attachment(name, len(content))
        self._files[attachment["url"]] = content
        return attachment

    def get(self, url, **_):
        return _Response(self._files[url])

    async def ws_connect(self, *_, **__):
        return self.gateway

    async def close(self):
        pass


class _Response:
    status = 200
    # No limit is ever reached, since Discord's limits are not what is being measured.
    headers = {  # noqa: RUF012
        "content-type": "application/json",
        "X-Ratelimit-Limit": "1000000",
        "X-Ratelimit-Remaining": "1000000",
        "X-Ratelimit-Reset-After": "0.001",
    }

    def __init__(self, content):
        self._content = content

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        pass

    async def text(self, **_):
        return self._content

    read = text


class _Gateway:
    close_code = 1000
    closed = False

    def __init__(self, servers):
        self._servers = servers
        self._events = deque([json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}})])
        self._arrived = asyncio.Event()

    def deliver(self, text):
        self._events.append(text)
        self._arrived.set()

    async def receive(self, timeout=None):
        while not self._events:
            self._arrived.clear()
            await self._arrived.wait()
        return SimpleNamespace(type=aiohttp.WSMsgType.TEXT, data=self._events.popleft())

    async def send_str(self, text):
        match json.loads(text)["op"]:
            case 1:
                self.deliver('{"op":11}')
            case 2:
                for event in payloads.greeting(self._servers):
                    self.deliver(event)

    async def close(self, **_):
        self.closed = True


@asynccontextmanager
async def connected(bot, servers):
    """Logs a bot in, and waits until it is ready in that many servers."""
    wire = Wire(servers)
    bot._connection.guild_ready_timeout = 0.01
    async with bot:
        with patch("aiohttp.ClientSession", lambda **_: wire):
            await bot.login("benchmark")
        listening = asyncio.create_task(bot.connect())
        await asyncio.wait_for(bot.wait_until_ready(), 60)
        yield wire
    await listening
