"""The extension that the client loads: every cog, then the dispatcher that lets interactions in."""

import pkgutil
from importlib import import_module

from discord import app_commands

import heartseeker_cogs.commands
from heartseeker.client import Heartseeker
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.dispatch.dispatcher import Dispatcher
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.jobs.tidying import Tidying
from heartseeker_cogs.jobs.uptime import Uptime

GROUPS = {
    "campaign": "Start, set up and keep a campaign.",
    "character": "Make and look after your characters.",
    "gear": "Buy, sell, use and hand over things.",
    "fight": "Referee: run a fight.",
    "settlement": "Referee: run a visit to a settlement.",
    "referee": "Referee: run the game.",
}


def game_cogs() -> list[type[GameCog]]:
    """Each `GameCog` that a module of `commands` defines."""
    package = heartseeker_cogs.commands
    return [
        member
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}.")
        for member in vars(import_module(found.name)).values()
        if isinstance(member, type)
        and issubclass(member, GameCog)
        and member.__module__ == found.name
    ]


async def setup(bot: Heartseeker) -> None:
    outbox = Outbox(bot)
    groups = {
        name: app_commands.Group(name=name, description=text) for name, text in GROUPS.items()
    }
    cogs = [cog_class(bot, outbox) for cog_class in game_cogs()]
    # Grouped commands pass through the top level, so they go first, while no name is taken there.
    for cog in sorted(cogs, key=lambda cog: not cog.group):
        await _add(bot, cog, groups)
    for group in groups.values():
        if group.commands:
            bot.tree.add_command(group)
    await bot.add_cog(Tidying(bot.services))
    await bot.add_cog(Uptime(bot, outbox))
    await bot.add_cog(Dispatcher(bot, outbox))


async def _add(bot: Heartseeker, cog: GameCog, groups: dict[str, app_commands.Group]) -> None:
    await bot.add_cog(cog)
    if cog.group:
        for command in cog.get_app_commands():
            bot.tree.remove_command(command.name)
            groups[cog.group].add_command(command)
