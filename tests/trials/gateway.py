"""The stand-in's gateway: shards identify, resume and are sent events."""

import json
from collections import defaultdict
from contextlib import suppress

from aiohttp import web

from tests.trials import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
DISALLOWED_INTENTS = 4014


class Gateway:
    def __init__(self):
        self.url = ""
        self.servers = {}
        """Each server's channels."""
        self.shards = 1
        self.down = False
        self.refused_intents = 0
        self.sockets = {}
        self.identified = []
        self.resumes = 0
        self._events = defaultdict(list)

    def shard_of(self, server):
        return (server >> 22) % self.shards

    async def dispatch(self, shard, name, data):
        """An event for a shard that is away is sent when it resumes."""
        events = self._events[shard]
        events.append(json.dumps({"op": DISPATCH, "t": name, "s": len(events) + 1, "d": data}))
        if (socket := self.sockets.get(shard)) is not None:
            with suppress(ConnectionError):
                await socket.send_str(events[-1])

    async def drop(self, *shards):
        for shard in shards or list(self.sockets):
            if (socket := self.sockets.pop(shard, None)) is not None:
                await socket.close(code=4000)

    async def remove_bot(self, server):
        del self.servers[server]
        await self.dispatch(self.shard_of(server), "GUILD_DELETE", {"id": str(server)})

    async def serve(self, request):
        if self.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._hear(socket, **json.loads(frame.data))
        self.sockets = {shard: s for shard, s in self.sockets.items() if s is not socket}
        return socket

    async def _hear(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY and d["intents"] & self.refused_intents:
            await socket.close(code=DISALLOWED_INTENTS)
        elif op == IDENTIFY:
            self.identified.append(d)
            await self._greet(socket, d["shard"][0])
        elif op == RESUME:
            shard, sent = int(d["session_id"]), d["seq"]
            while missed := self._events[shard][sent:]:
                await socket.send_str(missed[0])
                sent += 1
            self.sockets[shard] = socket
            self.resumes += 1
            await self.dispatch(shard, "RESUMED", {})

    async def _greet(self, socket, shard):
        servers = [each for each in self.servers if self.shard_of(each) == shard]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(each), "unavailable": True} for each in servers],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        self._events[shard], self.sockets[shard] = [], socket
        await self.dispatch(shard, "READY", ready)
        for each in servers:
            await self.dispatch(shard, "GUILD_CREATE", payloads.server(each, self.servers[each]))
