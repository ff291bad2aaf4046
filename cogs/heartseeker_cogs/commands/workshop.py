"""The cog that owns the worker process, for the commands that need it."""

from heartseeker.client import Heartseeker
from heartseeker.play.worker import Worker
from heartseeker_cogs.delivery.courier import Courier
from heartseeker_cogs.desk import Desk


class Workshop(Desk):
    def __init__(self, bot: Heartseeker, courier: Courier) -> None:
        super().__init__(bot, courier)
        self.worker = Worker()

    async def cog_unload(self) -> None:
        await self.worker.stop()


def worker_of(bot: Heartseeker) -> Worker:
    workshop = bot.get_cog(Workshop.__name__)
    assert isinstance(workshop, Workshop)
    return workshop.worker
