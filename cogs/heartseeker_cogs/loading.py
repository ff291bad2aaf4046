"""The extension that the client loads: every cog, then the dispatcher that lets interactions in."""

from discord import app_commands

from heartseeker.client import Heartseeker
from heartseeker_cogs.delivery.outbox import Outbox
from heartseeker_cogs.discovery import Mark, members_of_type
from heartseeker_cogs.dispatch.dispatcher import Dispatcher
from heartseeker_cogs.dispatch.game_cog import GameCog
from heartseeker_cogs.dispatch.taps import TapRouter
from heartseeker_cogs.jobs.leavers import Leavers
from heartseeker_cogs.jobs.tidying import Tidying
from heartseeker_cogs.jobs.uptime import Uptime
from heartseeker_cogs.messages.listener import Listener
from heartseeker_cogs.ui.phrases import phrase_book
from heartseeker_cogs.ui.taps import Tap

GROUPS = {
    "campaign": "Start a campaign, and look after its settings and data.",
    "character": "Make and look after your characters.",
    "gear": "Buy, sell, use and hand over things.",
    "adventure": "Set out on an adventure that the bot runs.",
    "fight": "Referee: run a fight.",
    "settlement": "Referee: run a visit to a settlement.",
    "referee": "Referee: run the game.",
}
WORK_IN_DIRECT_MESSAGES = ("roll", "odds", "rules", "help")


def game_cogs() -> list[type[GameCog]]:
    classes = members_of_type(type)
    return [each for each in classes if issubclass(each, GameCog) and each is not GameCog]


async def setup(bot: Heartseeker) -> None:
    phrase_book()
    for mark in members_of_type(Mark):
        mark.functions()  # refuses a repeated key now, and not in play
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
    for command in bot.tree.get_commands():
        in_private = command.name in WORK_IN_DIRECT_MESSAGES
        command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=in_private)
    taps = TapRouter(members_of_type(Tap), cogs)
    await bot.add_cog(Tidying(bot.services))
    listener = Listener(bot, outbox)  # before any deadline can pass
    leavers = Leavers(bot, outbox)
    await bot.add_cog(Uptime(bot, outbox, leavers))
    await bot.add_cog(listener)
    dispatcher = Dispatcher(bot, outbox, taps, leavers.after_command)
    bot.tree.admit = dispatcher.admit
    bot.tree.error(dispatcher.on_failure)
    await bot.add_cog(dispatcher)


async def _add(bot: Heartseeker, cog: GameCog, groups: dict[str, app_commands.Group]) -> None:
    await bot.add_cog(cog)
    if cog.group:
        for command in cog.get_app_commands():
            bot.tree.remove_command(command.name)
            groups[cog.group].add_command(command)
