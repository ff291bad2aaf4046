"""Asking Discord for more time, privately, if nothing has answered. It allows three seconds."""

import asyncio
import logging

import discord

from heartseeker_cogs.discord_api import is_answered
from heartseeker_cogs.failures import DISCORD_FAILURES, may_have_arrived

DEFER_AFTER_SECONDS = 2

log = logging.getLogger(__name__)


def defer_if_slow(interaction: discord.Interaction) -> None:
    loop = asyncio.get_running_loop()
    interaction.extras["timer"] = loop.call_later(DEFER_AFTER_SECONDS, defer_now, interaction)


def defer_now(interaction: discord.Interaction) -> None:
    if not was_deferred(interaction) and not is_answered(interaction):
        interaction.extras["deferral"] = asyncio.create_task(_defer(interaction))


def was_deferred(interaction: discord.Interaction) -> bool:
    """Stops the timer, since an answer is on its way, and says whether it came too late."""
    if timer := interaction.extras.pop("timer", None):
        timer.cancel()
    return "deferral" in interaction.extras


async def _defer(interaction: discord.Interaction) -> bool:
    """Whether Discord may have taken it."""
    try:
        await interaction.response.defer(ephemeral=True, thinking=True)
    except DISCORD_FAILURES as failure:
        log.warning("A deferral failed: %s", failure)
        return may_have_arrived(failure)
    return True
