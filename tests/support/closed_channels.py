"""Places where Discord takes commands, though the bot or the caller cannot post."""

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.enums import OverwriteType


def channel_denying(server, who, *permissions):
    """`who` is a person, or None for the bot."""
    channel = server.guild.create_text_channel("closed")
    return deny(server, channel, who, *permissions)


async def deny(server, channel, who, *permissions):
    """With no permissions, it lifts what was denied."""
    backend = server.env.backend
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    target = (who or backend.bot_user).id
    overwrite = Overwrite(target_id=target, type=OverwriteType.MEMBER, allow=0, deny=denied)
    backend.set_overwrite(channel.id, overwrite)
    await server.env.settle()
    return channel


async def thread_without_the_bot(server, *members):
    """The simulator's bot may manage threads. One that came by the invite link may not."""
    backend, parent = server.env.backend, await channel_denying(server, None, "manage_threads")
    kind = discord.ChannelType.private_thread.value
    thread = backend.create_thread(parent.id, "Aside", members[0].id, type=kind, broadcast=False)
    for member in members:
        backend.add_thread_member(thread.id, member.id)
    await server.env.settle()
    return ChannelHandle(server.env, server.guild, thread)


async def hide_from_the_bot(server, channel):
    """Discord then lists it with one made-up overwrite, which denies everyone."""
    view = discord.Permissions(view_channel=True).value
    everyone = Overwrite(target_id=server.guild.id, type=OverwriteType.ROLE, allow=0, deny=view)
    server.env.backend.set_overwrite(channel.id, everyone)
    await server.env.settle()
