"""Sharing the event loop during a long job."""

import asyncio
import time

_WORK_SECONDS = 0.005
_REST_SECONDS = 0.001


class Pace:
    def __init__(self) -> None:
        self._rested = time.perf_counter()

    async def keep(self) -> None:
        """Rests, if the job has run for a while. A real rest lets SQLite's threads run too."""
        if time.perf_counter() - self._rested > _WORK_SECONDS:
            await asyncio.sleep(_REST_SECONDS)
            self._rested = time.perf_counter()
