"""Asking Discord for more time, privately, if nothing has answered. It allows three seconds."""

import asyncio
import logging

import discord

from heartseeker_cogs.dispatch.failures import DISCORD_FAILURES, may_have_arrived

DEFER_AFTER_SECONDS = 2

log = logging.getLogger(__name__)


class Deferrals:
    """All wait equally long, so one timer, set for the oldest, serves them all."""

    def __init__(self) -> None:
        self._unanswered: dict[int, tuple[float, discord.Interaction]] = {}
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None

    def start(self, interaction: discord.Interaction) -> None:
        due = self._loop.time() + DEFER_AFTER_SECONDS
        self._unanswered[interaction.id] = due, interaction
        interaction.extras["watch"] = self
        self._timer = self._timer or self._loop.call_at(due, self._defer_those_due, due)

    def stop(self, interaction: discord.Interaction) -> None:
        if self._unanswered.pop(interaction.id, None) and self._timer and not self._unanswered:
            self._timer.cancel()
            self._timer = None

    def _defer_those_due(self, by: float) -> None:
        self._timer, by = None, max(by, self._loop.time())
        for due, interaction in list(self._unanswered.values()):
            if due > by:
                self._timer = self._loop.call_at(due, self._defer_those_due, due)
                return
            del self._unanswered[interaction.id]
            if not interaction.response.is_done():
                interaction.extras["deferral"] = asyncio.create_task(_defer(interaction))


def was_deferred(interaction: discord.Interaction) -> bool:
    """Stops the watch, since an answer is on its way, and says whether it came too late."""
    if watch := interaction.extras.pop("watch", None):
        watch.stop(interaction)
    return "deferral" in interaction.extras


async def _defer(interaction: discord.Interaction) -> bool:
    """Whether Discord may have taken it."""
    try:
        await interaction.response.defer(ephemeral=True, thinking=True)
    except DISCORD_FAILURES as failure:
        log.warning("A deferral failed: %s", failure)
        return may_have_arrived(failure)
    return True
