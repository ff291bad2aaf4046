"""A stand-in for Discord on 127.0.0.1, which can be told to misbehave."""

import asyncio
import json
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web

from tests.trials import payloads
from tests.trials.gateway import Gateway

TOKEN = "stand-in.token.that-must-stay-out-of-logs"
ANSWER_SECONDS = 3
_MESSAGE, _EDIT = 4, 7
_NO_MESSAGE = 6


@dataclass
class Message:
    """`way` is how it came: as a reply, a follow-up, a post, or through a webhook."""

    id: int
    channel: int
    way: str
    body: dict

    @property
    def private(self):
        return bool((self.body.get("flags") or 0) & payloads.EPHEMERAL)

    @property
    def text(self):
        embeds = [each.get("description", "") for each in self.body.get("embeds") or ()]
        return "\n".join([self.body.get("content") or "", *embeds]).replace("**", "").strip()

    @property
    def buttons(self):
        rows = self.body.get("components") or ()
        return {b.get("label"): b["custom_id"] for row in rows for b in row["components"]}

    @property
    def payload(self):
        return payloads.message(self.id, self.channel, self.body)


@dataclass
class Interaction:
    channel: int
    sent_at: float = field(default_factory=time.monotonic)
    callbacks: int = 0
    acknowledged: bool = False
    messages: list[Message] = field(default_factory=list)
    answer: asyncio.Future = field(default_factory=asyncio.Future)


def answer(data, status=200):
    """discord.py wants exactly this content type, and takes a 429 without `Via` for a ban."""
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def error(status, code=0):
    return answer({"code": code, "message": "refused", "retry_after": 0.1}, status)


async def body_of(request):
    """A message that has files comes as a form."""
    if request.content_type != "multipart/form-data":
        return await request.json()
    return json.loads((await request.post())["payload_json"])


class StandIn:
    def __init__(self):
        self.gateway = Gateway()
        self.port = 0
        self.interactions = {}
        self.shown = defaultdict(list)
        """Each channel's public messages. A person's id is also their direct channel's."""
        self.written = defaultdict(list)
        """What people wrote in each channel."""
        self.closed = {}
        """Channels that refuse posts, each with its status and code."""
        self.refused = Counter()
        self.webhooks = {}
        self.syncs = 0
        self.commands = []
        self.rejected_field = None
        """If set, an upload of commands is refused for this field of the first."""
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000}
        self.weather = None
        """If set, it is given each request for a message, and the call that would answer it."""
        self._nonces = {}
        self._ids = count(10**18)

    @asynccontextmanager
    async def serving(self):
        app = web.Application(middlewares=[self._through_weather])
        app.add_routes(self._routes())
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.05)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        try:
            yield self
        finally:
            await runner.cleanup()

    async def interact(self, server, channel, person, what, times=1):
        id = next(self._ids)
        self.interactions[id] = interaction = Interaction(channel)
        event = payloads.interaction(id, server, channel, person) | what
        for _ in range(times):
            await self.gateway.dispatch(self.gateway.shard_of(server), "INTERACTION_CREATE", event)
        return interaction

    async def write(self, server, channel, person, words, times=1):
        message = payloads.written(next(self._ids), server, channel, person, words)
        self.written[channel].append(message)
        for _ in range(times):
            await self.gateway.dispatch(self.gateway.shard_of(server), "MESSAGE_CREATE", message)

    def _routes(self):
        return [
            web.get("/gateway", self.gateway.serve),
            web.get("/api/users/@me", self._who_am_i),
            web.get("/api/oauth2/applications/@me", self._application),
            web.get("/api/gateway/bot", self._gateway_advice),
            web.put("/api/applications/{id}/commands", self._sync),
            web.get("/api/applications/{id}/commands", self._list_commands),
            web.post("/api/users/@me/channels", self._open_direct_channel),
            web.post("/api/interactions/{id}/{token}/callback", self._callback, name="reply"),
            web.post("/api/webhooks/{id}/{token}", self._execute, name="follow-up"),
            web.get("/api/webhooks/{id}/{token}/messages/@original", self._original),
            web.delete("/api/webhooks/{id}/{token}/messages/@original", self._delete_original),
            web.post("/api/channels/{channel}/messages", self._post, name="post"),
            web.get("/api/channels/{channel}/messages", self._history),
            web.patch("/api/channels/{channel}/messages/{id}", self._edit, name="edit"),
            web.get("/api/channels/{channel}/webhooks", self._list_webhooks),
            web.post("/api/channels/{channel}/webhooks", self._make_webhook),
        ]

    @web.middleware
    async def _through_weather(self, request, handler):
        try:
            if self.weather and request.match_info.route.name:
                await (request.post() if "multipart" in request.content_type else request.read())
                return await self.weather(request, handler)
            return await handler(request)
        except ConnectionError:  # the bot was killed in mid-request
            return error(500)

    async def _who_am_i(self, request):
        if self.gateway.down:
            return error(503)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return error(401)
        return answer(payloads.user(payloads.APPLICATION))

    async def _application(self, request):
        return answer(payloads.application())

    async def _gateway_advice(self, request):
        advice = {"url": self.gateway.url, "shards": self.gateway.shards}
        return answer(advice | {"session_start_limit": self.logins | {"max_concurrency": 1}})

    async def _sync(self, request):
        self.syncs += 1
        if self.rejected_field:
            problem = {"_errors": [{"code": "BASE_TYPE_BAD_LENGTH", "message": "Too long."}]}
            invalid = {"code": 50035, "message": "Invalid Form Body"}
            return answer(invalid | {"errors": {"0": {self.rejected_field: problem}}}, 400)
        owner = {"application_id": str(payloads.APPLICATION)}
        self.commands = [
            {"description": ""} | each | owner | {"id": next(self._ids)}
            for each in await request.json()
        ]
        return answer(self.commands)

    async def _delete_original(self, request):
        return web.Response(status=204)

    async def _list_commands(self, request):
        return answer(self.commands)

    async def _open_direct_channel(self, request):
        person = (await request.json())["recipient_id"]
        return answer({"id": str(person), "type": 1, "recipients": [payloads.user(person)]})

    async def _callback(self, request):
        id, body = int(request.match_info["id"]), await body_of(request)
        interaction = self.interactions[id]
        interaction.callbacks += 1
        if interaction.acknowledged:
            return error(400, 40060)
        if time.monotonic() - interaction.sent_at > ANSWER_SECONDS:
            return error(404, 10062)
        interaction.acknowledged = True
        result = {"id": str(id), "type": 2}
        if body["type"] == _NO_MESSAGE:
            interaction.answer.set_result(None)
        elif body["type"] in (_MESSAGE, _EDIT):
            hidden = {"flags": payloads.EPHEMERAL} if body["type"] == _EDIT else {}
            message = self._answer(interaction, "reply", body["data"] | hidden)
            result["response_message_id"] = str(message.id)
        return answer({"interaction": result})

    async def _execute(self, request):
        body, id = await body_of(request), int(request.match_info["id"])
        if id != payloads.APPLICATION:
            if id not in self.webhooks:
                return error(404, 10015)
            return answer(self._show(self.webhooks[id], "webhook", body).payload)
        interaction = self._interaction_of(request)
        if not interaction.acknowledged:
            return error(404, 10015)
        return answer(self._answer(interaction, "follow-up", body).payload)

    async def _original(self, request):
        messages = self._interaction_of(request).messages
        return answer(messages[0].payload) if messages else error(404, 10015)

    async def _post(self, request):
        channel, body = int(request.match_info["channel"]), await body_of(request)
        if channel in self.closed:
            self.refused[channel] += 1
            return error(*self.closed[channel])
        nonce = body.get("enforce_nonce") and body["nonce"]
        if len(nonce or "") > 25:
            return error(400, 50035)
        if not nonce or (channel, nonce) not in self._nonces:
            self._nonces[channel, nonce] = self._show(channel, "post", body)
        return answer(self._nonces[channel, nonce].payload)

    async def _history(self, request):
        """The newest first. With `after`, those that are nearest to it."""
        channel, limit = int(request.match_info["channel"]), int(request.query["limit"])
        after = int(request.query.get("after", 0))
        every = [*self.written[channel], *(each.payload for each in self.shown[channel])]
        later = sorted((m for m in every if int(m["id"]) > after), key=lambda m: int(m["id"]))
        return answer((later[:limit] if after else later[-limit:])[::-1])

    async def _edit(self, request):
        channel, id = int(request.match_info["channel"]), int(request.match_info["id"])
        for message in reversed(self.shown[channel]):
            if message.id == id:
                message.body |= await body_of(request)
                return answer(message.payload)
        return error(404, 10008)

    async def _list_webhooks(self, request):
        channel = int(request.match_info["channel"])
        return answer([self._webhook(id) for id, at in self.webhooks.items() if at == channel])

    async def _make_webhook(self, request):
        id = next(self._ids)
        self.webhooks[id] = int(request.match_info["channel"])
        return answer(self._webhook(id))

    def _webhook(self, id):
        owner = {"application_id": str(payloads.APPLICATION)}
        owner["user"] = payloads.user(payloads.APPLICATION)
        made = {"id": str(id), "type": 1, "token": "webhook", "name": "Heartseeker"}
        return made | owner | {"channel_id": str(self.webhooks[id])}

    def _interaction_of(self, request):
        return self.interactions[int(request.match_info["token"].removeprefix("interaction-"))]

    def _answer(self, interaction, way, body):
        interaction.messages.append(message := self._show(interaction.channel, way, body))
        if not interaction.answer.done():
            interaction.answer.set_result(message)
        return message

    def _show(self, channel, way, body):
        message = Message(next(self._ids), channel, way, body)
        if not message.private:
            self.shown[channel].append(message)
        return message
