"""The daily round that finishes removals."""

import asyncio
import logging

from discord.ext import commands, tasks

from heartseeker.play.admin import removing
from heartseeker.play.services import Services

FIRST_TIDY_SECONDS = 600
_LULL_SECONDS, _MOST_WAIT_SECONDS = 120, 3600

log = logging.getLogger(__name__)


class Tidying(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    async def cog_load(self) -> None:
        self._tidy.start()

    async def cog_unload(self) -> None:
        self._tidy.cancel()  # the next start finishes a round that is cut short

    @tasks.loop(hours=24)
    async def _tidy(self) -> None:
        database = self._services.database
        if not database.may_need_tidying:
            return
        # Nothing can be saved while the file is rewritten, so wait until nobody is playing.
        await database.wait_for_lull(_LULL_SECONDS, at_most=_MOST_WAIT_SECONDS)
        database.may_need_tidying = False
        try:
            await removing.tidy_up(self._services)
        except Exception:
            database.may_need_tidying = True
            log.exception("Could not finish erasing, and will try again tomorrow")

    @_tidy.before_loop
    async def _let_the_bot_start(self) -> None:
        await asyncio.sleep(FIRST_TIDY_SECONDS)
