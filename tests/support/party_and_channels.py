"""A party, threads and hidden channels for a simulated server."""

import discord
from simcord.builders import ChannelHandle

from tests.support.tabletop import Tabletop


async def enlist(server, where=None, **owners):
    """Gives each person a warrior of the name given, with every score at 10."""

    def rule(game):
        table = Tabletop()
        table.campaign = game.campaign
        for name, owner in owners.items():
            table.hero(name=name, owner=owner.id)

    await server.perform(None, rule, where=where)


async def open_thread(server, parent=None, *, members=None):
    """With `members`, a private thread."""
    parent = server.bot.get_channel((parent or server.channel).id)
    if isinstance(parent, discord.ForumChannel):
        thread, _ = await parent.create_thread(name="A post", content="Chapter one")
    else:
        kind = discord.ChannelType.private_thread if members else discord.ChannelType.public_thread
        thread = await parent.create_thread(name="A thread", type=kind)
    for member in members or ():
        await thread.add_user(discord.Object(member.id))
    await server.env.settle()
    return ChannelHandle(server.env, server.guild, server.env.backend.get_channel(thread.id))


def hidden_channel(server, *hidden_from):
    closed = discord.PermissionOverwrite(view_channel=False)
    return server.guild.create_text_channel("hidden", overwrites=dict.fromkeys(hidden_from, closed))
