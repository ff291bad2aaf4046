"""Whether the bot and the caller may post where an interaction came from.

Discord sends commands from channels that the bot cannot see, and taps from people who are muted.
"""

import discord

from heartseeker.refusal import Refusal
from heartseeker_cogs.dispatch.replies import Interaction
from heartseeker_cogs.failures import DISCORD_FAILURES

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
}


async def note_obstacle(interaction: Interaction) -> None:
    interaction.extras["obstacle"] = await _find_obstacle(interaction)


def obstacle(interaction: Interaction) -> str:
    """What was noted, in words for the caller, or an empty string if nothing is in the way."""
    return str(interaction.extras.get("obstacle", ""))


def require_posting(interaction: Interaction) -> None:
    if why := obstacle(interaction):
        raise Refusal(why)


async def _find_obstacle(interaction: Interaction) -> str:
    if interaction.guild_id is None:
        return ""
    thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
    send = "send_messages_in_threads" if thread else "send_messages"
    mine, theirs = interaction.app_permissions, interaction.permissions
    if lacking := [
        _NAMES[p] for p in ("view_channel", send, "embed_links") if not getattr(mine, p)
    ]:
        return (
            f"I cannot post here, so nothing was done. I need {', '.join(lacking)}. Somebody who "
            "manages the channel can add me under Edit Channel, then Permissions."
        )
    if thread and not mine.manage_threads:
        if thread.locked:
            return "This thread is locked, so nothing was done. A moderator can unlock it."
        if thread.is_private() and await _is_left_out(thread):
            return (
                "I am not in this private thread, so nothing was done. Mention me in a message "
                "here, which adds me, and then try again."
            )
    if not getattr(theirs, send):
        return (
            "You may not send messages in this channel, so nothing was done. "
            f"Ask a moderator for {_NAMES[send]} here."
        )
    return ""


async def _is_left_out(thread: discord.Thread) -> bool:
    """A private thread needs membership, which the bot's permissions do not show."""
    if thread.me:
        return False
    try:
        await thread.fetch_member(thread.guild.me.id)
    except DISCORD_FAILURES as failure:
        return isinstance(failure, discord.Forbidden | discord.NotFound)
    return False
