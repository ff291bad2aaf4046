"""Reading what was written, edited and deleted in a story channel while the bot was offline."""

import discord

from heartseeker.rules.events.posts import Wrote
from heartseeker.rules.posts.speech import speech_in
from heartseeker_cogs.messages.reading import WRITTEN, ChannelReader

RECHECKED = 100
"""How many of the newest messages are compared with their posts, for edits and deletions."""


async def catch_up(reader: ChannelReader, channel: discord.abc.Messageable, after: int) -> None:
    """`after` is the newest message that had been read."""
    now = discord.utils.time_snowflake(discord.utils.utcnow(), high=True)
    newest = {each.id: each async for each in channel.history(limit=RECHECKED)}
    reach = min(newest) if len(newest) == RECHECKED else 1
    for entry in await reader.stored(reach, max([now, *newest])):
        if entry.message not in newest:
            await reader.deleted(entry)
        elif isinstance(speech_in(entry), Wrote) and newest[entry.message].edited_at:
            await reader.edited(entry, newest[entry.message].content)
    missed = [newest[each] for each in sorted(newest) if each > after]
    if reach > after:
        earlier = channel.history(limit=None, after=discord.Object(after))
        missed = [each async for each in earlier if each.id < reach] + missed
    for message in missed:
        if message.type in WRITTEN and not message.webhook_id:
            await reader.written(message, message.author.id)
