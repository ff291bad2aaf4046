"""Tapping what nobody was offered."""

import discord


async def button_for(bot, channel, address):
    """Puts any address within anybody's reach, as though a private message had been shared."""
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Tap", custom_id=address))
    view.stop()
    return await bot.get_partial_messageable(channel.id).send(view=view)


def made_up_addresses(server, campaign, number):
    for name, (tap, _) in server.bot.get_cog("Dispatcher").taps.handlers.items():
        arguments = [0 if kind in (int, bool) else "dagger" for kind in tap.types]
        if int in tap.types:
            arguments[tap.types.index(int)] = number
        yield ":".join(map(str, [name, campaign, *arguments]))
