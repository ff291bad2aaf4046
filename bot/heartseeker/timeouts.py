"""A time limit on each request to Discord.

discord.py has none of its own, and a request that hangs keeps its whole channel waiting. Nor can
its calls be cancelled from outside: one that is waiting out a global rate limit would leave the
gate shut for good. So the limit is put on the exchange itself.
"""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

from aiohttp import ClientSession, TraceConfig

SILENCE_SECONDS = 20.0


def limit_silence() -> TraceConfig:
    """Fails a request with `TimeoutError` once nothing has been sent or heard for a while."""
    trace = TraceConfig()
    trace.on_request_start.append(_begin)
    trace.on_request_chunk_sent.append(_extend)
    trace.on_request_end.append(_end)
    trace.on_request_exception.append(_end)
    return trace


async def _begin(_: ClientSession, request: SimpleNamespace, details: object) -> None:
    request.limit = await asyncio.timeout(SILENCE_SECONDS).__aenter__()


async def _extend(_: ClientSession, request: SimpleNamespace, details: object) -> None:
    with suppress(RuntimeError):  # it has been answered, or has run out, in mid-upload
        request.limit.reschedule(asyncio.get_running_loop().time() + SILENCE_SECONDS)


async def _end(_: ClientSession, request: SimpleNamespace, details: object) -> None:
    failure = getattr(details, "exception", None)
    await request.limit.__aexit__(failure and type(failure), failure, None)
