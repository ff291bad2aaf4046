"""A process for slow calculations, so that they never hold up another campaign."""

import asyncio
import multiprocessing
import os
import threading
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from heartseeker.refusal import Refusal

if TYPE_CHECKING:
    from pebble import ProcessPool

MOST_SECONDS = 30
MOST_WAITING = 20
"""From one server."""

P = ParamSpec("P")
R = TypeVar("R")


class Worker:
    """Starts on first use. A job that runs over its time is killed, with its process."""

    def __init__(self, seconds: float = MOST_SECONDS) -> None:
        self._seconds = seconds
        self._pool: ProcessPool | None = None
        self._turn = asyncio.Lock()
        self._waiting = Counter[int | None]()
        self._queues: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()

    async def run(
        self, server: int | None, job: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs
    ) -> R:
        """Servers take turns, so a job waits for at most one of each other server's.

        The job and its arguments are pickled later, so pass nothing that play may change.
        """
        if self._waiting[server] >= MOST_WAITING:
            raise Refusal("I have a queue of sums to work out. Please try again in a minute.")
        self._waiting[server] += 1
        try:
            async with self._queues.setdefault(server, asyncio.Lock()), self._turn:
                return await asyncio.to_thread(self._wait_for, partial(job, *args, **kwargs))
        except TimeoutError:
            raise Refusal(
                f"That took over {self._seconds:g} seconds, so I stopped. Try something smaller."
            ) from None
        finally:
            self._waiting -= Counter([server])

    async def stop(self) -> None:
        """Lets the job in hand finish, and ends the process."""
        async with self._turn:
            if pool := self._pool:
                self._pool = None
                pool.stop()  # type: ignore[no-untyped-call]
                await asyncio.to_thread(pool.join)

    def _wait_for(self, job: Callable[[], R]) -> R:
        from pebble import ProcessPool

        if self._pool is None or not self._pool.active:
            spawning = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(1, initializer=_end_with_the_bot, context=spawning)
        result: R = self._pool.schedule(job, timeout=self._seconds).result()
        return result


def _end_with_the_bot() -> None:
    """A bot that is killed outright cannot stop its worker, so the worker watches for that."""

    def watch() -> None:
        if bot := multiprocessing.parent_process():
            bot.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
