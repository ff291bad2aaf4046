"""The ways in which a call to Discord fails."""

import aiohttp
import discord

DISCORD_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

# These come with status 400, but it is the channel that is at fault and not the message.
_NOT_A_TEXT_CHANNEL, _THREAD_ARCHIVED, _THREAD_LOCKED = 50008, 50083, 160005
_ALREADY_ANSWERED = 40060


def channel_is_closed(failure: BaseException) -> bool:
    return isinstance(failure, discord.HTTPException) and (
        failure.status in (403, 404)
        or failure.code in (_NOT_A_TEXT_CHANNEL, _THREAD_ARCHIVED, _THREAD_LOCKED)
    )


def message_is_unfit(failure: BaseException) -> bool:
    """Discord will never take this message, however often it is sent."""
    return (
        isinstance(failure, discord.HTTPException)
        and failure.status in (400, 413)
        and failure.code != _ALREADY_ANSWERED
        and not channel_is_closed(failure)
    )


def may_have_arrived(failure: BaseException) -> bool:
    """discord.py sends again after a 5xx, so "already answered" can mean by its own first try."""
    if isinstance(failure, discord.HTTPException):
        return failure.status >= 500 or failure.code == _ALREADY_ANSWERED
    return True
