"""The daily round that finishes removals."""

import asyncio
import logging

from discord.ext import commands

from heartseeker.play.admin import removing
from heartseeker.play.services import Services

TIDY_EVERY_SECONDS = 24 * 3600
FIRST_TIDY_SECONDS = 600

log = logging.getLogger(__name__)


class Tidying(commands.Cog):
    _timer: asyncio.TimerHandle
    _round: asyncio.Task[None] | None = None

    def __init__(self, services: Services) -> None:
        self._services = services

    async def cog_load(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(FIRST_TIDY_SECONDS, self._begin)

    async def cog_unload(self) -> None:
        self._timer.cancel()
        if self._round:
            await self._round

    def _begin(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(TIDY_EVERY_SECONDS, self._begin)
        if self._services.database.may_need_tidying:
            self._round = asyncio.create_task(self._tidy())

    async def _tidy(self) -> None:
        database = self._services.database
        database.may_need_tidying = False
        try:
            await removing.tidy_up(self._services)
        except Exception:
            database.may_need_tidying = True
            log.exception("Could not finish erasing, and will try again tomorrow")
